/* Many games stepped together on threads, each started again as it ends. A game has its own random
 * numbers, so nothing depends on the number of threads. One caller at a time. */
#ifndef LEARNING_BATCH_H
#define LEARNING_BATCH_H

#include "learning/encoding.h"
#include "learning/rows.h"

typedef struct batch batch;

typedef enum { SETUPS_RANDOM, SETUPS_BOT, SETUPS_PLACED } setup_source;

enum { BATCH_MAX_THREADS = 256 };

typedef struct {
    size_t games;
    int threads;
    int max_plies; /* A game is cut short after so many from its start; 0 for never. */
    setup_source setups;
    const char *setup_bot;
    const rd_game *start; /* Each game starts as a copy of this; NULL for a new one. Borrowed. */

    /* The arrays are borrowed. These have a row for each game, */
    observation_rows next;
    int32_t *seats; /* Who decides next. */
    bool *terminated, *truncated;

    /* and these a row for each game and seat. `final` is written as a game ends, without masks. */
    float *rewards;
    observation_rows final;
} batch_plan;

/* The caller owns *out, which is NULL on failure. Borrows the encoding. */
rd_status batch_new(const encoding *code, const batch_plan *plan, batch **out);
void batch_free(batch *self); /* Accepts NULL. */

/* Must come before the calls below. */
rd_status batch_reset(batch *self, uint64_t seed, rd_error *err);

/* One index for each game. If any is outside its mask, no game is stepped. */
rd_status batch_step(batch *self, const int64_t *indexes, rd_error *err);

/* An index from each game's mask, uniformly. The games' own random numbers are left alone. */
void batch_choose_randomly(batch *self, int64_t *out);

const rd_game *batch_game(const batch *self, size_t index);

#endif
