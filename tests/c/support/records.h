/* Short ways to make and compare records. */
#ifndef TESTS_SUPPORT_RECORDS_H
#define TESTS_SUPPORT_RECORDS_H

#include "support/testing.h"

/* Takes over the rules. */
rd_record *record_of(rd_rules *rules);

/* Adds random setups, chance and actions until the game ends or has this many plies. */
void record_random_play(rd_record *record, rd_rng *rng, int plies);

/* The text must replay without fault. */
rd_record *record_from_text(const char *text);

/* The caller frees it. */
char *record_text(const rd_record *record);

const rd_state *record_state(const rd_record *record);

/* The same steps, with the same events and the same end. The rules may be separate copies. */
void expect_same_steps(const rd_record *record, const rd_record *other);

/* Written as text and read again, it is the same record, and writes the same text. */
void expect_round_trip(const rd_record *record);

void expect_contains(const char *text, const char *part);

#endif
