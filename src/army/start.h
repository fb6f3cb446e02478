/* The ways in which pieces first reach the board: setups, a deal, or a composed position.
 *
 * Pieces are numbered by the squares that they start on, so a number says nothing of a rank. */
#ifndef ARMY_START_H
#define ARMY_START_H

#include "army/state.h"

/* Puts a side's army on the board, and does not start play. */
void install_setup(army_game *game, rd_seat side, const rd_setup *setup);

void army_start(rd_game *head);
void army_set_up(rd_game *head, rd_seat seat, const rd_setup *setup, const rd_listener *listener);
rd_status army_place(rd_game *head, const placement *pieces, rd_error *err);
void army_roll(const rd_game *head, rd_rng *rng, text_writer *out);
rd_status army_chance(rd_game *head, span outcome, const rd_listener *listener, rd_error *err);

/* As if the piece had never been set up. */
void erase_piece(army_public *pub, rd_piece piece);

#endif
