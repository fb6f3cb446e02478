/* The course of a campaign: turns, a keeper's entries, and what bots are handed. */
#include <stdlib.h>
#include <string.h>

#include "campaign/campaign_testing.h"

static const rd_campaign_settings USUAL = {0};
static const rd_campaign_settings KEEPER = {.keeper = true};
static const char SKIRMISH[] = "toss good; target 16; setup good SG; setup evil SE";

static void the_roles_swap_whoever_wins(void **state) {
    (void)state;
    rd_campaign *campaign = campaign_after(USUAL, "toss good");
    const rd_campaign_state *now = rd_campaign_status(campaign);
    expect_step_refused(campaign, "target 15", "bad-target");
    expect_step_refused(campaign, "target 4", "bad-target");
    expect_step_refused(campaign, "toss evil", "wrong-phase");
    assert_int_equal(rd_campaign_target(campaign, EVIL, 4, NULL), RD_ERR_ILLEGAL);
    decide_battle(campaign, 16, GOOD);
    assert_int_equal(now->attacker, EVIL);
    assert_int_equal(now->held[GOOD], holding(GOOD, "16"));
    decide_battle(campaign, 8, GOOD);
    assert_int_equal(now->attacker, GOOD);
    assert_int_equal(now->held[EVIL], holding(EVIL, "16"));
    assert_string_equal(rd_campaign_report(campaign, 2)->reason, "resignation");
    assert_string_equal(rd_campaign_report(campaign, 2)->fought, "played");
    rd_campaign_free(campaign);
}

static void a_step_out_of_place_is_refused(void **state) {
    (void)state;
    rd_campaign *campaign = campaign_after(USUAL, SKIRMISH);
    expect_step_refused(campaign, "draw agreed", "bad-save");
    expect_step_refused(campaign, "result good", "wrong-phase");
    expect_step_refused(campaign, "undo target", "nothing-to-undo");
    expect_step_refused(campaign, "target 20", "wrong-phase");
    expect_step_refused(campaign, "collection good G1", "wrong-phase");
    expect_step_refused(campaign, "seed 18446744073709551616", "bad-save");
    assert_int_not_equal(rd_campaign_add_step(campaign, "setup good SG", NULL), RD_OK);
    add_steps(campaign, "resign good; continue good");
    expect_step_refused(campaign, "continue good", "not-your-turn");
    expect_step_refused(campaign, "target 4", "wrong-phase");
    assert_non_null(rd_campaign_battle(campaign));
    add_steps(campaign, "continue evil; concede evil");
    assert_int_equal(rd_campaign_status(campaign)->winner, GOOD);
    expect_step_refused(campaign, "target 4", "wrong-phase");
    rd_campaign_free(campaign);
}

static void a_keeper_takes_results_up_to_the_victory(void **state) {
    (void)state;
    rd_campaign *campaign =
        campaign_after(KEEPER, "toss good; target 16; result good; target 11; result evil; "
                               "target 13; result good; target 12; result evil; "
                               "target 15; result good; target 8; result good; "
                               "target 14; result good; target 8; result good");
    const rd_campaign_state *now = rd_campaign_status(campaign);
    assert_int_equal(now->phase, RD_CAMPAIGN_TARGET);
    add_steps(campaign, "target 18; result good");
    assert_int_equal(now->winner, GOOD);
    assert_string_equal(now->reason, "castles");

    add_steps(campaign, "undo result");
    assert_int_equal(now->winner, RD_NONE);
    assert_int_equal(now->territory, 18);
    assert_int_equal(now->held[GOOD], holding(GOOD, "11 12 13 14 15 16"));
    add_steps(campaign, "result evil");
    assert_int_equal(now->attacker, EVIL);
    assert_int_equal(now->battles, 9);
    rd_campaign_free(campaign);
}

static void a_keeper_undoes_each_entry_in_turn(void **state) {
    (void)state;
    rd_campaign *campaign = campaign_after(KEEPER, SKIRMISH);
    const rd_campaign_state *now = rd_campaign_status(campaign);
    expect_step_refused(campaign, "resign good", "wrong-phase");
    expect_step_refused(campaign, "undo result", "nothing-to-undo");
    add_steps(campaign, "setup good 2 3 7 8 43 45 14 50 53 21 56 23 61 62 65; result good; "
                        "target 8; undo target");
    assert_int_equal(now->attacker, EVIL);
    add_steps(campaign, "target 11; undo result");
    rd_setup army;
    assert_true(rd_campaign_army(campaign, GOOD, GOOD, &army));
    assert_int_equal(army.pieces[0].rank, 2 - 1);
    assert_int_equal(now->phase, RD_CAMPAIGN_BATTLE);
    assert_int_equal(now->held[GOOD], holding(GOOD, ""));
    add_steps(campaign, "undo target");
    assert_int_equal(now->attacker, GOOD);
    assert_int_equal(now->pending, 1 << GOOD);
    expect_step_refused(campaign, "undo target", "nothing-to-undo");
    rd_campaign_free(campaign);
}

static void play_bots(rd_campaign *campaign) {
    rd_error err = {0};
    while (rd_campaign_status(campaign)->bots_pending) {
        expect_ok(rd_campaign_play_bot(campaign, &err), &err);
    }
}

