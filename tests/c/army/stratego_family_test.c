/* The options and variants of Stratego. */
#include <string.h>

#include "army/shorthand.h"

enum { RED, BLUE };
enum { SOUTH, WEST, NORTH, EAST };

static void each_variant_has_its_board_and_army(void **context) {
    (void)context;
    static const struct {
        const char *name;
        int width, height, lakes, home, army, ply_limit;
    } VARIANTS[] = {
        {"stratego", 10, 10, 8, 40, 40, 4000},  {"attaque", 9, 10, 6, 36, 36, 4000},
        {"thirty", 10, 8, 8, 30, 30, 4000},     {"scifi", 10, 8, 8, 30, 30, 4000},
        {"lightning", 10, 10, 8, 40, 20, 4000}, {"duel", 10, 10, 8, 40, 10, 4000},
        {"barrage", 10, 10, 8, 40, 8, 4000},    {"quick-arena", 8, 8, 4, 24, 10, 4000},
        {"small", 8, 8, 4, 24, 24, 4000},       {"mini", 6, 6, 4, 12, 12, 4000},
        {"micro", 4, 3, 0, 4, 3, 20},           {"tiny", 4, 4, 0, 4, 4, 100},
        {"fives", 5, 5, 0, 5, 5, 60},           {"medium", 6, 6, 0, 6, 6, 200},
        {"octa-barrage", 8, 8, 4, 24, 8, 1000}, {"standard2", 15, 15, 0, 75, 4, 2000},
        {"ultimate", 15, 15, 12, 13, 20, 4000}, {"ultimate-solo", 15, 15, 12, 13, 20, 4000},
    };
    for (size_t i = 0; i < COUNT_OF(VARIANTS); i++) {
        fixture table = fixture_of(load_rules(VARIANTS[i].name, ""));
        const rd_rules_info *info = rd_rules_describe(table.rules);
        int lakes = 0;
        int home = 0;
        int army = 0;
        for (int square = 0; square < info->squares; square++) {
            lakes += strcmp(rd_rules_square(table.rules, (rd_square)square)->terrain, "lake") == 0;
            home += rd_rules_square(table.rules, (rd_square)square)->home == info->seats - 1;
        }
        for (int rank = 0; rank < info->ranks; rank++) {
            army += rd_rules_rank(table.rules, (rd_rank)rank)->count;
        }
        assert_int_equal(info->width, VARIANTS[i].width);
        assert_int_equal(info->height, VARIANTS[i].height);
        assert_int_equal(lakes, VARIANTS[i].lakes);
        assert_int_equal(home, VARIANTS[i].home);
        assert_int_equal(army, VARIANTS[i].army);
        assert_int_equal(rd_game_state(table.game)->ply_limit, VARIANTS[i].ply_limit);
        fixture_close(&table);
    }
}

static void without_scout_strike_a_scout_attacks_only_beside_it(void **context) {
    (void)context;
    fixture table = position_of("stratego", "scout_strike=off", "Fj1 2a1 / Fa10 4a4 4b1");
    expect_moves_from(&table, "a1", "a2 a3 xb1");
    fixture_close(&table);
}

static void the_two_squares_limit_is_a_setting(void **context) {
    (void)context;
    fixture table = position_of("stratego", "two_squares=2", "Fj1 6e4 / Fa10 4j10");
    play_all(&table, "e4-e5 j10-i10 e5-e4 i10-h10");
    expect_refused(&table, "e4-e5", "two-squares");
    fixture_close(&table);
}

static void silent_defence_names_a_defender_only_to_a_scout(void **context) {
    (void)context;
    fixture table = position_of("stratego", "silent_defence=on",
                                "Fj1 7e4 7f4 2a4 / Fa10 Me5 5f5 9a5 8j10 4i9 Bb10");
    play_all(&table, "e4-e5 j10-i10 f4-f5 i10-h10");
    expect_could_be(&table, piece_seen(&table, RED, "e5"), "M98B");
    expect_could_be(&table, piece_from(&table, RED, "f5"), "54");
    expect_could_be(&table, piece_seen(&table, BLUE, "f5"), "7");
    play_all(&table, "a4-a5");
    expect_could_be(&table, piece_seen(&table, RED, "a5"), "9");
    fixture_close(&table);
}

