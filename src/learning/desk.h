/* One thread's working space for turning a true game into a seat's rows of the output arrays. */
#ifndef LEARNING_DESK_H
#define LEARNING_DESK_H

#include "learning/decision.h"
#include "learning/rows.h"

typedef struct {
    const encoding *code;
    rd_view *view;
    rd_action *legal;
    uint64_t *planes, *mask;
} desk;

/* Call desk_close whether or not it fails. */
rd_status desk_open(desk *self, const encoding *code);
void desk_close(desk *self);

/* Its list of actions lasts until the next call. */
request desk_ask(desk *self, const rd_game *game, rd_seat seat);

void desk_write_observation(desk *self, const rd_game *game, rd_seat seat,
                            const partial_decision *partial, const observation_rows *out,
                            size_t row);
void desk_write_mask(const desk *self, const uint64_t *mask, const observation_rows *out,
                     size_t row);

#endif
