/* What the ways of pairing share. rounds.h is the way in. Each adds boards to the latest round. */
#ifndef EVENTS_PAIRING_H
#define EVENTS_PAIRING_H

#include "events/history.h"

/* One entrant for each side, in this order. The board is valid as meet_add_board's is. */
meet_board *pairing_seat(meet *self, const int *entrants);

/* The same, but each gets the side that it has had least. */
meet_board *pairing_seat_fairly(meet *self, const history *past, const int *entrants);

meet_board *pairing_give_bye(meet *self, int entrant);

/* Pairs as many as can be who have not met, the earliest first, and leaves the rest waiting. */
void pairing_match_strangers(meet *self, const history *past, lineup *waiting);

/* The field with whoever should have the next bye first, given it in the order of the standings. */
lineup pairing_bye_order(const history *past, const lineup *ranked);

/* For games with two sides. */
void swiss_pair(meet *self, const history *past, int later_rounds);
void round_robin_pair(meet *self, const history *past);

/* For games with more: seats the whole field, whose size is a multiple of the sides. */
void groups_seat(meet *self, const history *past, const lineup *ranked);

/* A Swiss or round-robin round for them, byes included. */
void groups_pair(meet *self, const history *past);

/* For any number of sides. */
void knock_out_pair(meet *self, const history *past);
int knock_out_rounds_left(const meet *self);

#endif
