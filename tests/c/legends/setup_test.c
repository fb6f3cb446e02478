/* Armies, the opening, and the battles of a campaign. */
#include <string.h>

#include "core/text.h"
#include "legends/army_problems.h"
#include "legends/script.h"

static const char *const skirmish = "legends-skirmish";

static rd_setup list_of(const rd_rules *rules, const char *ids) {
    rd_setup list = {0};
    for (span rest = span_of(ids), word; span_next_word(&rest, &word); list.count++) {
        int id = 0;
        assert_true(span_to_int(word, 1, rd_rules_describe(rules)->ranks, &id));
        list.pieces[list.count].square = RD_NONE;
        list.pieces[list.count].rank = (rd_rank)(id - 1);
    }
    return list;
}

static void expect_army(const char *game, const char *settings, const char *text,
                        const char *code) {
    rd_rules *rules = load_rules(game, settings);
    rd_setup list;
    rd_error err = {0};
    rd_setup_parse(rules, RD_LEGENDS_GOOD, text, &list, &err);
    assert_string_equal(err.code, code);
    rd_rules_free(rules);
}

static void ready_armies_use_the_roster(void **state) {
    (void)state;
    rd_rules *rules = load_rules("legends", "");
    assert_int_equal(rd_legends_army_count(rules), 12);
    assert_int_equal(rd_legends_tile_count(rules), 28);
    rd_rank_set used = {{0}};
    for (int i = 0; i < rd_legends_army_count(rules); i++) {
        const rd_legends_army *army = rd_legends_army_at(rules, i);
        assert_int_equal(army->usual, !strcmp(army->name, "G4") || !strcmp(army->name, "E5"));
        char text[RD_SETUP_TEXT_SIZE];
        rd_setup again;
        rd_setup_format(rules, army->side, &army->list, text);
        assert_int_equal(rd_setup_parse(rules, army->side, text, &again, NULL), RD_OK);
        for (int piece = 0; piece < again.count; piece++) {
            rd_rank_set_add(&used, again.pieces[piece].rank);
        }
    }
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        assert_int_equal(rd_rank_set_has(&used, (rd_rank)rank), rank + 1 != 162);
    }
    rd_rules_free(rules);
}

static void an_army_is_refused_by_the_rule_that_it_breaks(void **state) {
    (void)state;
    expect_army(skirmish, "", "sg", "");
    expect_army(skirmish, "", "#1, #3,7 8 43 45 14 50 53 21 56 23 61 62\r\n65", "");
    expect_army(skirmish, "", "1 3 74 8 43 45 14 50 53 21 56 23 61 62 65", "army-ranged");
    expect_army(skirmish, "", "1 3 7 8 8 45 14 50 53 21 56 23 61 62 65", "army-duplicate");
    expect_army(skirmish, "", "1 3 7 8 43 45 14 50 53 21 56 23 61 62 65 13", "army-size");
    expect_army(skirmish, "", "1 3 7 8 43 45 14 50 53 21 56 23 33 62 65", "army-slot");
    expect_army(skirmish, "", "SE", "army-side");
    expect_army(skirmish, "", "1 205", "unknown-name");
    expect_army(skirmish, "banned=43", "SG", "army-banned");
    expect_army("legends", "battle=castle attacker=evil castle=34", "G4", "army-castle");
    expect_army("legends", "battle=castle attacker=evil castle=33,34", "G4", "");
    expect_army("legends", "battle=castle attacker=good", "G4", "");
    expect_army("legends", "",
                "1 3 5 5 5 8 8 8 11 11 11 14 14 14 17 17 17 20 20 20 23 23 23 61 31 31 31 31 31 33",
                "");
}

