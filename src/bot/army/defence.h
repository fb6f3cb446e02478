/* Keeping intruders from our objective, and the enemy's runner from our back row. */
#ifndef BOT_ARMY_DEFENCE_H
#define BOT_ARMY_DEFENCE_H

#include "bot/army/fights.h"

typedef struct {
    const troop *piece;
    rd_square goal;
    bool runs;    /* Its goal is our back row, not our objective. */
    int steps;    /* From the piece to its goal. */
    float menace; /* What it costs us if nothing stands in its way. */

    /* How well our best two pieces for the job cover the goal, from 0 to 1. */
    float best_cover, second_cover;
    const troop *keeper;
    float stops[RD_MAX_PIECES]; /* The odds that each of our pieces would remove it. */
} intruder;

enum { MOST_INTRUDERS = 4 };

typedef struct {
    const survey *field;
    intruder intruders[MOST_INTRUDERS];
    int count;
    const troop *objective; /* Our own, if we know it. */
    float post_value;       /* Of having a piece beside it. */
} defence;

/* Finds the worst intruders, and puts a bounty on them. */
void defence_plan(defence *watch, const survey *field, worth *prices);

/* What our objective gains in safety if this piece goes to that square; often below 0. */
float defence_gain(const defence *watch, const troop *ours, rd_square to);

#endif
