/* Running an event: its rounds and their results. A call that fails changes nothing. */
#ifndef EVENTS_ROUNDS_H
#define EVENTS_ROUNDS_H

#include "events/meet.h"

/* How many rounds the event will have had in the end, as far as can be told now. */
int rounds_planned(const meet *self);

/* Whether rounds_pair_next would succeed, and if not, why. A Swiss may go on past its plan. */
rd_status rounds_check_next(const meet *self, rd_error *err);
rd_status rounds_pair_next(meet *self, rd_error *err);

/* Fails while a board is open. */
rd_status rounds_check_settled(const meet *self, rd_error *err);

/* Forgets the latest round, with its results. */
void rounds_undo(meet *self);

/* Gives late arrivals a game in the round under way, with each other or with those who had a bye.
 * Gives how many boards it added, which are the last. */
int rounds_pair_latecomers(meet *self);
bool rounds_can_pair_latecomers(const meet *self);

/* Any board's result, at any time; RESULT_NONE takes the organiser's away. Pairings that were made
 * from the old one stand. */
rd_status rounds_enter_result(meet *self, int board, meet_result result, int64_t now,
                              rd_error *err);

/* The two ways on from a draw in a knock-out. The replay is the last board, with sides changed. */
rd_status rounds_replay(meet *self, int board, rd_error *err);
rd_status rounds_send_through(meet *self, int board, int side, rd_error *err);

#endif
