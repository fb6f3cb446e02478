/* What pieces are worth, from the combat table and from what is left to fight, and how boldly to
 * play. The weakest piece is worth about 1, and the strongest about 25. */
#ifndef BOT_ARMY_WORTH_H
#define BOT_ARMY_WORTH_H

#include "bot/army/survey.h"

#define WORTH_OF_GAME 400.0F

typedef struct {
    float values[RD_MAX_SEATS][RD_ARMY_MAX_RANKS]; /* By side. */
    float exposed[RD_MAX_SEATS];                   /* The odds that its objective has no guard. */
    float bounty[RD_MAX_SQUARES]; /* What removing the enemy there is worth beyond its rank. */

    float lead;       /* Our team's strength over the others'. */
    float impatience; /* 0 after a fight, and above 1 close to a draw limit. */
    float pace;       /* What it is worth to get any useful fight. */
    float thrift;     /* The weight of our own loss in an even trade. */
    float caution;    /* The weight of our own losses in a gamble. */
    float hunch;      /* What an objective is worth while we can only guess where it is. */
} worth;

/* The value of each rank in an army of `own` pieces against one of `opposed`. */
void worth_of_ranks(const doctrine *lore, const float *own, const float *opposed, float *values);

void worth_appraise(worth *prices, const survey *field);

/* What it is worth to attack a piece that has these odds of being an objective. */
float worth_of_suspect(const worth *prices, float odds);

/* The expected value of a piece, leaving out that it may be an objective. */
float worth_of_troop(const worth *prices, const doctrine *lore, const troop *piece);

#endif