static void every_problem_is_listed(void **state) {
    (void)state;
    rd_rules *rules = load_rules(skirmish, "");
    const rd_setup list = list_of(rules, "1 2 3 74 8 8 45 14 50 53 21 56 23 62 65 130");
    lg_problem problems[LG_MAX_PROBLEMS];
    const char *const codes[] = {"army-duplicate", "army-side",   "army-slot",
                                 "army-slot",      "army-ranged", "army-size"};
    assert_int_equal(lg_army_problems(rules, 0, &list, problems), COUNT_OF(codes));
    for (size_t i = 0; i < COUNT_OF(codes); i++) {
        assert_string_equal(problems[i].code, codes[i]);
    }
    assert_true(problems[2].slot == 10 && problems[2].have == 2 && problems[2].most == 1);
    assert_true(problems[3].slot == 1 && problems[3].have == 0 && problems[3].least == 1);
    rd_rules_free(rules);
}

static void filling_keeps_to_the_collection(void **state) {
    (void)state;
    rd_rules *rules = load_rules(skirmish, "");
    /* The only 8 has vision, so neither archer can be taken. */
    const rd_setup owned = list_of(rules, "1 3 74 8 43 45 14 17 50 53 21 56 23 57 61 62 65");
    uint8_t copies[RD_MAX_RANKS] = {0};
    for (int i = 0; i < owned.count; i++) {
        copies[owned.pieces[i].rank] = 1;
    }
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (int round = 0; round < 20; round++) {
        rd_setup list = list_of(rules, "43");
        char text[RD_SETUP_TEXT_SIZE];
        assert_true(rd_legends_army_fill(rules, 0, copies, &rng, &list));
        rd_setup_format(rules, 0, &list, text);
        assert_string_equal(text, "1 3 74 8 43 45 50 53 21 56 23 57 61 62 65");
    }
    rd_setup list = list_of(rules, "14");
    assert_false(rd_legends_army_fill(rules, 0, copies, &rng, &list));
    assert_int_equal(list.count, 1);
    rd_rules_free(rules);
}

static fixture enlisted(const char *game, const char *settings, const char *good,
                        const char *evil) {
    fixture table = fixture_of(load_rules(game, settings));
    for (rd_seat seat = 0; seat < 2; seat++) {
        rd_setup list;
        rd_error err = {0};
        expect_ok(rd_setup_parse(table.rules, seat, seat ? evil : good, &list, &err), &err);
        expect_ok(rd_game_set_up(table.game, seat, &list, NULL, &err), &err);
    }
    return table;
}

static void roll_on(fixture *table, uint64_t seed) {
    rd_rng rng;
    rd_rng_seed(&rng, seed);
    advance_to_play(table->game, &rng);
}

static int squares_of(fixture *table, const char *terrain) {
    rd_game_observe(table->game, RD_SPECTATOR, table->view);
    int count = 0;
    for (int square = 0; square < rd_rules_describe(table->rules)->squares; square++) {
        count += strcmp(terrain, "shore") == 0
                     ? rd_legends_view_shore(table->view, (rd_square)square)
                     : strcmp(rd_view_terrain(table->view, (rd_square)square), terrain) == 0;
    }
    return count;
}

static const char *terrain_at(fixture *table, const char *square) {
    rd_game_observe(table->game, RD_SPECTATOR, table->view);
    return rd_view_terrain(table->view, rd_rules_find_square(table->rules, square));
}

static void opening_runs_in_order(void **state) {
    (void)state;
    static event_log log;
    fixture table = enlisted("legends", "", "G4", "E5");
    assert_string_equal(terrain_at(&table, "a1"), "unknown");
    assert_int_equal(rd_game_chance(table.game, "first good", NULL, NULL), RD_ERR_SYNTAX);
    assert_int_equal(rd_game_chance(table.game, "tiles 1A 1A 1B 1C", NULL, NULL), RD_ERR_ILLEGAL);
    assert_int_equal(rd_game_chance(table.game, "tiles 1A+1 2A 1C 1B", NULL, NULL), RD_OK);
    /* 1A is DMMT MMMW FFMM TPSM; a clockwise turn brings its left column to the top. */
    assert_string_equal(terrain_at(&table, "a8"), "town");
    assert_string_equal(terrain_at(&table, "d8"), "desert");
    assert_string_equal(terrain_at(&table, "c5"), "water");
    assert_int_equal(rd_game_chance(table.game, "first evil", NULL, NULL), RD_OK);
    assert_int_equal(rd_game_chance(table.game, "1@a1 / 103@a8", NULL, NULL), RD_ERR_ILLEGAL);
    roll_on(&table, 1);
    const rd_rank first = piece_seen(&table, 1, "a8").rank;
    run_script(&table,
               "ask=exchange/1 options=436 !swap:a1-b1 !swap:a8-c5 swap:b8-a8 b8~ ask=exchange/1 "
               "swap:a7-b7 ask=exchange/0 pass ask=turn/1",
               &log);
    assert_int_equal(piece_seen(&table, 1, "b8").rank, first);
    assert_int_equal(piece_seen(&table, 0, "b8").rank, RD_NONE);
    assert_int_equal(rd_view_piece_count(table.view), 60);
    fixture_close(&table);
}

