/* Luzhanqi for four, and Sea-Land-Air. */
#include <stdio.h>

#include "army/shorthand.h"

enum { SOUTH, EAST, NORTH, WEST, TEXT_SIZE = 200 };
enum { RED, BLACK };

static fixture four_with_spares(const char *settings, const char *const pieces[RD_MAX_SEATS]) {
    char text[TEXT_SIZE];
    (void)snprintf(text, sizeof text, "%s 2g1 Fh1 / %s 2q7 Fq8 / %s 2k17 Fj17 / %s 2a11 Fa10",
                   pieces[SOUTH], pieces[EAST], pieces[NORTH], pieces[WEST]);
    return position_of("luzhanqi-4", settings, text);
}

static void call(fixture *table, rd_call what, rd_seat seat) {
    rd_error err = {0};
    expect_ok(rd_game_call(table->game, what, seat, NULL, &err), &err);
}

static void the_worked_positions_for_four_have_their_moves(void **context) {
    (void)context;
    static const struct {
        const char *pieces[RD_MAX_SEATS], *square, *moves;
    } POSITIONS[] = {
        {{"5k5", "", "", ""}, "k5", "j5 k2 k3 k4 k6 k7 k9 k11 k12 k13 k14 k15 k16 l7 m7 n7 o7 p7"},
        {{"5i9", "", "", ""}, "i9", "f9 g9 i6 i7 i11 i12 k9 l9"},
        {{"5k7 3k5", "4m7", "3k12", "4g7"}, "k7", "xg7 i7 k6 k9 k11 l7 xm7"},
        {{"1i6 3h6 3j6", "4k7", "3i9 3g9", "4f7 4g6"}, "i6", "xf7 xg6 g7 h5 i5 i7 j5 xk7"},
    };
    for (size_t i = 0; i < COUNT_OF(POSITIONS); i++) {
        fixture table = four_with_spares("", POSITIONS[i].pieces);
        expect_moves_from(&table, POSITIONS[i].square, POSITIONS[i].moves);
        fixture_close(&table);
    }
}

static void a_written_setup_starts_at_each_players_front_left(void **context) {
    (void)context;
#define SETUP "96317/5.3.5/81.37/B.2.4/6M2MB/4FM21 "
    fixture table = game_from_setups("luzhanqi-4", "first=north", SETUP SETUP SETUP SETUP);
    static const char *const CORNERS[] = {"g6", "l7", "k12", "f11"};
    for (rd_seat seat = 0; seat < RD_MAX_SEATS; seat++) {
        expect_could_be(&table, piece_seen(&table, seat, CORNERS[seat]), "9");
    }
    assert_int_equal(rd_game_state(table.game)->to_move, NORTH);
    fixture_close(&table);
}

static void a_player_who_is_out_leaves_and_the_partner_plays_on(void **context) {
    (void)context;
    fixture table = four_with_spares("", (const char *[]){"5p8", "4l9", "", ""});
    const rd_state *state = rd_game_state(table.game);
    play_all(&table, "p8xq8");
    assert_int_equal(state->out, 1 << EAST);
    assert_int_equal(state->to_move, NORTH);
    expect_board(&table, "5q8 2g1 Fh1 / / 2k17 Fj17 / 2a11 Fa10");
    expect_could_be(&table, piece_from(&table, SOUTH, "l9"), "42");

    play_all(&table, "k17-k16");
    call(&table, RD_CALL_RESIGN, SOUTH);
    assert_int_equal(state->quiet, 0);
    assert_int_equal(state->to_move, WEST);
    call(&table, RD_CALL_RESIGN, WEST);
    expect_end(&table, SOUTH, "resignation");
    assert_int_equal(state->winners, 1 << SOUTH | 1 << NORTH);
    fixture_close(&table);
}

static void when_both_teams_are_spent_together_it_is_a_draw(void **context) {
    (void)context;
    fixture table = position_of("luzhanqi-4", "", "5k6 Fh1 / 5l7 Fq8 / /");
    play_all(&table, "k6xl7");
    expect_end(&table, RD_NONE, "both-immobile");
    fixture_close(&table);
}

static void a_fifth_skipped_turn_puts_a_player_out(void **context) {
    (void)context;
    fixture table = four_with_spares("", (const char *[]){"", "", "", ""});
    const rd_state *state = rd_game_state(table.game);
    for (int skip = 0; skip < 4 * RD_MAX_SEATS; skip++) {
        call(&table, RD_CALL_SKIP, state->to_move);
    }
    assert_int_equal(state->out, 0);
    assert_int_equal(state->ply, 0);
    call(&table, RD_CALL_SKIP, SOUTH);
    assert_int_equal(state->out, 1 << SOUTH);
    fixture_close(&table);
}

static void each_visibility_shows_its_own_armies(void **context) {
    (void)context;
    static const struct {
        const char *setting;
        bool ally, enemy;
    } SIGHTS[] = {
        {"", false, false}, {"visibility=allies", true, false}, {"visibility=open", true, true}};
    for (size_t i = 0; i < COUNT_OF(SIGHTS); i++) {
        fixture table = four_with_spares(SIGHTS[i].setting, (const char *[]){"", "", "", ""});
        assert_int_equal(piece_seen(&table, SOUTH, "k17").rank != RD_NONE, SIGHTS[i].ally);
        assert_int_equal(piece_seen(&table, SOUTH, "q7").rank != RD_NONE, SIGHTS[i].enemy);
        assert_int_equal(piece_seen(&table, RD_SPECTATOR, "k17").rank != RD_NONE, SIGHTS[i].enemy);
        fixture_close(&table);
    }
}