static void a_side_rescues_twice_and_no_piece_makes_both(void **context) {
    (void)context;
    fixture table = position_of("stratego", "rescue=on", "Fj1 6e9 5g9 4c9 2h9 / Fa10 4j5 3g10");
    expect_refused(&table, "h9-h10:rescue:marshal@a1", "bad-rescue");
    expect_refused(&table, "e9-e10:rescue:bomb@a1", "bad-rescue");
    expect_refused(&table, "e9-e10:rescue:marshal@a6", "bad-rescue");
    expect_refused(&table, "e9-e10:rescue:marshal@j1", "bad-rescue");
    expect_refused(&table, "e9-e8:rescue:marshal@a1", "bad-rescue");
    assert_true(is_listed(&table, "e9-e10"));
    play_all(&table, "e9-e10:rescue:marshal@a5 j5-j6");
    expect_could_be(&table, piece_seen(&table, BLUE, "a5"), "M");
    expect_refused(&table, "e10-d10:rescue:general@a1", "bad-rescue");
    play_all(&table, "g9-g10:rescue:general@a1 j6-j7");
    expect_board(&table, "Fj1 6e10 5g10 4c9 2h9 Ma5 9a1 / Fa10 4j7");
    expect_refused(&table, "c9-c10:rescue:colonel@b1", "bad-rescue");
    fixture_close(&table);
}

static void a_rescue_lapses_with_a_lost_attack(void **context) {
    (void)context;
    fixture table = position_of("stratego", "rescue=on", "Fj1 6e9 4a1 / Fa10 9e10");
    play_all(&table, "e9-e10:rescue:marshal@b1");
    expect_board(&table, "Fj1 4a1 / Fa10 9e10");
    fixture_close(&table);
}

static void in_lightning_scouts_clear_bombs_and_captains_stride(void **context) {
    (void)context;
    fixture table = position_of("lightning", "", "Fj1 2a4 3j4 6e2 4e3 4d2 / Fa10 Ba7 Bj5 6g2 4j10");
    expect_moves_from(&table, "e2", "e1 d1 f1 f2 f3 xg2");
    play_all(&table, "a4-a7 j10-i10 j4-j5 i10-h10 e2-g2");
    expect_board(&table, "Fj1 2a7 6g2 4e3 4d2 / Fa10 4h10");
    fixture_close(&table);

    table = position_of("lightning", "", "Fj1 6e2 2a2 4b2 / Fa10 4j10");
    play_all(&table, "e2-e4 j10-i10");
    expect_could_be(&table, piece_seen(&table, BLUE, "e4"), "62");
    play_all(&table, "e4-f3 i10-h10 f3-e4 h10-g10 e4-f3 g10-f10");
    expect_could_be(&table, piece_seen(&table, BLUE, "f3"), "6");
    expect_refused(&table, "f3-e4", "two-squares");
    assert_true(is_listed(&table, "f3-f4"));
    fixture_close(&table);
}

static void a_spotter_removes_the_piece_that_it_names(void **context) {
    (void)context;
    fixture table = position_of("scifi", "", "Fj1 Oe3 4a1 / Fa8 Be5 Mf4 9j8 8h8");
    expect_refused(&table, "e3:spot:bomb", "bad-spot");
    expect_refused(&table, "a1-a2:spot:bomb", "bad-spot");
    play_all(&table, "e3-e4:spot:marshal j8-i8");
    expect_could_be(&table, piece_seen(&table, RED, "e5"), "98BF");
    expect_could_be(&table, piece_seen(&table, BLUE, "e4"), "O");
    assert_int_equal(rd_game_state(table.game)->quiet, 2);
    play_all(&table, "e4:spot:bomb");
    assert_int_equal(rd_game_state(table.game)->quiet, 0);
    expect_board(&table, "Fj1 Oe4 4a1 / Fa8 Mf4 9i8 8h8");
    fixture_close(&table);

    table = position_of("scifi", "", "Fj1 Oa7 / Fa8 9j8");
    play_all(&table, "a7:spot:flag");
    expect_end(&table, RED, "objective-captured");
    fixture_close(&table);
}

static void a_spotter_ranks_between_scout_and_spy(void **context) {
    (void)context;
    fixture table = position_of("scifi", "", "Fj1 Oa4 Ob4 / Fa8 Sa5 2b5");
    play_all(&table, "a4-a5 b5-b4");
    expect_board(&table, "Fj1 Oa5 / Fa8 2b4");
    fixture_close(&table);
}

