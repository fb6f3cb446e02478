/* Classic Stratego: moves, combat, repetition and the end of the game. */
#include <stdio.h>

#include "army/shorthand.h"
#include "core/text.h"

enum { RED, BLUE, TEXT_SIZE = 200 };

typedef struct {
    const char *red, *blue, *moves, *code, *refused, *allowed;
} sequence;

/* Both sides also have a Flag and a Sergeant out of the way. */
static const sequence SEQUENCES[] = {
    {"6e4", "", "e4-e5 j10-i10 e5-e4 i10-h10 e4-e5 h10-g10", "two-squares", "e5-e4", "e5-e6 e5-f5"},
    {"6e4", "", "e4-e5 j10-i10 e5-e4 i10-h10 e4-e5 h10-g10 h1-g1 g10-f10", "", "", "e5-e4"},
    {"2a2", "", "a2-a6 j10-i10 a6-a3 i10-h10 a3-a5 h10-g10", "two-squares", "a5-a4 a5-a1", "a5-a6"},
    {"2a2", "", "a2-a5 j10-i10 a5-a1 i10-h10 a1-a8 h10-g10", "two-squares", "a8-a4", "a8-a5 a8-a7"},
    {"2a4", "", "a4-a6 j10-i10 a6-a2 i10-h10 a2-a4 h10-g10 a4-a2 g10-f10", "two-squares",
     "a2-a3 a2-a7", "a2-a1"},
    {"6e4", "5d4", "e4-e5 j10-i10 e5-e4 i10-h10 e4-e5 d4-e4", "two-squares", "e5-e4", ""},
    {"6a5", "5b6", "a5-a6 b6-b5 a6-a5 b5-b6 a5-a6 b6-b5", "two-squares", "a6-a5", ""},
    {"6b4", "5b6", "b4-b5 b6-a6 b5-a5 a6-b6 a5-b5 b6-a6 b5-a5", "two-squares", "a6-b6", "a6-a7"},
    {"6c2", "5e2", "c2-d2 e2-e3 d2-e2 e3-d3 e2-e3 d3-d2 e3-d3 d2-e2", "more-squares", "d3-d2",
     "d3-e3"},
    {"6c2", "5e2", "c2-d2 e2-e3 d2-e2 e3-d3 e2-e3 d3-d2 e3-d3 d2-e2 h1-g1 j10-i10 g1-h1 i10-j10",
     "", "", "d3-d2"},
    {"6c2", "5e2 4c3", "c2-d2 e2-e3 d2-d3 c3-c4 d3-d4 c4-c3 d4-d3 e3-e2", "more-squares", "d3-d2",
     ""},
    {"6e1", "4e2 5e3", "e1-e2 e3-d3 e2-d2 d3-c3 d2-c2 c3-d3 c2-d2 d3-e3", "more-squares", "d2-e2",
     "d2-d3"},
    {"2e2", "5f3 4d3", "e2-e3 f3-f4 e3-e4 f4-f5 e4-e5 f5-f4", "more-squares", "e5-e3", "e5-e4"},
    {"2e2", "5f3", "e2-e3 f3-f4 e3-e4 f4-f5 e4-e5 f5-f4", "", "", "e5-e3"},
    /* Faults that players met in other programs. */
    {"6a4", "", "a4-a5 j10-i10 a5-a4 i10-h10 a4-a5 h10-g10", "two-squares", "a5-a4", "a5-a6"},
    {"2a1", "", "a1-a4 j10-i10 a4-a1 i10-h10 a1-a4 h10-g10", "two-squares", "a4-a1 a4-a2", "a4-a5"},
    {"6a4", "5b5", "a4-a5 b5-b6 a5-b5 b6-a6 b5-b6 a6-a5 b6-a6 a5-b5", "more-squares", "a6-a5",
     "a6-b6"},
    /* The chasing rule never binds the side that flees: b5-b6 repeats the position after ply 2. */
    {"6a4", "5b5", "a4-a5 b5-b6 a5-b5 b6-a6 b5-b6 a6-a5 b6-a6 a5-b5 a6-b6", "", "", "b5-a5"},
};

