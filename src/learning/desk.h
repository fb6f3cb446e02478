/* One thread's working space for turning a true game into a seat's rows of the output arrays. */
#ifndef LEARNING_DESK_H
#define LEARNING_DESK_H

#include "learning/layout.h"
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

typedef struct {
    rd_seat seat;
    const partial_decision *partial;
    army_notes *notes; /* The seat's, from this same game, to use and update; or NULL. */
} observer;

void desk_write_observation(desk *self, const rd_game *game, observer who,
                            const observation_rows *out, size_t row);
void desk_write_mask(const desk *self, const uint64_t *mask, const observation_rows *out,
                     size_t row);

#endif
