/* Land Battle Chess for two, under both rule sets and in every mode. */
#include <stdio.h>
#include <stdlib.h>

#include "army/shorthand.h"

enum { SOUTH, NORTH, TEXT_SIZE = 200, PERFT_DEPTH = 4 };

static const char *const RULE_SETS[] = {"luzhanqi", "land-battle"};

static void the_boards_have_their_points_and_links(void **context) {
    (void)context;
    static const struct {
        const char *name;
        int squares, links, rail_links, rails;
    } BOARDS[] = {{"luzhanqi", 60, 133, 35, 7}, {"luzhanqi-4", 129, 288, 92, 18}};
    for (size_t i = 0; i < COUNT_OF(BOARDS); i++) {
        rd_rules *rules = load_rules(BOARDS[i].name, "");
        const rd_rules_info *info = rd_rules_describe(rules);
        int rail_links = 0;
        for (int link = 0; link < info->links; link++) {
            rail_links += rd_rules_link(rules, link)->rail;
        }
        assert_int_equal(info->squares, BOARDS[i].squares);
        assert_int_equal(info->links, BOARDS[i].links);
        assert_int_equal(info->rails, BOARDS[i].rails);
        assert_int_equal(rail_links, BOARDS[i].rail_links);
        rd_rules_free(rules);
    }
}

static void the_worked_positions_have_their_moves(void **context) {
    (void)context;
    /* South and North each have a spare piece that is in nobody's way. */
    static const struct {
        const char *south, *north, *square, *moves, *older_moves;
    } POSITIONS[] = {
        {"5a6", "", "a6", "a2 a3 a4 a5 a7 a8 a9 a10 a11 b5 b6 c6 d6 e6", NULL},
        {"5c6", "", "c6", "a6 b5 b6 c5 c7 d5 d6 e6", NULL},
        {"5b6", "", "b6", "a6 b5 c6 d6 e6", NULL},
        {"5c4 3b3", "4d5 4c5", "c4", "b4 b5 c3 xc5 d3 d4", NULL},
        {"5a2 3a5", "4d2 6b3", "a2", "a1 a3 a4 b2 c2 xd2", NULL},
        {"1a2 3a4 3c6", "4e6", "a2", "a1 a3 b2 b3 c2 d2 e2 e3 e4 e5 xe6", NULL},
        {"1c6 3b6 3d6", "4a7 4e7", "c6", "xa7 b5 b7 c5 c7 d5 d7 xe7", NULL},
        {"9d1 2a5", "", "d1", "", "c1 d2 e1"},
        {"Bc5", "4c8", "c5", "b5 c4 c6 d5", "b5 c4 c6 d5 c7 xc8"},
        {"Ba1", "4a9", "a1", "a2 b1", "a2 b1 a3 a4 a5 a6 a7 a8 xa9 c1 d1 e1"},
        {"Bb3", "", "b3", "a2 a3 a4 b2 b4 c2 c3 c4", "a2 a3 a4 b2 b4 c2 c3 c4 b1 b5 d3"},
    };
    for (size_t i = 0; i < COUNT_OF(POSITIONS) * 2; i++) {
        const bool older = i % 2;
        char text[TEXT_SIZE];
        (void)snprintf(text, sizeof text, "%s / %s 2e12", POSITIONS[i / 2].south,
                       POSITIONS[i / 2].north);
        fixture table = position_of(RULE_SETS[older], "", text);
        const char *older_moves = POSITIONS[i / 2].older_moves;
        expect_moves_from(&table, POSITIONS[i / 2].square,
                          older && older_moves ? older_moves : POSITIONS[i / 2].moves);
        fixture_close(&table);
    }
}

