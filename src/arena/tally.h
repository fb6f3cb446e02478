/* Games that are independent of each other, unlike those of a set. */
#ifndef ARENA_TALLY_H
#define ARENA_TALLY_H

#include "arena/statistics.h"

typedef struct {
    int wins, draws, losses;
} tally;

static inline estimate tally_score(tally results) {
    set_sample games = {0};
    games.sets[0] = results.losses;
    games.sets[SAMPLE_PARTS / 2] = results.draws;
    games.sets[SAMPLE_PARTS] = results.wins;
    return estimate_score(&games);
}

#endif
