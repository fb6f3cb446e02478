/* Gives each legal action a score, from the view alone and without looking ahead. */
#ifndef BOT_ARMY_JUDGE_H
#define BOT_ARMY_JUDGE_H

#include "bot/army/defence.h"
#include "bot/army/plans.h"
#include "bot/army/races.h"

/* What a weaker player gets wrong on one turn. All zero for none. */
typedef struct {
    bool overlooks_danger;
    float forgetfulness; /* The share of moved enemies whose ranks have slipped its mind. */
} lapses;

typedef struct {
    survey field;
    worth prices;
    threats map;
    defence watch;
    plans plans;
    races chase;
} judge;

/* Takes in the view: the pieces, their odds and their worth. False if the viewer has no side yet,
 * and so nothing to judge by. */
bool judge_survey(judge *mind, const doctrine *lore, const rd_view *view, lapses faults);

/* After judge_survey. The viewer must be to move. Scores are in the units of worth.h. */
void judge_actions(judge *mind, lapses faults, const rd_action *actions, size_t count,
                   float *scores);

#endif