static void a_lone_piece_has_the_published_totals(void **context) {
    (void)context;
    static const struct {
        const char *name, *rank;
        int total;
    } TOTALS[] = {
        {"luzhanqi", "regiment-leader", 446},
        {"land-battle", "regiment-leader", 458},
        {"luzhanqi", "engineer", 1176},
        {"land-battle", "engineer", 1188},
        {"luzhanqi", "bomb", 446},
        {"land-battle", "bomb", 622},
        {"luzhanqi-4", "regiment-leader", 1392},
        {"luzhanqi-4", "engineer", 5624},
    };
    for (size_t i = 0; i < COUNT_OF(TOTALS); i++) {
        rd_rules *rules = load_rules(TOTALS[i].name, "");
        rd_square ends[RD_MAX_SQUARES];
        int total = 0;
        for (int from = 0; from < rd_rules_describe(rules)->squares; from++) {
            total += rd_army_empty_reach(rules, rd_rules_find_rank(rules, TOTALS[i].rank),
                                         (rd_square)from, ends);
        }
        assert_int_equal(total, TOTALS[i].total);
        rd_rules_free(rules);
    }
}

static void count_games(rd_game **stack, int depth, size_t *totals) {
    size_t count = 0;
    rd_action *actions = legal_actions(stack[depth], &count);
    totals[depth] += count;
    for (size_t i = 0; depth + 1 < PERFT_DEPTH && i < count; i++) {
        rd_game_copy(stack[depth + 1], stack[depth]);
        assert_int_equal(rd_game_play(stack[depth + 1], rd_game_state(stack[depth])->to_move,
                                      actions[i], NULL, NULL),
                         RD_OK);
        count_games(stack, depth + 1, totals);
    }
    free(actions);
}

static void perft_gives_the_published_counts(void **context) {
    (void)context;
    static const char *const NAMES[] = {"luzhanqi-open", "land-battle-open"};
    static const size_t COUNTS[][PERFT_DEPTH] = {{33, 1130, 34879, 1103999},
                                                 {33, 1130, 34879, 1106025}};
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        fixture table = game_from_setups(
            NAMES[i], "",
            "96317/5.3.5/81.37/B.2.4/6M2MB/4FM21 72148/B.3.6/51.29/3.B.5/M7136/4MMF2");
        rd_game *stack[PERFT_DEPTH] = {table.game};
        size_t totals[PERFT_DEPTH] = {0};
        for (int depth = 1; depth < PERFT_DEPTH; depth++) {
            assert_int_equal(rd_game_new(table.rules, &stack[depth]), RD_OK);
        }
        count_games(stack, 0, totals);
        for (int depth = 0; depth < PERFT_DEPTH; depth++) {
            assert_int_equal(totals[depth], COUNTS[i][depth]);
            rd_game_free(depth > 0 ? stack[depth] : NULL);
        }
        fixture_close(&table);
    }
}