static void repetition_follows_the_worked_sequences(void **context) {
    (void)context;
    for (const sequence *tested = SEQUENCES; tested < SEQUENCES + COUNT_OF(SEQUENCES); tested++) {
        char text[TEXT_SIZE];
        (void)snprintf(text, sizeof text, "%s Fj1 4h1 / %s Fa10 4j10", tested->red, tested->blue);
        fixture table = position_of("stratego", "", text);
        play_all(&table, tested->moves);
        for (span rest = span_of(tested->refused), word; span_next_word(&rest, &word);) {
            span_copy(word, text, sizeof text);
            expect_refused(&table, text, tested->code);
        }
        for (span rest = span_of(tested->allowed), word; span_next_word(&rest, &word);) {
            span_copy(word, text, sizeof text);
            assert_true(is_listed(&table, text));
        }
        fixture_close(&table);
    }
}

static void each_refusal_names_its_rule(void **context) {
    (void)context;
    fixture table = position_of("stratego", "", "Fa1 Bb1 6c4 2e2 4e4 / Fa10 4j10");
    expect_refused(&table, "f5-f6", "no-piece");
    expect_refused(&table, "j10-j9", "not-your-piece");
    expect_refused(&table, "b1-b2", "immovable");
    expect_refused(&table, "a1-a2", "immovable");
    expect_refused(&table, "c4-c5", "impassable");
    expect_refused(&table, "e2-e4", "own-piece");
    expect_refused(&table, "e2-e5", "unreachable");
    expect_refused(&table, "c4-c2", "unreachable");
    expect_refused(&table, "c4-d3", "unreachable");
    expect_refused(&table, "c4-c4", "unreachable");
    expect_moves_from(&table, "e2", "a2 b2 c2 d2 f2 g2 h2 i2 j2 e1 e3");
    fixture_close(&table);
}

static void fights_follow_the_table(void **context) {
    (void)context;
    static const char *const FIGHTS[][4] = {
        {"", "M", "9", "Me5 /"},
        {"", "9", "M", "/ Me5"},
        {"", "S", "M", "Se5 /"},
        {"", "M", "S", "Me5 /"},
        {"", "S", "2", "/ 2e5"},
        {"", "7", "7", "/"},
        {"", "S", "S", "/"},
        {"", "3", "B", "3e5 /"},
        {"", "M", "B", "/ Be5"},
        {"aggressor=on", "7", "7", "7e5 /"},
        {"one_time_bombs=on", "M", "B", "/"},
        {"one_time_bombs=on", "3", "B", "3e5 /"},
    };
    for (size_t i = 0; i < COUNT_OF(FIGHTS); i++) {
        char text[TEXT_SIZE];
        (void)snprintf(text, sizeof text, "Fj1 4h1 %se4 / %se5 Fa10 4j10", FIGHTS[i][1],
                       FIGHTS[i][2]);
        fixture table = position_of("stratego", FIGHTS[i][0], text);
        play_all(&table, "e4-e5");
        (void)snprintf(text, sizeof text, "Fj1 4h1 %s Fa10 4j10", FIGHTS[i][3]);
        expect_board(&table, text);
        fixture_close(&table);
    }
}

static void games_end_by_the_first_rule_that_fits(void **context) {
    (void)context;
    static const struct {
        const char *settings, *pieces, *moves, *reason;
        rd_seat winner;
    } ENDINGS[] = {
        {"", "Fa1 Se4 / Fe5 4j10", "e4-e5", "objective-captured", RED},
        {"", "Fa1 6e4 / Fa10 6e5", "e4-e5", "both-immobile", RD_NONE},
        {"", "Fa1 6e4 / Fa10 Be5 4j10 Bi10 Bj9", "e4-e5", "both-immobile", RD_NONE},
        {"", "Fa1 6e4 / Fa10 7e5", "e4-e5", "no-movable-piece", BLUE},
        {"", "Fa1 7e4 / Fa10 6e5", "e4-e5", "no-movable-piece", RED},
        {"", "4a1 Bb1 Ba2 Fj1 / Fa10 4j10", "", "no-legal-move", BLUE},
        {"", "4a1 Bb1 Bb2 Ba3 Fj1 / Fa10 4j10", "a1-a2 j10-i10 a2-a1 i10-h10 a1-a2 h10-g10",
         "no-legal-move", BLUE},
        {"ply_limit=2", "Fa1 6e4 / Fa10 4j10", "e4-e5 j10-i10", "ply-limit", RD_NONE},
        {"ply_limit=1", "Fa1 6e4 / Fe5 4j10", "e4-e5", "objective-captured", RED},
    };
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        fixture table = position_of("stratego", ENDINGS[i].settings, ENDINGS[i].pieces);
        play_all(&table, ENDINGS[i].moves);
        expect_end(&table, ENDINGS[i].winner, ENDINGS[i].reason);
        fixture_close(&table);
    }
}