static void sea_land_air_has_the_worked_moves(void **context) {
    (void)context;
    fixture table = position_of("sea-land-air", "", "Wb8 / 3a8 Uc8");
    expect_moves_from(&table, "b8", "xa8 b7 b9 xc8");
    fixture_close(&table);

    table = position_of("sea-land-air", "", "Xd2 / Wd9 3d12 Fd14");
    expect_moves_from(&table, "d2", "c2 d1 d3 e2 xd9 xd12");
    fixture_close(&table);

    table = position_of("sea-land-air", "", "5a2 / 3a6");
    expect_moves_from(&table, "a2", "a1 a3 a4 a5 b2");
    fixture_close(&table);

#define ARMY ".DWUCG./1CGDUW1/7TK5KT6/9.2.3.8/X4653X7/PFM4M2R "
    table = game_from_setups("sea-land-air", "", ARMY ARMY);
    assert_int_equal(rd_game_actions(table.game, RED, NULL, 0), 49);
    fixture_close(&table);
}

static void sea_land_air_fights_follow_the_table(void **context) {
    (void)context;
    static const char *const FIGHTS[][3] = {
        {"Wb8 / 3a8", "b8xa8", "Wb8 /"},
        {"Wb8 / Uc8", "b8xc8", "/ Uc8"},
        {"Db8 / Uc8", "b8xc8", "Dc8 /"},
        {"Ub8 / Uc8", "b8xc8", "/"},
        {"Ub8 / Wc8", "b8xc8", "Uc8 /"},
        {"Xd2 / Wd9", "d2xd9", "/"},
        {"Xd2 / 3d12", "d2xd12", "/"},
        {"Xd2 / Ud9", "d2xd9", "/ Ud9"},
        {"Pd2 / Ud9", "d2xd9", "Pd2 / Ud9"},
        {"Ta8 / Ub8", "a8xb8", "Ta8 / Ub8"},
        {"Ta8 / Wb8", "a8xb8", "Ta8 /"},
        {"Pd2 / 9d12", "d2xd12", "Pd12 /"},
        {"1a8 / Ma9", "a8xa9", "1a9 /"},
        {"9a8 / Ma9", "a8xa9", "/"},
        {"1a8 / Pa9", "a8xa9", "1a9 /"},
        {"Pd2 / Ke11", "d2-d10", "/ Ke11"},
        {"Pd2 / 9d12 Ke11", "d2xd12", "/ 9d12 Ke11"},
        {"Rd2 / Gd9", "d2xd9", "/ Gd9"},
    };
    for (size_t i = 0; i < COUNT_OF(FIGHTS); i++) {
        char text[TEXT_SIZE];
        (void)snprintf(text, sizeof text, "Fb1 2g1 %s Fb14 2g14", FIGHTS[i][0]);
        fixture table = position_of("sea-land-air", "", text);
        play_all(&table, FIGHTS[i][1]);
        (void)snprintf(text, sizeof text, "Fb1 2g1 %s Fb14 2g14", FIGHTS[i][2]);
        expect_board(&table, text);
        fixture_close(&table);
    }
}

static void a_scout_plane_tells_its_owner_alone(void **context) {
    (void)context;
    fixture table = position_of("sea-land-air", "", "Fb1 Rd2 / Fb14 9d12 2g14");
    expect_refused(&table, "d2-d14", "unreachable");
    play_all(&table, "d2xd12");
    expect_board(&table, "Fb1 Rd2 / Fb14 9d12 2g14");
    expect_could_be(&table, piece_seen(&table, RED, "d12"), "9");
    expect_could_be(&table, piece_seen(&table, RD_SPECTATOR, "d12"), "92F");
    assert_int_equal(rd_game_state(table.game)->quiet, 1);
    assert_int_equal(rd_game_state(table.game)->to_move, BLACK);
    fixture_close(&table);
}

static void a_run_that_skipped_turns_have_outlasted_bars_nothing(void **context) {
    (void)context;
    static const char *const OTHERS[] = {"q7-p7 k17-k16 a11-b11", "p7-p8 k16-j16 b11-b10",
                                         "p8-p7 j16-k16 b10-b11", "p7-q7 k16-k17 b11-a11"};
    fixture table = four_with_spares("two_squares=3 skip_limit=100 quiet_limit=0",
                                     (const char *[]){"", "", "", ""});
    int round = 0;
    for (; round < 3; round++) {
        play_all(&table, round % 2 ? "g2-g1" : "g1-g2");
        play_all(&table, OTHERS[round]);
    }
    expect_refused(&table, "g2-g1", "two-squares");
    for (; round <= RD_ARMY_RECENT_PLIES / 3 + 3; round++) {
        call(&table, RD_CALL_SKIP, SOUTH);
        play_all(&table, OTHERS[(size_t)round % COUNT_OF(OTHERS)]);
    }
    assert_true(is_listed(&table, "g2-g1"));
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_worked_positions_for_four_have_their_moves),
        cmocka_unit_test(a_written_setup_starts_at_each_players_front_left),
        cmocka_unit_test(a_player_who_is_out_leaves_and_the_partner_plays_on),
        cmocka_unit_test(when_both_teams_are_spent_together_it_is_a_draw),
        cmocka_unit_test(a_fifth_skipped_turn_puts_a_player_out),
        cmocka_unit_test(each_visibility_shows_its_own_armies),
        cmocka_unit_test(sea_land_air_has_the_worked_moves),
        cmocka_unit_test(sea_land_air_fights_follow_the_table),
        cmocka_unit_test(a_scout_plane_tells_its_owner_alone),
        cmocka_unit_test(a_run_that_skipped_turns_have_outlasted_bars_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