static void fights_have_the_worked_outcomes(void **context) {
    (void)context;
    static const struct {
        const char *name, *settings, *before, *move, *after, *shown;
    } FIGHTS[] = {
        {"luzhanqi", "", "2a6 3e2 / Ba7 3e11", "a6xa7", "3e2 / 3e11", ""},
        {"land-battle", "", "2a6 3e2 / Ba7 3e11", "a6xa7", "2a7 3e2 / 3e11", ""},
        {"luzhanqi", "", "Ba6 3e2 / 2a7 3e11", "a6xa7", "3e2 / 3e11", ""},
        {"land-battle", "", "Ba6 3e2 / 2a7 3e11", "a6xa7", "3e2 / 2a7 3e11", ""},
        {"land-battle", "platoon_beats_bomb=attack", "Ba6 3e2 / 2a7 3e11", "a6xa7", "3e2 / 3e11",
         ""},
        {"luzhanqi", "", "9a6 3e2 / Ma11 3e11", "a6xa11", "3e2 / Ma11 3e11", "b1"},
        {"land-battle", "", "9a6 3e2 / Ma11 3e11", "a6xa11", "3e2 / Ma11 3e11", ""},
        {"luzhanqi", "mine_survives=off", "8a6 3e2 / Ma11 3e11", "a6xa11", "3e2 / 3e11", ""},
        {"luzhanqi", "", "1a6 / Ma11 3e11", "a6xa11", "1a11 / 3e11", ""},
        {"luzhanqi", "", "Ba6 3e2 / Ma11 3e11", "a6xa11", "3e2 / 3e11", ""},
        {"land-battle", "", "Bb11 / Ma12 3e11", "b11xb12", "Bb11 / Ma12 3e11", "b12"},
        {"land-battle", "", "5d11 / 2d12 3a7", "d11xd12", "5d12 / 3a7", ""},
        {"luzhanqi", "flag_taker=engineer", "2b11 / 3e11", "b11xb12", "2b11 / 3e11", "b12"},
        {"luzhanqi", "flag_taker=weakest", "3b11 2a2 / 3e11", "b11xb12", "3b11 2a2 / 3e11", "b12"},
    };
    for (size_t i = 0; i < COUNT_OF(FIGHTS); i++) {
        char text[TEXT_SIZE];
        (void)snprintf(text, sizeof text, "Fb1 %s Fb12", FIGHTS[i].before);
        fixture table = position_of(FIGHTS[i].name, FIGHTS[i].settings, text);
        play_all(&table, FIGHTS[i].move);
        (void)snprintf(text, sizeof text, "Fb1 %s Fb12", FIGHTS[i].after);
        expect_board(&table, text);
        assert_int_equal(rd_game_state(table.game)->phase, RD_PHASE_PLAY);
        assert_int_equal(piece_seen(&table, NORTH, "b1").open,
                         FIGHTS[i].shown[0] && !FIGHTS[i].shown[2]);
        assert_int_equal(piece_seen(&table, SOUTH, "b12").open,
                         FIGHTS[i].shown[0] && FIGHTS[i].shown[2]);
        fixture_close(&table);
    }
}

static void games_end_as_worked(void **context) {
    (void)context;
    static const struct {
        const char *name, *settings, *pieces, *moves, *reason;
        rd_seat winner;
    } ENDINGS[] = {
        {"luzhanqi", "", "Bb11 / Ma12 3e11", "b11xb12", "objective-captured", SOUTH},
        {"luzhanqi", "", "2b11 / Ma12 3e11", "b11xb12", "objective-captured", SOUTH},
        {"luzhanqi", "flag_taker=weakest", "2b11 3a2 / 3e11", "b11xb12", "objective-captured",
         SOUTH},
        {"land-battle", "", "2b11 / 3e11", "b11xb12", "objective-captured", SOUTH},
        {"luzhanqi", "", "5d11 / 2d12 3a7", "d11xd12", "no-movable-piece", NORTH},
        {"luzhanqi", "", "5a6 / 5a7", "a6xa7", "both-immobile", RD_NONE},
        {"land-battle", "", "5a6 / 5a7", "a6xa7", "both-immobile", RD_NONE},
        {"luzhanqi", "", "5a1 Ma2 / 5a7", "", "no-legal-move", NORTH},
        {"luzhanqi", "quiet_limit=3", "5a6 / 5e7", "a6-a5 e7-e8 a5-a6", "quiet-limit", RD_NONE},
        {"luzhanqi", "quiet_limit=3 quiet_loses=on", "5a6 / 5e7", "a6-a5 e7-e8 a5-a6",
         "quiet-limit", NORTH},
    };
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        char text[TEXT_SIZE];
        (void)snprintf(text, sizeof text, "Fb1 %s Fb12", ENDINGS[i].pieces);
        fixture table = position_of(ENDINGS[i].name, ENDINGS[i].settings, text);
        play_all(&table, ENDINGS[i].moves);
        expect_end(&table, ENDINGS[i].winner, ENDINGS[i].reason);
        fixture_close(&table);
    }
}

