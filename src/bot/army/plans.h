/* Distance maps: for each of our pieces, how near each square brings it to a fight worth having. */
#ifndef BOT_ARMY_PLANS_H
#define BOT_ARMY_PLANS_H

#include "bot/army/threats.h"

/* One map serves all our pieces that are alike. */
typedef struct {
    const troop *example;
    float promise[RD_MAX_SQUARES];  /* The best gain in reach, less for each move and each risk. */
    float harm[RD_MAX_SQUARES];     /* The risk of standing there. */
    float survival[RD_MAX_SQUARES]; /* The odds of being left to go on from there. */
    rd_square next[RD_MAX_SQUARES]; /* The way on, where there is promise. */
} plan;

enum { MOST_PLANS = 48, MOST_ROUTES = RD_MAX_SQUARES * (RD_MAX_SQUARES + 1) };

/* The moves that lead to each square, for one way of moving, as linked lists. 0 ends a list. */
typedef struct {
    uint16_t first[RD_MAX_SQUARES];
    uint16_t next[MOST_ROUTES];
    rd_square from[MOST_ROUTES];
    int count;
} routes;

typedef struct {
    plan plans[MOST_PLANS];
    int count;
    const plan *of[RD_MAX_PIECES];   /* NULL for a piece with none. */
    float in_the_way[RD_MAX_PIECES]; /* The promise of the friends that a piece holds up. */
    routes routes;
} plans;

void plans_make(plans *all, const threats *map);

#endif
