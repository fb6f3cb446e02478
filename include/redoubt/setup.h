/* The army that a seat hands in before play. A setup needs no game: it can be made, checked and
 * stored from the rules alone. */
#ifndef REDOUBT_SETUP_H
#define REDOUBT_SETUP_H

#include "redoubt/base.h"

RD_BEGIN_API

enum { RD_MAX_SETUP_PIECES = RD_MAX_PIECES / 2, RD_SETUP_TEXT_SIZE = 512 };

/* In any order. What an army has beyond its setup waits in reserve. Where chance places the
 * pieces that a player chose, each square is RD_NONE. */
typedef struct {
    int count;
    struct {
        rd_square square;
        rd_rank rank;
    } pieces[RD_MAX_SETUP_PIECES];
} rd_setup;

/* Whether a piece of this rank may start on this square. */
bool rd_setup_allows(const rd_rules *rules, rd_seat seat, rd_square square, rd_rank rank);

/* Fails with RD_ERR_ILLEGAL, naming the first rule that the setup breaks. */
rd_status rd_setup_check(const rd_rules *rules, rd_seat seat, const rd_setup *setup, rd_error *err);

/* A legal setup with no thought behind it. A bot makes better ones. */
void rd_setup_random(const rd_rules *rules, rd_seat seat, rd_rng *rng, rd_setup *out);

/* One line that a person can type: for an army game, rows of letters separated by "/", with "."
 * for an empty square. Parsing also checks the setup. */
void rd_setup_format(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                     char out[RD_SETUP_TEXT_SIZE]);
rd_status rd_setup_parse(const rd_rules *rules, rd_seat seat, const char *text, rd_setup *out,
                         rd_error *err);

RD_END_API
#endif
