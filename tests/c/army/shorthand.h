/* Positions as the rule books write them: "6e4 Fj1 / 5d4 Fa10", a letter and a square each. */
#ifndef TESTS_ARMY_SHORTHAND_H
#define TESTS_ARMY_SHORTHAND_H

#include "support/testing.h"

fixture position_of(const char *name, const char *settings, const char *shorthand);

/* Starts a game from written setups, one for each seat, separated by spaces. */
fixture game_from_setups(const char *name, const char *settings, const char *setups);

/* The legal destinations from a square must be exactly these, in any order; "x" marks an attack. */
void expect_moves_from(const fixture *table, const char *square, const char *destinations);

/* What stands on the board, in the same shorthand and in any order. */
void expect_board(fixture *table, const char *shorthand);

/* The letters of the ranks that a piece could be, in the order of the variant's file. */
void expect_could_be(const fixture *table, rd_piece_info piece, const char *letters);

/* The piece that started on a square, wherever it is now. */
rd_piece_info piece_from(fixture *table, rd_seat viewer, const char *start);

#endif