static void only_an_engineer_turns_on_the_rails_and_a_headquarters_locks(void **context) {
    (void)context;
    fixture table = position_of("luzhanqi", "", "Fb1 4a2 3d11 / Fb12 3c9");
    assert_true(is_listed(&table, "a2-a11") && is_listed(&table, "a2-e2"));
    expect_refused(&table, "a2-b6", "unreachable");
    play_all(&table, "d11-d12 c9-c8");
    expect_refused(&table, "d12-d11", "locked");
    fixture_close(&table);

    table = position_of("luzhanqi", "", "Fb1 1a2 3e1 / Fb12 3c9");
    play_all(&table, "a2-b6");
    expect_could_be(&table, piece_seen(&table, NORTH, "b6"), "1");
    fixture_close(&table);

    table = position_of("luzhanqi", "centre_crossing=road", "Fb1 1c6 3b6 3d6 / Fb12 3c9");
    expect_moves_from(&table, "c6", "b5 c5 c7 d5");
    fixture_close(&table);
}

static void keep_event(void *context, const rd_true_event *event) {
    assert_true(rd_event_observe(event, NORTH, context));
}

static void a_rail_move_is_told_with_its_route(void **context) {
    (void)context;
    fixture table = position_of("luzhanqi", "", "Fb1 1a4 / Fb12 3c9");
    rd_event told;
    rd_action action = 0;
    const rd_listener listener = {keep_event, &told};
    assert_int_equal(rd_action_parse(table.rules, "a4-c6", &action, NULL), RD_OK);
    assert_int_equal(rd_game_play(table.game, SOUTH, action, &listener, NULL), RD_OK);
    static const char *const ROUTE[] = {"a5", "a6", "b6"};
    assert_int_equal(told.route_length, COUNT_OF(ROUTE));
    for (size_t i = 0; i < COUNT_OF(ROUTE); i++) {
        assert_string_equal(rd_rules_square(table.rules, told.route[i])->name, ROUTE[i]);
    }
    fixture_close(&table);
}

static void setups_keep_flag_mines_and_bombs_in_their_places(void **context) {
    (void)context;
    static const char *const SETUPS[][2] = {
        {"96317/5.3.5/81.37/B.2.4/6M2MB/F4M21", "the Flag may not start on a1"},
        {"96317/5.3.5/81.37/M.2.4/6B2MB/4FM21", "the Landmine may not start on a3"},
        {"B6317/5.3.5/81.37/9.2.4/6M2MB/4FM21", "the Bomb may not start on a6"},
        {"96317/53..5/81.37/B.2.4/6M2MB/4FM21", "b5 is not a square on which red sets up"},
        {"99317/5.3.5/81.37/B.2.4/6M2MB/4FM21", "the setup has 2 of Commander, and the army has 1"},
    };
    rd_rules *rules = load_rules("luzhanqi", "");
    for (size_t i = 0; i < COUNT_OF(SETUPS); i++) {
        rd_setup setup;
        rd_error err = {0};
        assert_int_equal(rd_setup_parse(rules, SOUTH, SETUPS[i][0], &setup, &err), RD_ERR_ILLEGAL);
        assert_string_equal(err.message, SETUPS[i][1]);
    }
    rd_rules_free(rules);
}

