/* One game of a batch. */
#ifndef LEARNING_EPISODE_H
#define LEARNING_EPISODE_H

#include "learning/batch.h"
#include "learning/desk.h"

typedef struct {
    size_t row;
    rd_game *game;
    uint64_t *mask;
    rd_rng chance;
    rd_seat seat;                    /* Who decides next. */
    army_notes *notes[RD_MAX_SEATS]; /* NULL in Legends. */
    partial_decision partial;
} episode;

/* The episode arrives zeroed. Call episode_close whether or not this fails. */
rd_status episode_open(episode *self, const encoding *code);
void episode_close(episode *self);

/* Asks for the memory that the next step will read: thousands of games outgrow the cache. */
void episode_prefetch(const episode *self, const encoding *code);

/* Each writes the episode's rows of the plan's arrays. A step's index must be in the mask. */
rd_status episode_reset(episode *self, const batch_plan *plan, desk *work, rd_error *err);
rd_status episode_step(episode *self, const batch_plan *plan, desk *work, int index, rd_error *err);

#endif
