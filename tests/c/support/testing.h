/* What every C test needs: cmocka, and short ways to make and play games that fail the test with
 * the library's message when something is refused. */
#ifndef TESTS_SUPPORT_TESTING_H
#define TESTS_SUPPORT_TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "core/error.h"
#include "redoubt/redoubt.h"

/* Fails the test with the error's message unless the status is RD_OK. */
void expect_ok(rd_status status, const rd_error *err);

/* `settings` is "option=value" words separated by spaces, or "". */
rd_rules *load_rules(const char *name, const char *settings);

/* `quick` in `make test`, `full` in `make test-full`. */
int test_rounds(int quick, int full);

/* Rules, a game and a view to look at it through. */
typedef struct {
    rd_rules *rules;
    rd_game *game;
    rd_view *view;
} fixture;

/* Takes over the rules. The game is before its setups. */
fixture fixture_of(rd_rules *rules);
fixture fixture_placed(const char *name, const char *settings, const char *pieces);
void fixture_close(fixture *table);

/* Plays words separated by spaces, each for the seat to move, and checks the game's soundness. */
void play_all(fixture *table, const char *moves);

/* Those of the seat to move. The caller frees them. */
rd_action *legal_actions(const rd_game *game, size_t *count);

bool is_listed(const fixture *table, const char *move);

/* The move must be absent from the legal list, be refused with this code, and change nothing. */
void expect_refused(fixture *table, const char *move, const char *code);

/* `winner` is RD_NONE for a draw. */
void expect_end(const fixture *table, rd_seat winner, const char *reason);

/* The piece on a square, as the viewer knows it; its place is RD_PLACE_NOWHERE if there is none. */
rd_piece_info piece_seen(fixture *table, rd_seat viewer, const char *square);

/* Hands in random setups and rolls the dice until a seat is to move or the game is over. */
void advance_to_play(rd_game *game, rd_rng *rng);

/* One of the legal actions of the seat to move. */
rd_action random_action(const rd_game *game, rd_rng *rng);

#endif
