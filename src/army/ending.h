/* Decides whether the game is over, who is out, and whose turn is next. */
#ifndef ARMY_ENDING_H
#define ARMY_ENDING_H

#include "army/state.h"

/* Starts play once the pieces are in place; the game may be over at once. */
void judge_start(army_game *game, const rd_listener *listener);
void judge_ply(army_game *game, rd_seat mover, const rd_listener *listener);

rd_status army_skip(rd_game *head, const rd_listener *listener, rd_error *err);
void army_leave(rd_game *head, rd_seat seat, const char *reason, const rd_listener *listener);

/* False if these hidden ranks would already have ended the game, or put a seat out. */
bool could_be_in_play(const army_game *game);

#endif
