/* One game of a batch. */
#ifndef LEARNING_EPISODE_H
#define LEARNING_EPISODE_H

#include "learning/batch.h"
#include "learning/desk.h"

typedef struct {
    size_t row;
    rd_game *game;
    uint64_t *mask;
    rd_rng chance, random_choices;
    rd_seat seat; /* Who decides next. */
    partial_decision partial;
} episode;

/* Each writes the episode's rows of the plan's arrays. A step's index must be in the mask. */
rd_status episode_reset(episode *self, const batch_plan *plan, desk *work, rd_error *err);
rd_status episode_step(episode *self, const batch_plan *plan, desk *work, int index, rd_error *err);

#endif
