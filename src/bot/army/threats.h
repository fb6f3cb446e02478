/* Who could strike each square, and what that puts at risk. */
#ifndef BOT_ARMY_THREATS_H
#define BOT_ARMY_THREATS_H

#include "bot/army/fights.h"

enum { MOST_STRIKERS = 10 };

typedef struct {
    int count;
    struct {
        const troop *piece;
        rank_bits ranks; /* An enemy: what it must be to get there. Ours: what it would remove. */
    } entries[MOST_STRIKERS];
} strikers;

/* The enemy attacks once, so the worst of several threats is what counts. */
typedef struct {
    float worst, second;
    const troop *source; /* Of the worst. */
} danger;

typedef struct {
    const survey *field;
    const worth *prices;
    strikers enemies[RD_MAX_SQUARES];
    strikers friends[RD_MAX_SQUARES];

    struct {
        const troop *piece;
        danger danger;
    } exposed[RD_MAX_PIECES]; /* Our pieces that are in danger where they stand. */
    int exposed_count;
} threats;

/* A `blind` map shows no enemy's reach. */
void threats_map(threats *map, const survey *field, const worth *prices, bool blind);

/* The danger to one of our pieces if it moved to this square, or stayed there. */
danger threats_to(const threats *map, const troop *ours, rd_square square);

/* What an action changes. All zero for one that changes nothing. */
typedef struct {
    const troop *mover;
    rd_square to; /* Where the mover goes. */
    float harm;   /* What it, or a piece that is new on the board, risks there. */
    const troop *target;
    float kills; /* The odds that the target is removed. */
} change;

/* What we stand to lose on the enemy's next turn. */
float threats_left(const threats *map, change action);

#endif
