/* The Game of the Generals. */
#include "army/shorthand.h"

enum { WHITE, BLACK, GOES_ON = RD_SPECTATOR };

static const char *const WHOLE_ARMIES =
    "ABCDEGHIJ/KLMPPPPPP/SSF...... JIHGEDCBA/KLMPPPPPP/SSF......";

static void the_combat_table_is_as_published(void **context) {
    (void)context;
    static const char *const TABLE[] = {
        "=++++++++++++-+", "-=+++++++++++-+", "--=++++++++++-+", "---=+++++++++-+",
        "----=++++++++-+", "-----=+++++++-+", "------=++++++-+", "-------=+++++-+",
        "--------=++++-+", "---------=+++-+", "----------=++-+", "-----------=+-+",
        "------------=++", "++++++++++++-=+", "--------------+",
    };
    rd_rules *rules = load_rules("generals", "");
    assert_int_equal(rd_rules_describe(rules)->ranks, COUNT_OF(TABLE));
    for (rd_rank attacker = 0; attacker < COUNT_OF(TABLE); attacker++) {
        assert_int_equal(rd_rules_rank(rules, attacker)->letter, "ABCDEGHIJKLMPSF"[attacker]);
        for (rd_rank defender = 0; defender < COUNT_OF(TABLE); defender++) {
            assert_int_equal("+-="[rd_army_fight(rules, attacker, defender)],
                             TABLE[attacker][defender]);
        }
    }
    rd_rules_free(rules);
}

static void the_worked_cases_end_as_written(void **context) {
    (void)context;
    static const struct {
        const char *settings, *pieces, *moves, *outcome; /* The board, or why it ended. */
        rd_seat winner;
    } CASES[] = {
        {"", "Ae4 Fa1 / Se5 Fi8", "e4-e5", "Fa1 / Se5 Fi8", GOES_ON},
        {"", "Se4 Fa1 / Pe5 Fi8", "e4-e5", "Fa1 / Pe5 Fi8", GOES_ON},
        {"announce=on", "Pe4 Fa1 / Me5 Fi8", "e4-e5", "Fa1 / Me5 Fi8", GOES_ON},
        {"", "Se4 Fa1 / Se5 Fi8", "e4-e5", "Fa1 / Fi8", GOES_ON},
        {"", "Fe4 / Fe5", "e4-e5", "objective-captured", WHITE},
        {"", "Fe7 / Pe8 Fi8", "e7-e8", "objective-captured", BLACK},
        {"", "Fe7 / Pd8 Fi8", "e7-e8", "objective-arrived", WHITE},
        {"flag_run=adjacent", "Fe7 / Pd8 Fi8", "e7-e8 d8-e8", "objective-captured", BLACK},
        {"flag_run=adjacent", "Fe7 / Pd8 Fb2", "e7-e8 b2-b1", "objective-arrived", WHITE},
        {"flag_run=adjacent", "Fe7 / Pd7 Fi8", "e7-e8", "objective-arrived", WHITE},
        {"flag_run=survive", "Fe7 / Pd7 Fi8", "e7-e8 d7-d8", "objective-arrived", WHITE},
        {"tournament=on", "Ga4 Fa1 / Jb5 Fi8",
         "a4-a5 b5-b4 a5-a4 b4-b5 a4-a5 b5-b4 a5-a4 b4-b5 a4-a5 b5-b4", "pursuit", RD_NONE},
        /* The second player's run mirrors the first's, and one's own back row wins nothing. */
        {"flag_run=adjacent", "Fa4 Pd2 / Fe2", "a4-a5 e2-e1", "objective-arrived", BLACK},
        {"flag_run=adjacent", "Fa4 Pd1 / Fe2", "a4-a5 e2-e1 d1-e1", "objective-captured", WHITE},
        {"flag_run=adjacent", "Fa4 Pd1 / Fe2", "a4-a5 e2-e1 a5-a6", "objective-arrived", BLACK},
        {"flag_run=adjacent", "Fe2 / Fe7", "e2-e1 e7-e8", "Fe1 / Fe8", GOES_ON},
        {"", "Fa1 Ae7 / Fi8", "e7-e8", "Fa1 Ae8 / Fi8", GOES_ON},
        /* No limit falls on a pending Flag. */
        {"flag_run=survive ply_limit=1", "Fe7 / Pa7 Fi8", "e7-e8 a7-a6", "objective-arrived",
         WHITE},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        fixture table = position_of("generals", CASES[i].settings, CASES[i].pieces);
        play_all(&table, CASES[i].moves);
        if (CASES[i].winner == GOES_ON) {
            assert_int_equal(rd_game_state(table.game)->phase, RD_PHASE_PLAY);
            expect_board(&table, CASES[i].outcome);
        } else {
            expect_end(&table, CASES[i].winner, CASES[i].outcome);
        }
        fixture_close(&table);
    }
}