static void players_bring_tiles(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 8; seed++) {
        fixture table = enlisted("legends", "good_tiles=1A,1B tile_pool=1A,2A,2B,2C", "G4", "E5");
        roll_on(&table, seed);
        rd_game_observe(table.game, RD_SPECTATOR, table.view);
        rd_legends_status status;
        rd_legends_view_status(table.view, &status);
        assert_int_equal(status.tiles[2].tile + status.tiles[3].tile, 1);
        assert_int_not_equal(status.tiles[0].tile, status.tiles[1].tile);
        assert_true(status.tiles[0].tile != 1 && status.tiles[0].tile < 7);
        fixture_close(&table);
    }
}

static void a_stuck_layout_is_flagged(void **state) {
    (void)state;
    /* Water and stationary Magic make up Good's front row. */
    fixture table = enlisted(skirmish, "tiles=1B,7D first=good",
                             "35 37 41 43 46 49 52 53 55 59 61 47 28 29 30", "SE");
    assert_int_equal(rd_game_chance(table.game, "tiles 1B 7D", NULL, NULL), RD_OK);
    rd_error err = {0};
    expect_ok(
        rd_game_chance(table.game,
                       "28@a4 29@b4 30@c4 53@a3 37@b3 41@c3 43@d3 46@a2 49@b2 52@c2 35@d2 55@a1 "
                       "59@b1 61@c1 47@d1 / 103@a5 139@b5 142@c5 110@d5 144@a6 115@c6 117@d6 "
                       "151@a7 155@b7 124@c7 191@d7 125@a8 163@b8 132@c8 165@d8",
                       NULL, &err),
        &err);
    rd_legends_prompt prompt;
    rd_game_observe(table.game, 0, table.view);
    assert_true(rd_legends_view_prompt(table.view, &prompt) && prompt.stuck);
    play_all(&table, "swap:a4-b3");
    rd_game_observe(table.game, 0, table.view);
    assert_true(rd_legends_view_prompt(table.view, &prompt) && !prompt.stuck && prompt.left == 1);
    fixture_close(&table);
}

static void a_circle_replaces_the_named_terrain(void **state) {
    (void)state;
    static event_log log;
    const char *settings = "attacker=good circle=marsh tiles=1C,7A";
    fixture table = enlisted(skirmish, settings, "SG", "SE");
    run_script(&table, "ask=circle/1 options=7 terrain:forest", &log);
    roll_on(&table, 1);
    assert_int_equal(squares_of(&table, "marsh"), 22);
    assert_int_equal(squares_of(&table, "forest"), 0);
    rd_legends_sum sum;
    const rd_legends_fighter tiera = {RD_NONE, 36, rd_rules_find_square(table.rules, "a8")};
    rd_legends_strength(table.view, &tiera, NULL, &sum);
    assert_int_equal(sum.total, 4);
    assert_string_equal(sum.parts[1].source, "marsh");
    run_script(&table, "ask=exchange/0", &log);
    fixture_close(&table);

    table = enlisted(skirmish, settings, "SG", "SE");
    play_all(&table, "terrain:water");
    roll_on(&table, 1);
    assert_int_equal(squares_of(&table, "marsh"), 6);
    assert_int_equal(squares_of(&table, "water") + squares_of(&table, "shore"), 0);
    assert_int_equal(rd_view_piece_count(table.view), 30);
    run_script(&table, "d6=- b2=-", &log);
    fixture_close(&table);
}

