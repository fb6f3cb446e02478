/* Battles under the rules that a campaign gives them. */
#include <stdlib.h>
#include <string.h>

#include "campaign/briefing.h"
#include "campaign/campaign_testing.h"

/* The attacker wins its way along the route, while the other side fails at `elsewhere`, and then
 * names the last territory. */
static rd_campaign *marching(rd_seat attacker, const int *route, int elsewhere) {
    rd_campaign *campaign =
        campaign_after((rd_campaign_settings){0}, attacker == GOOD ? "toss good" : "toss evil");
    for (; route[1]; route++) {
        decide_battle(campaign, route[0], attacker);
        decide_battle(campaign, elsewhere, attacker);
    }
    assert_int_equal(rd_campaign_target(campaign, attacker, route[0], NULL), RD_OK);
    return campaign;
}

static rd_view *look(const rd_campaign *campaign, rd_seat viewer) {
    const rd_record *battle = rd_campaign_battle(campaign);
    rd_view *view = NULL;
    assert_int_equal(rd_view_new(rd_record_rules(battle), &view), RD_OK);
    rd_game_observe(rd_record_game(battle), viewer, view);
    return view;
}

static int count_terrain(const rd_view *view, const char *terrain) {
    int count = 0;
    for (int square = 0; square < rd_rules_describe(rd_view_rules(view))->squares; square++) {
        count += strcmp(rd_view_terrain(view, (rd_square)square), terrain) == 0;
    }
    return count;
}

static rd_campaign *at_barrow_fen(const char *named) {
    rd_campaign *campaign = marching(GOOD, (const int[]){23, 22, 0}, 4);
    add_steps(campaign, "setup evil SE; setup good SG");
    assert_int_equal(rd_campaign_status(campaign)->pending, 1 << EVIL);
    add_steps(campaign, named);
    add_steps(campaign, "chance tiles 1C 7A");
    assert_int_equal(rd_campaign_roll(campaign, NULL, NULL), RD_OK);
    assert_int_equal(rd_campaign_status(campaign)->pending, 1 << GOOD);
    return campaign;
}

static void the_defender_names_the_terrain_that_the_circle_replaces(void **state) {
    (void)state;
    rd_campaign *campaign = at_barrow_fen("terrain:forest");
    rd_view *view = look(campaign, GOOD);
    assert_int_equal(count_terrain(view, "marsh"), 22);
    assert_int_equal(count_terrain(view, "forest"), 0);
    const rd_legends_fighter tiera = {RD_NONE, 37 - 1,
                                      rd_rules_find_square(rd_view_rules(view), "a8")};
    rd_legends_sum sum;
    rd_legends_strength(view, &tiera, NULL, &sum);
    assert_int_equal(sum.total, 4);
    rd_view_free(view);
    rd_campaign_free(campaign);
}

static void named_water_is_empty_land_with_no_shore(void **state) {
    (void)state;
    rd_campaign *campaign = at_barrow_fen("terrain:water");
    rd_view *view = look(campaign, GOOD);
    assert_int_equal(count_terrain(view, "marsh"), 6);
    assert_int_equal(count_terrain(view, "water"), 0);
    int pieces = 0;
    for (rd_square square = 0; square < 32; square++) {
        pieces += rd_view_piece_at(view, square) != RD_NONE;
        assert_false(rd_legends_view_shore(view, square));
    }
    assert_int_equal(pieces, 30);
    rd_view_free(view);
    rd_campaign_free(campaign);
}

/* A position under the rules of the campaign's battle. It frees the campaign. */
static fixture position(rd_campaign *campaign, const char *pieces) {
    battle_recipe recipe;
    const char *settings[BATTLE_SETTINGS];
    campaign_recipe(campaign, &recipe);
    rd_campaign_free(campaign);
    for (int index = 0; index < recipe.count; index++) {
        settings[index] = recipe.settings[index];
    }
    rd_rules *rules = NULL;
    rd_error err = {0};
    expect_ok(rd_rules_load(recipe.game, settings, (size_t)recipe.count, &rules, &err), &err);
    fixture table = fixture_of(rules);
    expect_ok(rd_game_place(table.game, pieces, &err), &err);
    return table;
}

static void play_and_pass(fixture *table, const char *move) {
    play_all(table, move);
    while (is_listed(table, "pass")) {
        play_all(table, "pass");
    }
}

static void only_the_attackers_command_counts_at_a_castle(void **state) {
    (void)state;
    fixture table = position(marching(EVIL, (const int[]){4, 1, 0}, 20),
                             "34@a1 7@d4 62@c4 62@e4 21@g1 / 103@d5 109@e5 128@h8");
    static const char *const MOVES[] = {"d5-d4", "g1-g2", "d4-c4", "g2-g3", "e5-e4"};
    for (size_t index = 0; index < COUNT_OF(MOVES); index++) {
        assert_int_equal(rd_game_state(table.game)->phase, RD_PHASE_PLAY);
        play_and_pass(&table, MOVES[index]);
    }
    expect_end(&table, GOOD, "command-lost");
    fixture_close(&table);
}

