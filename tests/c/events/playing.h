/* Short ways to run events in tests. */
#ifndef TESTS_EVENTS_PLAYING_H
#define TESTS_EVENTS_PLAYING_H

#include "events/history.h"
#include "events/roster.h"
#include "events/rounds.h"
#include "events/standings.h"
#include "support/testing.h"

enum { FEWEST_PLAYERS = 3, MOST_PLAYERS = 64, FIRST_WINS = 1, SECOND_WINS = 2, DRAWN = 3 };

/* Person, member and entrant have the same number, unless the game has teams. */
meet meet_of(meet_format format, const char *game, int people);
int arrive(meet *self);

/* Pairs a round, in which nobody may have two boards or play after withdrawing. */
void pair_round(meet *self);

void enter(meet *self, int board, unsigned scorers);

/* Random results for the open boards, draws and forfeits among them. */
void play_round(meet *self, rd_rng *rng);

/* How many pairs at the latest round's boards had met before it. */
int repeats_in_round(const meet *self, const history *before);

#endif
