/* One Elo scale for all the bots of a tournament. */
#ifndef ARENA_RATINGS_H
#define ARENA_RATINGS_H

#include "arena/results.h"

/* Fits the Bradley-Terry model to encounters of two bots, with the mean rating at 0. Each encounter
 * gets one drawn game more, which keeps a perfect score finite. */
void arena_ratings(const arena_results *results, int bot_count, estimate out[ARENA_MAX_BOTS]);

#endif