static void targets_and_armies_are_handed_over_separately(void **state) {
    (void)state;
    rd_campaign *campaign = campaign_after(
        USUAL, "toss good; delegate good random armies; delegate evil random targets");
    const rd_campaign_state *now = rd_campaign_status(campaign);
    assert_int_equal(now->bots_pending, 0);
    assert_int_equal(rd_campaign_play_bot(campaign, NULL), RD_ERR_ILLEGAL);
    expect_step_refused(campaign, "delegate good random battle", "wrong-phase");
    add_steps(campaign, "target 16");
    play_bots(campaign);
    assert_int_equal(now->pending, 1 << EVIL);
    add_steps(campaign, "setup evil SE; resign evil; continue good; continue evil");
    play_bots(campaign);
    assert_int_equal(now->battle, 2);
    assert_int_equal(now->pending, 1 << EVIL);
    rd_campaign_free(campaign);
}

static void a_battle_is_handed_over_and_taken_back(void **state) {
    (void)state;
    rd_campaign *campaign = campaign_after((rd_campaign_settings){.turn_limit = 20}, SKIRMISH);
    const rd_campaign_state *now = rd_campaign_status(campaign);
    assert_int_equal(rd_campaign_roll(campaign, NULL, NULL), RD_OK);
    add_steps(campaign, "delegate good random battle; delegate evil random skirmishes");
    assert_int_equal(rd_campaign_play_bot(campaign, NULL), RD_OK);
    add_steps(campaign, "delegate good none");
    play_bots(campaign);
    assert_int_equal(now->pending, 1 << GOOD);
    add_steps(campaign, "delegate good random battle");
    play_bots(campaign);

    /* Whoever handed over only this battle gets to see how it ended. */
    assert_int_equal(now->phase, RD_CAMPAIGN_DEBRIEF);
    assert_int_equal(now->pending, 1 << GOOD);
    assert_int_equal(now->delegations[GOOD].duties, 0);
    assert_string_equal(rd_campaign_report(campaign, 1)->fought, "auto");
    assert_in_range(rd_campaign_report(campaign, 1)->turns, 1, 20);
    rd_campaign_free(campaign);
}

static void skirmishes_do_not_include_castles(void **state) {
    (void)state;
    rd_campaign *campaign = campaign_after(USUAL, "toss good");
    decide_battle(campaign, 16, GOOD);
    decide_battle(campaign, 8, GOOD);
    add_steps(campaign, "delegate good random skirmishes; delegate evil random castles; target 13");
    assert_int_equal(rd_campaign_status(campaign)->bots_pending, 1 << EVIL);
    rd_campaign_free(campaign);
}

static const char GREEDY_BOTH[] = "delegate good greedy targets armies skirmishes castles; "
                                  "delegate evil greedy targets armies skirmishes castles";

static void two_bots_stop_at_the_limit_until_a_side_is_taken_back(void **state) {
    (void)state;
    rd_campaign *campaign =
        campaign_after((rd_campaign_settings){.battle_limit = 2, .turn_limit = 4}, GREEDY_BOTH);
    const rd_campaign_state *now = rd_campaign_status(campaign);
    add_steps(campaign, "toss good");
    play_bots(campaign);
    assert_true(now->stalled);
    assert_int_equal(now->battles, 2);
    assert_int_equal(now->winner, RD_NONE);
    add_steps(campaign, "delegate good none");
    assert_int_equal(now->pending, 1 << GOOD);
    rd_campaign_free(campaign);
}

static void a_bot_heads_for_the_castle_that_wins(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 10; seed++) {
        rd_campaign *campaign = campaign_after(
            KEEPER, "toss good; target 16; result good; target 11; result evil; target 13; "
                    "result good; target 12; result evil; target 15; result good; target 8; "
                    "result good; target 14; result good; target 8; result good; "
                    "delegate good greedy targets");
        assert_int_equal(rd_campaign_seed(campaign, seed, NULL), RD_OK);
        play_bots(campaign);
        assert_int_equal(rd_campaign_status(campaign)->territory, 18);
        rd_campaign_free(campaign);
    }
}

static void campaigns_between_greedy_bots_finish(void **state) {
    (void)state;
    for (int seed = 1; seed <= test_rounds(2, 200); seed++) {
        rd_campaign *campaign = campaign_after(USUAL, GREEDY_BOTH);
        const rd_campaign_state *now = rd_campaign_status(campaign);
        add_steps(campaign, seed % 2 ? "collection good complete" : "collection good G1 G4 G6");
        assert_int_equal(rd_campaign_seed(campaign, (uint64_t)seed, NULL), RD_OK);
        assert_int_equal(rd_campaign_roll(campaign, NULL, NULL), RD_OK);
        play_bots(campaign);
        assert_int_equal(now->phase, RD_CAMPAIGN_OVER);
        assert_int_equal(rd_map_progress(lands, now->winner, now->held[now->winner]).enemy_castles,
                         3);
        rd_campaign_free(campaign);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_roles_swap_whoever_wins),
        cmocka_unit_test(a_step_out_of_place_is_refused),
        cmocka_unit_test(a_keeper_takes_results_up_to_the_victory),
        cmocka_unit_test(a_keeper_undoes_each_entry_in_turn),
        cmocka_unit_test(targets_and_armies_are_handed_over_separately),
        cmocka_unit_test(a_battle_is_handed_over_and_taken_back),
        cmocka_unit_test(skirmishes_do_not_include_castles),
        cmocka_unit_test(two_bots_stop_at_the_limit_until_a_side_is_taken_back),
        cmocka_unit_test(a_bot_heads_for_the_castle_that_wins),
        cmocka_unit_test(campaigns_between_greedy_bots_finish),
    };
    return cmocka_run_group_tests(tests, load_lands, free_lands);
}