static void attacker_leaves_a_square(void **state) {
    (void)state;
    static event_log log;
    fixture table =
        enlisted("legends", "battle=castle attacker=evil tiles=1B,2A,1C,1A", "G4", "E5");
    roll_on(&table, 1);
    run_script(&table, "ask=empty/1 options=30 !empty:b6 !empty:a1 empty:c5", &log);
    roll_on(&table, 1);
    run_script(&table, "c5=- ask=exchange/1 !swap:a5-c5 pass pass ask=turn/1", &log);
    assert_int_equal(rd_view_piece_count(table.view), 59);
    fixture_close(&table);
}

static void a_castle_battle_is_lost_with_the_castle_or_the_command(void **state) {
    (void)state;
    const char *siege = "battle=castle attacker=evil";
    expect_script("legends", siege, "34@a1 7@d4 45@a3 / 103@d5 108@h8", "d5-d4 . ask=turn/0");
    expect_script("legends", siege, "34@a1 1@d4 / 108@d5 109@f4 150@a8",
                  "d5-d4 . d4-e4 f4-e4 end=0/command-lost");
    expect_script("legends", siege, "34@a1 1@d4 / 108@a2", "a2-a1 end=1/objective-captured");
    expect_script("legends", siege, "34@a1 108@b1 1@d4 / 112@b2 109@c1 150@h8",
                  "b2:act end=0/tie-break");
    expect_script("legends", "battle=castle attacker=evil turn_limit=1", "34@a1 / 108@h8",
                  "h8-g8 end=0/turn-limit");
}

static void the_woodland_tower_names_a_command_value_once(void **state) {
    (void)state;
    expect_script("legends", "battle=castle attacker=evil first=good",
                  "33@a1 7@d4 / 105@a8 108@b8+ 109@c8 107@d8",
                  "!a1:act a1:once ask=effect/0 options=2 ?value:9 value:8 ask=effect/1 options=2 "
                  "!pick:b8 pick:d8 d8+ c8~ . a8-a7 !a1:once=power-spent");
}

static void a_skirmish_is_lost_with_the_command_or_on_the_tie_break(void **state) {
    (void)state;
    const char *last = "7@a4 8@a1 17@b1 62@c1 65@d1 / 108@a5 113@a8 124@b8 125@c8";
    expect_script(skirmish, "attacker=good", last, "a4-a5 end=1/tie-break");
    expect_script(skirmish, "attacker=evil", last, "a5-a4 end=0/tie-break");
    expect_script(skirmish, "attacker=good",
                  "7@a4 8@a1 17@b1 62@c1 65@d1 61@a2 / 108@a5 113@a8 124@b8 125@c8",
                  "a4-a5 end=0/tie-break");
    expect_script(skirmish, "first=evil", "57@a4 7@b3 / 192@a5 108@a8",
                  "a5-a4 pass pick:b3 end=1/command-lost");
    expect_script(skirmish, "", "39@a1 83@a4 / 108@a8", "a4-a5:again:a1 end=1/command-lost");
    expect_script(skirmish, "quiet_limit=1", "1@a1 / 108@a8", "a1-a2 end=0/quiet-limit");
    expect_script(skirmish, "quiet_limit=1", "7@a1 / 108@a8", "a1-a2 end=1/quiet-limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ready_armies_use_the_roster),
        cmocka_unit_test(an_army_is_refused_by_the_rule_that_it_breaks),
        cmocka_unit_test(every_problem_is_listed),
        cmocka_unit_test(filling_keeps_to_the_collection),
        cmocka_unit_test(opening_runs_in_order),
        cmocka_unit_test(players_bring_tiles),
        cmocka_unit_test(a_stuck_layout_is_flagged),
        cmocka_unit_test(a_circle_replaces_the_named_terrain),
        cmocka_unit_test(attacker_leaves_a_square),
        cmocka_unit_test(a_castle_battle_is_lost_with_the_castle_or_the_command),
        cmocka_unit_test(the_woodland_tower_names_a_command_value_once),
        cmocka_unit_test(a_skirmish_is_lost_with_the_command_or_on_the_tie_break),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