static void with_an_arbiter_each_player_deduces_from_their_own_piece(void **context) {
    (void)context;
    fixture table = game_from_setups("generals", "", WHOLE_ARMIES);
    play_all(&table, "f3-f4 e6-e5 f4-f5 a6-a5 f5-e5");
    expect_could_be(&table, piece_seen(&table, WHITE, "e5"), "ABCDES");
    expect_could_be(&table, piece_from(&table, BLACK, "f3"), "GHIJKLMP");
    expect_could_be(&table, piece_seen(&table, RD_SPECTATOR, "e5"), "ABCDEGHIJKLMPS");
    assert_false(piece_from(&table, BLACK, "f3").open);
    fixture_close(&table);

    table = position_of("generals", "", "Ae4 Bb1 Pc1 Fa1 / Se5 Pb8 Cc8 Fi8");
    play_all(&table, "e4-e5");
    expect_could_be(&table, piece_seen(&table, WHITE, "e5"), "S");
    expect_could_be(&table, piece_from(&table, BLACK, "e4"), "AB");
    fixture_close(&table);
}

static void without_an_arbiter_both_pieces_are_shown(void **context) {
    (void)context;
    fixture table = game_from_setups("generals", "announce=on", WHOLE_ARMIES);
    play_all(&table, "f3-f4 e6-e5 f4-f5 a6-a5 f5-e5");
    expect_could_be(&table, piece_seen(&table, RD_SPECTATOR, "e5"), "E");
    expect_could_be(&table, piece_from(&table, RD_SPECTATOR, "f3"), "G");
    fixture_close(&table);
}

static void a_pending_flag_looks_like_any_other_piece(void **context) {
    (void)context;
    fixture running = position_of("generals", "flag_run=survive", "Fe7 Pa1 Sb1 / Pa7 Fi8");
    fixture bluffing = position_of("generals", "flag_run=survive", "Pe7 Fa1 Sb1 / Pa7 Fi8");
    play_all(&running, "e7-e8");
    play_all(&bluffing, "e7-e8");
    expect_could_be(&running, piece_seen(&running, BLACK, "e8"), "PSF");
    expect_could_be(&bluffing, piece_seen(&bluffing, BLACK, "e8"), "PSF");
    assert_memory_equal(rd_game_state(running.game), rd_game_state(bluffing.game),
                        sizeof(rd_state));
    play_all(&bluffing, "a7-a6");
    expect_could_be(&bluffing, piece_seen(&bluffing, BLACK, "e8"), "PS");
    fixture_close(&running);
    fixture_close(&bluffing);
}

static void shuffle(fixture *table, int rounds) {
    for (int round = 0; round < rounds; round++) {
        play_all(table, "a1-a2 i8-i7 a2-a1 i7-i8");
    }
}

static void a_slow_opening_goes_to_the_side_further_forward(void **context) {
    (void)context;
    fixture table = position_of("generals", "tournament=on", "Pc5 Pd5 Fa1 / Ph4 Fi8");
    assert_false(rd_rules_describe(table.rules)->shows_aids);
    shuffle(&table, 15);
    expect_end(&table, WHITE, "slow-opening");
    fixture_close(&table);

    table = position_of("generals", "tournament=on", "Pc4 Fa1 / Ph5 Fi8");
    shuffle(&table, 15);
    expect_end(&table, RD_NONE, "slow-opening");
    fixture_close(&table);

    table = position_of("generals", "tournament=on", "Pc5 Pd5 Fa1 / Pd6 Ph4 Fi8");
    play_all(&table, "d5-d6 h4-h3");
    shuffle(&table, 20);
    assert_int_equal(rd_game_state(table.game)->phase, RD_PHASE_PLAY);
    fixture_close(&table);
}

static void sixteen_escapes_from_one_hunter_draw(void **context) {
    (void)context;
    fixture table = position_of("generals", "tournament=on", "Gc4 Fa1 / Je4 Fi8");
    play_all(&table, "c4-d4");
    for (int lap = 0; lap < 3; lap++) {
        play_all(&table, "e4-e5 d4-e4 e5-d5 e4-e5 d5-d4 e5-d5 d4-e4 d5-d4");
    }
    play_all(&table, "e4-e5 d4-e4 e5-d5 e4-e5 d5-d4 e5-d5 d4-e4");
    expect_end(&table, RD_NONE, "pursuit");
    fixture_close(&table);
}

static void a_setup_may_be_written_in_board_order(void **context) {
    (void)context;
    rd_rules *rules = load_rules("generals", "");
    rd_setup setup;
    rd_error err = {0};
    char text[RD_SETUP_TEXT_SIZE];
    expect_ok(rd_setup_parse(rules, BLACK, "ssf......klmppppppabcdeghij", &setup, &err), &err);
    rd_setup_format(rules, BLACK, &setup, text);
    assert_string_equal(text, "JIHGEDCBA/PPPPPPMLK/......FSS");
    rd_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_combat_table_is_as_published),
        cmocka_unit_test(the_worked_cases_end_as_written),
        cmocka_unit_test(with_an_arbiter_each_player_deduces_from_their_own_piece),
        cmocka_unit_test(without_an_arbiter_both_pieces_are_shown),
        cmocka_unit_test(a_pending_flag_looks_like_any_other_piece),
        cmocka_unit_test(a_slow_opening_goes_to_the_side_further_forward),
        cmocka_unit_test(sixteen_escapes_from_one_hunter_draw),
        cmocka_unit_test(a_setup_may_be_written_in_board_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