static void the_attacker_of_a_castle_leaves_a_square_empty(void **state) {
    (void)state;
    rd_campaign *campaign = marching(EVIL, (const int[]){4, 1, 0}, 20);
    add_steps(campaign, "setup good T1; setup evil E5; terrain:mountain; "
                        "chance tiles 1B 2A 1C 1A; empty:a8");
    assert_int_equal(rd_campaign_roll(campaign, NULL, NULL), RD_OK);
    rd_view *view = look(campaign, RD_SPECTATOR);
    assert_int_equal(rd_view_piece_count(view), 29 + 30);
    assert_int_equal(rd_view_piece_at(view, rd_rules_find_square(rd_view_rules(view), "a8")),
                     RD_NONE);
    assert_int_equal(rd_view_state(view)->to_move, EVIL);
    rd_view_free(view);
    rd_campaign_free(campaign);
}

static void expect_skirmish_end(rd_seat attacker, const char *pieces, const char *move,
                                const char *then, rd_seat winner, const char *reason) {
    fixture table = position(marching(attacker, (const int[]){attacker ? 4 : 16, 0}, 0), pieces);
    play_and_pass(&table, move);
    play_all(&table, then);
    expect_end(&table, winner, reason);
    fixture_close(&table);
}

static void a_tie_goes_to_the_defender(void **state) {
    (void)state;
    expect_skirmish_end(GOOD, "7@d4 43@a1 18@b1 62@c1 63@d1 / 108@d5 113@a8 124@b8 126@c8", "d4-d5",
                        "", EVIL, "tie-break");
    expect_skirmish_end(GOOD, "7@d4 43@a1 18@b1 62@c1 63@d1 61@a2 / 108@d5 113@a8 124@b8 126@c8",
                        "d4-d5", "", GOOD, "tie-break");
}

static void command_is_lost_by_any_cause(void **state) {
    (void)state;
    expect_skirmish_end(EVIL, "57@a4 7@b3 21@d1 / 192@a5 103@d8", "a5-a4", "pick:b3", EVIL,
                        "command-lost");
    expect_skirmish_end(GOOD, "39@c1 21@a1 / 103@d8", "a1-a2:again:c1", "", EVIL, "command-lost");
}

static void the_woodland_tower_has_a_command_piece_revealed_once(void **state) {
    (void)state;
    fixture table = position(marching(EVIL, (const int[]){4, 3, 2, 0}, 20),
                             "33@a1 21@g1 / 105@a8 107@c8+ 108@d8 109@e8 128@g5");
    play_and_pass(&table, "g5-g6");
    play_all(&table, "a1:once");
    assert_true(is_listed(&table, "value:9") && !is_listed(&table, "value:10"));
    play_all(&table, "value:8");
    assert_true(is_listed(&table, "pick:d8") && !is_listed(&table, "pick:c8"));
    play_and_pass(&table, "pick:e8");
    assert_int_equal(piece_seen(&table, GOOD, "e8").rank, 109 - 1);
    play_and_pass(&table, "g6-f6");
    assert_true(is_listed(&table, "g1-g2") && !is_listed(&table, "a1:once"));
    fixture_close(&table);
}

static void the_sheet_tells_each_special_rule(void **state) {
    (void)state;
    rd_campaign *campaign = marching(EVIL, (const int[]){4, 3, 2, 0}, 20);
    add_steps(campaign, "collection good G1; collection evil 103-125");
    static const char *const CODES[] = {"castle-board",   "circle",         "empty-square",
                                        "attacker-first", "castle-command", "castle-victory",
                                        "tie-break",      "short-quota",    "borrowed"};
    campaign_notice rules[CAMPAIGN_MAX_RULES];
    assert_int_equal(campaign_special_rules(campaign, rules), COUNT_OF(CODES));
    for (size_t index = 0; index < COUNT_OF(CODES); index++) {
        assert_string_equal(rules[index].code, CODES[index]);
        assert_true(strlen(rules[index].message) < RD_MESSAGE_SIZE - 1);
    }
    rd_campaign_free(campaign);
}

static void tiles_come_from_both_collections(void **state) {
    (void)state;
    rd_campaign *campaign =
        campaign_after((rd_campaign_settings){0},
                       "collection good 1-102 1A 1B; collection evil 103-204 2A 2B; toss good; "
                       "target 16; setup good SG; setup evil SE");
    rd_error err = {0};
    assert_int_not_equal(rd_campaign_add_step(campaign, "chance tiles 1A 3A", &err), RD_OK);
    add_steps(campaign, "chance tiles 1A 2B");
    rd_campaign_free(campaign);
}

static void a_battles_rules_know_the_bans(void **state) {
    (void)state;
    rd_campaign *campaign = marching(EVIL, (const int[]){4, 1, 3, 0}, 20);
    const rd_legends_shape *shape =
        rd_legends_army_shape(rd_record_rules(rd_campaign_battle(campaign)), GOOD);
    assert_false(rd_rank_set_has(&shape->allowed, 3 - 1));
    assert_true(rd_rank_set_has(&shape->allowed, 4 - 1));
    expect_step_refused(campaign, "setup good SG", "army-race-ban");
    rd_campaign_free(campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_defender_names_the_terrain_that_the_circle_replaces),
        cmocka_unit_test(named_water_is_empty_land_with_no_shore),
        cmocka_unit_test(only_the_attackers_command_counts_at_a_castle),
        cmocka_unit_test(the_attacker_of_a_castle_leaves_a_square_empty),
        cmocka_unit_test(a_tie_goes_to_the_defender),
        cmocka_unit_test(command_is_lost_by_any_cause),
        cmocka_unit_test(the_woodland_tower_has_a_command_piece_revealed_once),
        cmocka_unit_test(the_sheet_tells_each_special_rule),
        cmocka_unit_test(tiles_come_from_both_collections),
        cmocka_unit_test(a_battles_rules_know_the_bans),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
