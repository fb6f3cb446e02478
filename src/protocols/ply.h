/* What the two older protocols have in common: a ply is a move from square to square, with the
 * outcome of any fight. */
#ifndef PROTOCOLS_PLY_H
#define PROTOCOLS_PLY_H

#include "redoubt/army.h"
#include "redoubt/event.h"
#include "redoubt/setup.h"

typedef struct {
    rd_square from, to;
    bool is_fight;
    rd_outcome outcome;         /* A win, a loss or both. */
    rd_rank attacker, defender; /* RD_NONE where the protocol does not say. */
} told_ply;

/* False if the event is neither a move nor a fight. */
bool ply_from_event(const rd_event *event, told_ply *out);

/* RD_ERR_ILLEGAL if no piece could ever make this move. */
rd_status ply_action(const rd_rules *rules, rd_square from, rd_square to, rd_action *out,
                     rd_error *err);

/* RD_NONE if the setup leaves the square empty. */
rd_rank ply_rank_in_setup(const rd_setup *setup, rd_square square);

/* Refuses any variant but the built-in `game`, and any change to its options beyond those in
 * `free_options`, which ends with NULL. */
rd_status ply_require_game(const rd_rules *rules, const char *protocol, const char *game,
                           const char *const *free_options, rd_error *err);

#endif