static void a_blind_attack_turns_its_target_up(void **context) {
    (void)context;
    static const char *const CASES[][2] = {
        {"5a6+ Fb1 / 4a7 Fb12", "5a7 Fb1 / Fb12"},
        {"5a6+ Fb1 / Ma7 Fb12", "Fb1 / Ma7 Fb12"},
        {"5a6+ 9a7 Fb1 / Fb12", "5a6 9a7 Fb1 / Fb12"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        fixture table = position_of("land-battle-reveal", "", CASES[i][0]);
        assert_int_equal(piece_seen(&table, SOUTH, "a7").side, RD_NONE);
        play_all(&table, "a6xa7");
        expect_board(&table, CASES[i][1]);
        assert_true(piece_seen(&table, RD_SPECTATOR, "a7").open);
        assert_int_equal(rd_game_state(table.game)->to_move, NORTH);
        fixture_close(&table);
    }
}

static void face_up_some_attacks_are_not_allowed(void **context) {
    (void)context;
    fixture table = position_of("luzhanqi-reveal", "", "5a6+ 4b11+ Fb1 / 4a7 6b6+ 5a5+ Fb12+ Me12");
    expect_refused(&table, "a6xa7", "blind-attack");
    expect_refused(&table, "a6xb6", "losing-attack");
    expect_refused(&table, "b11xb12", "guarded");
    expect_refused(&table, "b1-b2", "face-down");
    expect_refused(&table, "a6:flip", "bad-flip");
    assert_true(is_listed(&table, "a6xa5") && is_listed(&table, "a7:flip"));
    fixture_close(&table);

    table = position_of("land-battle-open", "", "4b11 Fb1 / 3e11 Fb12 Me12");
    expect_refused(&table, "b11xb12", "guarded");
    fixture_close(&table);
}

static rd_seat side_of_south(fixture *table) {
    rd_game_observe(table->game, RD_SPECTATOR, table->view);
    return rd_view_side(table->view, SOUTH);
}

static void flips_settle_who_plays_which_side(void **context) {
    (void)context;
    static const char *const PIECES = "5a2 4b2 3c2 / 5a11 4b11 3c11";
    fixture table = position_of("luzhanqi-reveal", "", PIECES);
    play_all(&table, "a11:flip a2:flip a11-a10");
    assert_int_equal(side_of_south(&table), NORTH);
    fixture_close(&table);

    table = position_of("luzhanqi-reveal", "colour_by=two-in-a-row", PIECES);
    play_all(&table, "a2:flip a11:flip b11:flip");
    assert_int_equal(side_of_south(&table), RD_NONE);
    expect_refused(&table, "a11-a10", "sides-unsettled");
    play_all(&table, "c11:flip");
    assert_int_equal(side_of_south(&table), SOUTH);
    fixture_close(&table);

    table = position_of("luzhanqi-reveal", "colour_by=two-in-a-row", "5a2 4b2 / 5a11");
    play_all(&table, "a2:flip b2:flip a11:flip");
    assert_int_equal(side_of_south(&table), NORTH);
    fixture_close(&table);
}

static void in_reconceal_a_piece_is_ordered_before_it_is_known(void **context) {
    (void)context;
    fixture table = position_of("land-battle-reconceal", "", "1a6 Me6 Fb1 / Ma7 Fb12 3c9");
    expect_could_be(&table, piece_seen(&table, SOUTH, "a6"), "1MF");
    expect_refused(&table, "a6-b2", "unreachable");
    play_all(&table, "e6-e7 c9-c8");
    expect_could_be(&table, piece_seen(&table, SOUTH, "e6"), "MF");
    expect_refused(&table, "e6-e7", "immovable");
    play_all(&table, "a6xa7 c8-c9 a7-b2");
    expect_board(&table, "1b2 Me6 Fb1 / Fb12 3c9");
    assert_false(piece_seen(&table, SOUTH, "b2").open);
    fixture_close(&table);

    table = position_of("land-battle-reconceal", "own_ranks=on", "1a6 Me6 Fb1 / Fb12 3c9");
    expect_refused(&table, "e6-e7", "immovable");
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_boards_have_their_points_and_links),
        cmocka_unit_test(the_worked_positions_have_their_moves),
        cmocka_unit_test(a_lone_piece_has_the_published_totals),
        cmocka_unit_test(perft_gives_the_published_counts),
        cmocka_unit_test(fights_have_the_worked_outcomes),
        cmocka_unit_test(games_end_as_worked),
        cmocka_unit_test(only_an_engineer_turns_on_the_rails_and_a_headquarters_locks),
        cmocka_unit_test(a_rail_move_is_told_with_its_route),
        cmocka_unit_test(setups_keep_flag_mines_and_bombs_in_their_places),
        cmocka_unit_test(a_blind_attack_turns_its_target_up),
        cmocka_unit_test(face_up_some_attacks_are_not_allowed),
        cmocka_unit_test(flips_settle_who_plays_which_side),
        cmocka_unit_test(in_reconceal_a_piece_is_ordered_before_it_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
