/* Weighs each way to answer a prompt by playing it out in worlds drawn from the view. */
#ifndef BOT_LEGENDS_SEARCH_H
#define BOT_LEGENDS_SEARCH_H

#include "bot/brain.h"
#include "bot/legends/lure.h"

enum { MOST_PLANS = 1024 };

/* One action; or an ability, and the move that it is for. */
typedef struct {
    rd_action first, second;
    bool has_second;
    bool settled; /* It turns out the same in every world. */
    int worlds, wins;
    float total;
    float material, position, progress; /* The parts of the total that have these names. */
} plan;

typedef struct {
    lures lures;
    plan plans[MOST_PLANS];
    int plan_count;
    int nodes;
} search;

typedef struct {
    int worlds; /* The most to draw. */
    float whim; /* The most that chance adds to a plan's value. */
} search_style;

/* Lists the plans and tries them. There may be none. */
void search_weigh(search *self, const outlook *sight, const bot_turn *turn, int worlds);

float search_value(const outlook *sight, const plan *tried);

bool search_is_attack(const battle *world, decision chosen);

rd_action search_plans(search *self, const outlook *sight, const bot_turn *turn,
                       search_style style);

#endif
