/* Pairs of games that one viewer cannot tell apart, for secrecy tests.
 *
 * A random game is played, then replayed with hidden pieces exchanged in its setups or deal.
 * The replay stops where the rules would first let the viewer tell the games apart. That point is
 * found from the referee's events and the options alone: no view, filter or sampler has a say, as
 * those are what is being tested. */
#ifndef TESTS_SUPPORT_TWINS_H
#define TESTS_SUPPORT_TWINS_H

#include "redoubt/redoubt.h"

typedef struct {
    rd_record *records[2]; /* With the same number of steps. Neither game is over. */
    rd_seat viewer;
} twins;

/* The viewer is a seat or RD_SPECTATOR. The games have at most `most_plies` plies, and may stop
 * before play starts where nothing stays hidden after the setups. */
twins twins_make(const rd_rules *rules, rd_seat viewer, int most_plies, rd_rng *rng);
void twins_free(twins *pair);

/* Takes plies back until the viewer is to move. False if it never was. */
bool twins_rewind_to_turn(twins *pair);

#endif
