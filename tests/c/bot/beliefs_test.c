/* What the shipped bots believe of hidden pieces. */
#include <stdlib.h>
#include <string.h>

#include "army/notation.h"
#include "bot/learned/thinker.h"
#include "bot/playing.h"
#include "bot/shipped.h"
#include "redoubt/advice.h"

static double odds_on(fixture *table, const char *square, const char *rank) {
    const int ranks = rd_rules_describe(table->rules)->ranks;
    double odds[RD_MAX_PIECES * RD_ARMY_MAX_RANKS];
    rd_bot *bot = new_bot(table->rules, "level5", 1);
    rd_game_observe(table->game, 0, table->view);
    assert_int_equal(rd_bot_odds(bot, table->view, odds, NULL), RD_OK);
    rd_bot_free(bot);
    const rd_piece piece =
        rd_view_piece_at(table->view, rd_rules_find_square(table->rules, square));
    return odds[piece * ranks + rd_rules_find_rank(table->rules, rank)];
}

static void test_a_flag_is_looked_for_at_the_back(void **state) {
    (void)state;
    fixture table = fixture_of(load_rules("stratego", ""));
    play_bots(&table, "greedy", "greedy", 1, 0);
    assert_true(odds_on(&table, "c10", "flag") > 10 * odds_on(&table, "e7", "flag"));
    assert_true(odds_on(&table, "e7", "scout") > 2 * odds_on(&table, "c10", "scout"));
    fixture_close(&table);
}

static void test_a_piece_that_walks_up_to_a_known_officer_is_feared(void **state) {
    (void)state;
    const char *pieces = "flag@a1 colonel@e4 scout@a3 / flag@j10 scout@e5 spy@e7 major@f7 "
                         "captain@b7 miner@a9 colonel@c9 marshal@i9 scout@j7";
    fixture table = fixture_placed("stratego", "", pieces);
    play_all(&table, "e4-e5 f7-g7 a3-a4 e7-e6");
    assert_true(odds_on(&table, "e6", "marshal") > 1.5 * odds_on(&table, "g7", "marshal"));
    fixture_close(&table);
}

static void test_made_up_games_follow_the_odds(void **state) {
    (void)state;
    enum { DRAWS = 1500 };
    fixture table = fixture_of(load_rules("stratego", ""));
    play_bots(&table, "greedy", "greedy", 2, 150);
    thinker *self = net_allocate(sizeof *self);
    weights *learned = NULL;
    assert_int_equal(shipped_weights(table.rules, &army_blueprint, &learned, NULL), RD_OK);
    primer_init(&self->book, table.rules);
    self->bench = workbench_new(&self->book, learned);
    rd_game_observe(table.game, 0, table.view);
    thinker_survey(self, (const army_view *)table.view);
    assert_true(thinker_begin(self));

    static rank_odds seen[RD_MAX_PIECES];
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (int draw = 0; draw < DRAWS; draw++) {
        worlds_draw(&self->maker, &rng);
        for (int piece = 0; piece < self->view.pub.piece_count; piece++) {
            seen[piece].at[self->maker.game.secret.ranks[piece]] += 1.0F / DRAWS;
        }
    }
    for (int piece = 0; piece < self->view.pub.piece_count; piece++) {
        for (int rank = 0; rank < self->book.rank_count; rank++) {
            assert_true(fabsf(seen[piece].at[rank] - self->maker.odds[piece].at[rank]) < 0.13F);
        }
    }
    thinker_finish(self);
    workbench_free(self->bench);
    net_free(learned);
    net_free(self);
    fixture_close(&table);
}

/* A bot that has just sat down knows as much of the pieces' conduct as one that watched. */
static void test_conduct_is_recalled_from_the_view(void **state) {
    (void)state;
    fixture table = fixture_of(load_rules("stratego", ""));
    play_bots(&table, "greedy", "greedy", 3, 0);
    primer *book = net_allocate(sizeof *book);
    primer_init(book, table.rules);
    const army_game *game = (const army_game *)table.game;
    conduct watched;
    conduct recalled;
    conduct_start(&watched);
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    while (game->head.state.phase == RD_PHASE_PLAY && game->head.state.ply < RD_ARMY_RECENT_PLIES) {
        const rd_action action = game->head.state.ply % 4 ? random_action(table.game, &rng)
                                                          : bot_decision(table.game, "greedy", 1);
        conduct_note(&watched, book, &game->pub, game->head.state.ply, action_from(action),
                     action_to(action));
        assert_int_equal(rd_game_play(table.game, game->head.state.to_move, action, NULL, NULL),
                         RD_OK);
    }
    conduct_recall(&recalled, book, &game->pub, game->head.state.ply);
    int meetings = 0;
    for (int piece = 0; piece < game->pub.piece_count; piece++) {
        assert_memory_equal(watched.of[piece].met, recalled.of[piece].met, sizeof watched.of->met);
        assert_memory_equal(watched.of[piece].trail, recalled.of[piece].trail, TRAIL_LENGTH);
        assert_memory_equal(watched.of[piece].stalked, recalled.of[piece].stalked, ROLES);
        meetings += watched.of[piece].edition;
    }
    assert_true(meetings > 10);
    net_free(book);
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_flag_is_looked_for_at_the_back),
        cmocka_unit_test(test_a_piece_that_walks_up_to_a_known_officer_is_feared),
        cmocka_unit_test(test_made_up_games_follow_the_odds),
        cmocka_unit_test(test_conduct_is_recalled_from_the_view),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
