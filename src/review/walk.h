/* Goes through a record ply by ply. */
#ifndef REVIEW_WALK_H
#define REVIEW_WALK_H

#include "redoubt/record.h"

typedef struct {
    const rd_record *record;
    rd_game *game; /* Borrowed. */
    size_t next;   /* The first step that the game has not had. */
} walk;

/* Stands after that many plies, and any other steps before the next. A call that ends the game is
 * never played, so that the last position can be judged on its merits. */
walk walk_from(const rd_record *record, int ply, rd_game *game);

/* The ply that comes next, or NULL. */
const rd_step *walk_ahead(const walk *self);

/* Plays that ply. */
void walk_on(walk *self);

/* How many steps lead to where walk_from stands. */
size_t walk_steps_to(const rd_record *record, int ply);

/* The call that ended the game, or NULL. */
const rd_step *walk_final_call(const rd_record *record);

#endif
