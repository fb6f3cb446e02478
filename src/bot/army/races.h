/* Who gets where first: cornering the enemy's last pieces, and running our own objective. */
#ifndef BOT_ARMY_RACES_H
#define BOT_ARMY_RACES_H

#include "bot/army/fights.h"

typedef struct {
    const survey *field;
    const worth *prices;

    const troop *quarry; /* NULL if there is no hunt. */
    const troop *hunters[RD_MAX_PIECES];
    int hunter_count;
    int room; /* The squares that the quarry can reach before any hunter. */
} races;

void races_plan(races *chase, const survey *field, const worth *prices);

/* What the hunt gains if this piece goes to that empty square. */
float races_hunt_gain(const races *chase, const troop *ours, rd_square to);

/* What a mobile objective gains by going to that empty square. */
float races_objective_gain(const races *chase, const troop *objective, rd_square to);

#endif