static void a_cannon_fires_three_squares_and_returns_to_the_reserve(void **context) {
    (void)context;
    fixture table =
        position_of("ultimate", "", "Fe1 Ch4 / Fa5 Mh7 4i4 4e4 5a9 / Fe15 4g4 / Fo5 4k4");
    expect_moves_from(&table, "h4", "h3 xh7");
    play_all(&table, "h4-h7 a9-a10 e15-f15 o5-o6");
    expect_refused(&table, "deploy:cannon@h4", "bad-deploy");
    expect_refused(&table, "deploy:marshal@e2", "bad-deploy");
    play_all(&table, "deploy:cannon@e2");
    expect_board(&table, "Fe1 Ce2 / Fa5 4i4 4e4 5a10 / Ff15 4g4 / Fo6 4k4");
    fixture_close(&table);
}

static void a_piece_comes_out_of_the_reserve_hidden(void **context) {
    (void)context;
    fixture table = game_from_setups(
        "ultimate", "", "M987665/544.33F M987665/544.33F M987665/544.33F M987665/544.33F");
    play_all(&table, "e3-e4 c11-d11 k13-k12 m5-l5 deploy:spy@e3");
    expect_could_be(&table, piece_seen(&table, SOUTH, "e3"), "S");
    expect_could_be(&table, piece_seen(&table, NORTH, "e3"), "M98765432SC");
    fixture_close(&table);
}

static void an_alliance_wins_by_both_flags_or_by_joining_its_own(void **context) {
    (void)context;
    fixture table = position_of("ultimate", "", "Fe1 6a6 6o6 / Fa5 4a9 / Fe15 / Fo5 4o9");
    play_all(&table, "a6-a5 a9-a10 e15-f15 o9-o10");
    expect_refused(&table, "e1-e3", "unreachable");
    play_all(&table, "o6-o5");
    expect_end(&table, SOUTH, "objective-captured");
    assert_int_equal(rd_game_state(table.game)->winners, 1 << SOUTH | 1 << NORTH);
    fixture_close(&table);

    table = position_of("ultimate", "", "Fe1 / Fh7 / Fe15 / Fh9");
    play_all(&table, "e1-f1 h7-h8");
    expect_end(&table, WEST, "objectives-met");
    fixture_close(&table);

    /* A Flag never attacks, so this one has no move, and its ally loses too. */
    table = position_of("ultimate", "", "Fe1 / Fa5 4f1 4e2 / Fe15 4f15 / Fo5");
    expect_end(&table, WEST, "no-legal-move");
    fixture_close(&table);
}

static void in_the_free_for_all_the_last_player_left_wins(void **context) {
    (void)context;
    fixture table = position_of("ultimate-solo", "", "Fe1 6a6 6o6 / Fa5 4a9 / Fe15 / Fo5 4o9");
    play_all(&table, "a6-a5");
    assert_int_equal(rd_game_state(table.game)->to_move, NORTH);
    expect_board(&table, "Fe1 6a5 6o6 / / Fe15 / Fo5 4o9");
    assert_int_equal(rd_game_call(table.game, RD_CALL_RESIGN, NORTH, NULL, NULL), RD_OK);
    assert_int_equal(rd_game_state(table.game)->to_move, EAST);
    play_all(&table, "o9-o10 o6-o5");
    expect_end(&table, SOUTH, "objective-captured");
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_variant_has_its_board_and_army),
        cmocka_unit_test(without_scout_strike_a_scout_attacks_only_beside_it),
        cmocka_unit_test(the_two_squares_limit_is_a_setting),
        cmocka_unit_test(silent_defence_names_a_defender_only_to_a_scout),
        cmocka_unit_test(a_side_rescues_twice_and_no_piece_makes_both),
        cmocka_unit_test(a_rescue_lapses_with_a_lost_attack),
        cmocka_unit_test(in_lightning_scouts_clear_bombs_and_captains_stride),
        cmocka_unit_test(a_spotter_removes_the_piece_that_it_names),
        cmocka_unit_test(a_spotter_ranks_between_scout_and_spy),
        cmocka_unit_test(a_cannon_fires_three_squares_and_returns_to_the_reserve),
        cmocka_unit_test(a_piece_comes_out_of_the_reserve_hidden),
        cmocka_unit_test(an_alliance_wins_by_both_flags_or_by_joining_its_own),
        cmocka_unit_test(in_the_free_for_all_the_last_player_left_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