static void wander(fixture *table, int plies) {
    static const char *const ROUND[] = {"a1-a2", "j10-j9", "a2-b2", "j9-i9",
                                        "b2-b1", "i9-i10", "b1-a1", "i10-j10"};
    for (int ply = 0; ply < plies; ply++) {
        play_all(table, ROUND[(size_t)ply % COUNT_OF(ROUND)]);
    }
}

static void two_hundred_quiet_plies_draw_and_an_attack_resets_the_count(void **context) {
    (void)context;
    fixture table = position_of("stratego", "", "Fj1 6a1 7e4 / Fa10 4j10 2e5 2f8");
    const rd_state *state = rd_game_state(table.game);
    wander(&table, 192);
    play_all(&table, "e4-e5");
    assert_int_equal(state->quiet, 0);
    play_all(&table, "f8-f9");
    wander(&table, 198);
    assert_int_equal(state->quiet, 199);
    assert_int_equal(state->quiet_limit, 200);
    assert_int_equal(state->phase, RD_PHASE_PLAY);
    play_all(&table, "b1-a1");
    expect_end(&table, RD_NONE, "quiet-limit");
    fixture_close(&table);
}

static void moves_and_fights_teach_both_players(void **context) {
    (void)context;
    fixture table = position_of("stratego", "", "Fa1 Bb1 2a4 2j4 6e4 Mf4 / Fa10 4j10 5e6 4b10");
    expect_could_be(&table, piece_seen(&table, BLUE, "e4"), "M62BF");
    play_all(&table, "e4-e5 j10-i10 a4-a7");
    expect_could_be(&table, piece_seen(&table, BLUE, "e5"), "M62");
    expect_could_be(&table, piece_seen(&table, BLUE, "a7"), "2");
    assert_true(piece_seen(&table, BLUE, "e5").moved);
    play_all(&table, "e6-e5");
    expect_could_be(&table, piece_seen(&table, RD_SPECTATOR, "e5"), "6");
    expect_could_be(&table, piece_seen(&table, BLUE, "f4"), "M2BF");
    assert_true(piece_seen(&table, RED, "e5").shown);
    assert_false(piece_seen(&table, BLUE, "e5").open);

    assert_int_equal(rd_game_call(table.game, RD_CALL_RESIGN, RED, NULL, NULL), RD_OK);
    expect_end(&table, BLUE, "resignation");
    expect_could_be(&table, piece_seen(&table, RD_SPECTATOR, "a1"), "F");
    fixture_close(&table);
}

static void a_rival_sees_nothing_of_a_setup_until_play_starts(void **context) {
    (void)context;
    fixture table = game_from_setups("barrage", "", "M9......../..32....../....2S..../......BF..");
    assert_int_equal(rd_game_state(table.game)->pending, 1 << BLUE);
    assert_int_equal(piece_seen(&table, BLUE, "a4").place, RD_PLACE_NOWHERE);
    assert_int_equal(piece_seen(&table, RD_SPECTATOR, "a4").place, RD_PLACE_NOWHERE);
    expect_could_be(&table, piece_seen(&table, RED, "a4"), "M");
    fixture_close(&table);
}

static void a_setup_that_walls_itself_in_is_valid_and_loses(void **context) {
    (void)context;
    fixture table = game_from_setups("stratego", "",
                                     "BB22BB22BB/M988777666/6555544443/33332222SF "
                                     "M988777666/6555544443/33332222SF/BB22BB22BB");
    expect_end(&table, BLUE, "no-legal-move");
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(repetition_follows_the_worked_sequences),
        cmocka_unit_test(each_refusal_names_its_rule),
        cmocka_unit_test(fights_follow_the_table),
        cmocka_unit_test(games_end_by_the_first_rule_that_fits),
        cmocka_unit_test(two_hundred_quiet_plies_draw_and_an_attack_resets_the_count),
        cmocka_unit_test(moves_and_fights_teach_both_players),
        cmocka_unit_test(a_rival_sees_nothing_of_a_setup_until_play_starts),
        cmocka_unit_test(a_setup_that_walls_itself_in_is_valid_and_loses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
