/* Setups: which are legal, and how they are written. */
#ifndef ARMY_SETUP_H
#define ARMY_SETUP_H

#include "army/rules.h"

/* Fills `out` in a random way. Returns the rank of a piece that found no square, or RD_NONE. */
rd_rank setup_fit(const army_rules *rules, rd_seat seat, rd_rng *rng, rd_setup *out);

bool army_setup_allows(const rd_rules *head, rd_seat seat, rd_square square, rd_rank rank);
rd_status army_setup_check(const rd_rules *head, rd_seat seat, const rd_setup *setup,
                           rd_error *err);
void army_setup_random(const rd_rules *head, rd_seat seat, rd_rng *rng, rd_setup *out);
void army_setup_format(const rd_rules *head, rd_seat seat, const rd_setup *setup, text_writer *out);
rd_status army_setup_parse(const rd_rules *head, rd_seat seat, span text, rd_setup *out,
                           rd_error *err);

#endif
