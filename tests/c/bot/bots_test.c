/* What holds for every bot in every game. */
#include <limits.h>
#include <string.h>

#include "bot/playing.h"

static void test_misspelt_name_gets_a_suggestion(void **state) {
    (void)state;
    rd_rules *rules = load_rules("stratego", "");
    rd_bot *bot = NULL;
    rd_error err;
    assert_int_equal(rd_bot_new(rules, "gredy", 1, &bot, &err), RD_ERR_SYNTAX);
    assert_null(bot);
    assert_non_null(strstr(err.message, "greedy"));
    rd_rules_free(rules);
}

static void test_only_the_seat_to_move_gets_an_action(void **state) {
    (void)state;
    fixture table = fixture_placed("stratego", "", "flag@a1 scout@a4 / flag@j10 marshal@e7");
    rd_bot *bot = new_bot(table.rules, "greedy", 1);
    const rd_seat others[] = {1, RD_SPECTATOR, RD_REFEREE};
    for (size_t i = 0; i < COUNT_OF(others); i++) {
        rd_action action = 0;
        rd_game_observe(table.game, others[i], table.view);
        assert_int_equal(rd_bot_choose(bot, table.view, SMALL_BUDGET, &action, NULL),
                         RD_ERR_ILLEGAL);
    }
    rd_bot_free(bot);
    fixture_close(&table);
}

static void test_every_bot_plays_every_game_legally(void **state) {
    (void)state;
    const int plies = test_rounds(8, 120);
    for (size_t game = 0; game < rd_catalog_count(); game++) {
        fixture table = fixture_of(load_rules(rd_catalog_name(game), ""));
        for (size_t bot = 0; bot < rd_bot_count(); bot++) {
            rd_game_reset(table.game);
            play_bots(&table, rd_bot_name(bot), "random", game, plies);
        }
        fixture_close(&table);
    }
}

static void play_whole_games(const char *name, const char *settings) {
    fixture table = fixture_of(load_rules(name, settings));
    for (int round = 0; round < test_rounds(1, 6) && is_army_game(table.rules); round++) {
        rd_game_reset(table.game);
        play_bots(&table, "greedy", round % 2 ? "level2" : "random", round, INT_MAX);
    }
    fixture_close(&table);
}

static void test_greedy_plays_whole_games_legally(void **state) {
    (void)state;
    for (size_t game = 0; game < rd_catalog_count(); game++) {
        play_whole_games(rd_catalog_name(game), "");
    }
    play_whole_games("stratego", "silent_defence=on rescue=on scout_strike=off");
    play_whole_games("generals", "announce=on flag_run=survive tournament=on");
    play_whole_games("luzhanqi", "flag_taker=weakest quiet_loses=on quiet_limit=31");
    play_whole_games("luzhanqi-reveal", "colour_by=two-in-a-row");
    play_whole_games("land-battle-reconceal", "own_ranks=on");
    play_whole_games("luzhanqi-4", "visibility=allies");
}

/* A bot that has thought about another view decides as one that has only just sat down. */
static void test_a_bot_keeps_nothing_between_decisions(void **state) {
    (void)state;
    fixture table = fixture_of(load_rules("stratego", ""));
    play_bots(&table, "greedy", "greedy", 1, 40);
    rd_view *early = NULL;
    assert_int_equal(rd_view_new(table.rules, &early), RD_OK);
    rd_game_observe(table.game, 1, early);
    play_bots(&table, "greedy", "greedy", 2, 120);
    rd_game_observe(table.game, rd_game_state(table.game)->to_move, table.view);
    for (size_t kind = 0; kind < rd_bot_count(); kind++) {
        rd_bot *bot = new_bot(table.rules, rd_bot_name(kind), 7);
        rd_action action = 0;
        (void)rd_bot_accepts_draw(bot, early);
        assert_int_equal(rd_bot_choose(bot, table.view, SMALL_BUDGET, &action, NULL), RD_OK);
        assert_int_equal(action, bot_decision(table.game, rd_bot_name(kind), 7));
        rd_bot_free(bot);
    }
    rd_view_free(early);
    fixture_close(&table);
}

static void test_any_budget_gives_a_legal_action(void **state) {
    (void)state;
    const rd_budget budgets[] = {
        {.nodes = 1}, {.nodes = -1}, {.movetime_ms = 1}, {.movetime_ms = 1, .nodes = INT_MAX}};
    fixture table = fixture_of(load_rules("barrage", ""));
    play_bots(&table, "greedy", "greedy", 1, 0);
    rd_game_observe(table.game, 0, table.view);
    rd_bot *bot = new_bot(table.rules, "level5", 1);
    for (size_t i = 0; i < COUNT_OF(budgets); i++) {
        rd_action action = 0;
        char move[RD_ACTION_TEXT_SIZE];
        assert_int_equal(rd_bot_choose(bot, table.view, budgets[i], &action, NULL), RD_OK);
        rd_action_format(table.rules, action, move);
        assert_true(is_listed(&table, move));
    }
    rd_bot_free(bot);
    fixture_close(&table);
}

static bool accepts_draw(fixture *table, rd_seat seat) {
    rd_bot *bot = new_bot(table->rules, "level3", 1);
    rd_game_observe(table->game, seat, table->view);
    const bool accepts = rd_bot_accepts_draw(bot, table->view);
    rd_bot_free(bot);
    return accepts;
}

static void test_only_the_losing_side_accepts_a_draw(void **state) {
    (void)state;
    fixture table = fixture_placed(
        "stratego", "", "flag@a1 marshal@a4 general@b4 major@e4 miner@f4 / flag@j10 sergeant@e7");
    assert_false(accepts_draw(&table, 0));
    assert_true(accepts_draw(&table, 1));
    assert_false(accepts_draw(&table, RD_SPECTATOR));
    rd_game_reset(table.game);
    assert_false(accepts_draw(&table, 0));
    play_bots(&table, "greedy", "greedy", 1, 0);
    assert_false(accepts_draw(&table, 0));
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_misspelt_name_gets_a_suggestion),
        cmocka_unit_test(test_only_the_seat_to_move_gets_an_action),
        cmocka_unit_test(test_every_bot_plays_every_game_legally),
        cmocka_unit_test(test_greedy_plays_whole_games_legally),
        cmocka_unit_test(test_a_bot_keeps_nothing_between_decisions),
        cmocka_unit_test(test_any_budget_gives_a_legal_action),
        cmocka_unit_test(test_only_the_losing_side_accepts_a_draw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
