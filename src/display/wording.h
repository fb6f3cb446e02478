/* Parts of a game in English. */
#ifndef DISPLAY_WORDING_H
#define DISPLAY_WORDING_H

#include "display/scene.h"

/* "Red". */
phrase word_side(const rd_rules *rules, rd_seat side);

/* The side that a seat plays, or "Player 1" until that is settled. */
phrase word_seat(const rd_view *view, rd_seat seat);

/* With its label, as on the board: "Scout (2)". */
phrase word_rank(const scene *shown, rd_rank rank);

/* "Red's Scout (2)", or "Red's piece" if the rank is RD_NONE. */
phrase word_piece(const scene *shown, rd_piece piece, rd_rank rank);

/* "Colonel or higher, or Spy". */
phrase word_rank_set(const scene *shown, const rd_rank_set *ranks);

/* Why a game ended or a seat left it: "the Flag was captured". */
phrase word_reason(const rd_rules *rules, const char *reason);

/* "Red to move", or "Red wins: the Flag was captured". */
phrase word_state(const rd_view *view);

#endif
