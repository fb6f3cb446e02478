/* Saving, resuming, damage, and what a save tells one side. */
#include <stdlib.h>
#include <string.h>

#include "campaign/campaign_testing.h"

static const char RANDOM_BOTH[] = "delegate good random targets armies skirmishes castles; "
                                  "delegate evil random targets armies skirmishes castles";

/* The campaign's phase, or in a battle the kind of its prompt. */
static const char *decision_kind(const rd_campaign *campaign) {
    const rd_campaign_state *now = rd_campaign_status(campaign);
    if (now->phase != RD_CAMPAIGN_BATTLE) {
        return now->ready == 1 ? "second army" : rd_campaign_phase_name(now->phase);
    }
    rd_view *view = NULL;
    rd_legends_prompt prompt;
    assert_int_equal(rd_view_new(rd_record_rules(rd_campaign_battle(campaign)), &view), RD_OK);
    rd_game_observe(rd_record_game(rd_campaign_battle(campaign)), RD_REFEREE, view);
    assert_true(rd_legends_view_prompt(view, &prompt));
    rd_view_free(view);
    return prompt.kind;
}

static void expect_same_save(const rd_campaign *first, const rd_campaign *second, rd_seat viewer) {
    char *saves[] = {save_of(first, viewer), save_of(second, viewer)};
    assert_string_equal(saves[0], saves[1]);
    free(saves[0]);
    free(saves[1]);
}

/* A resumed save and a copy both stand at the same decision, and go on as the original does. */
static void expect_to_resume(rd_campaign *campaign) {
    char *save = save_of(campaign, RD_REFEREE);
    rd_campaign *all[] = {campaign, campaign_of(save), NULL};
    free(save);
    assert_int_equal(rd_campaign_copy(campaign, &all[2], NULL), RD_OK);
    for (int index = 1; index < 3; index++) {
        assert_string_equal(decision_kind(all[index]), decision_kind(campaign));
        assert_int_equal(rd_campaign_status(all[index])->pending,
                         rd_campaign_status(campaign)->pending);
    }
    for (int index = 0; index < 3; index++) {
        assert_int_equal(rd_campaign_play_bot(all[index], NULL), RD_OK);
    }
    for (int index = 1; index < 3; index++) {
        expect_same_save(campaign, all[index], RD_REFEREE);
        rd_campaign_free(all[index]);
    }
}

static void a_save_resumes_at_every_kind_of_decision(void **state) {
    (void)state;
    static const char *const KINDS[] = {"target",   "armies", "second army", "circle", "empty",
                                        "exchange", "turn",   "guess",       "window", "guard",
                                        "berserk",  "scan",   "end",         "effect"};
    int wanted[COUNT_OF(KINDS)];
    int missing = 0;
    for (size_t kind = 0; kind < COUNT_OF(KINDS); kind++) {
        missing += wanted[kind] = test_rounds(1, 20);
    }
    for (uint64_t seed = 1; missing > 0; seed++) {
        assert_true(seed < 1000);
        rd_campaign *campaign = campaign_after((rd_campaign_settings){0}, RANDOM_BOTH);
        assert_int_equal(rd_campaign_seed(campaign, seed, NULL), RD_OK);
        assert_int_equal(rd_campaign_roll(campaign, NULL, NULL), RD_OK);
        while (missing > 0 && rd_campaign_status(campaign)->bots_pending &&
               rd_campaign_status(campaign)->battles < 12) {
            const char *name = decision_kind(campaign);
            size_t kind = 0;
            while (kind < COUNT_OF(KINDS) && strcmp(KINDS[kind], name) != 0) {
                kind++;
            }
            assert_true(kind < COUNT_OF(KINDS));
            if (wanted[kind] > 0) {
                wanted[kind]--;
                missing--;
                expect_to_resume(campaign);
            } else {
                assert_int_equal(rd_campaign_play_bot(campaign, NULL), RD_OK);
            }
        }
        rd_campaign_free(campaign);
    }
}

static rd_campaign *in_second_battle(const char *seed, const char *evil_army) {
    rd_campaign *campaign = campaign_after((rd_campaign_settings){0}, seed);
    add_steps(campaign, "toss good");
    decide_battle(campaign, 16, GOOD);
    add_steps(campaign, "target 8; setup good SG");
    add_steps(campaign, evil_army);
    assert_int_equal(rd_campaign_roll(campaign, NULL, NULL), RD_OK);
    return campaign;
}

static void a_debrief_is_resumed_and_steps_can_be_taken_back(void **state) {
    (void)state;
    rd_campaign *campaign = in_second_battle("seed 1", "setup evil SE");
    rd_campaign *same = in_second_battle("seed 1", "setup evil SE");
    const size_t steps = rd_campaign_step_count(campaign);
    add_steps(campaign, "resign evil; continue evil");
    char *save = save_of(campaign, RD_REFEREE);
    rd_campaign *resumed = campaign_of(save);
    assert_int_equal(rd_campaign_status(resumed)->phase, RD_CAMPAIGN_DEBRIEF);
    assert_int_equal(rd_campaign_status(resumed)->pending, 1 << GOOD);
    assert_int_equal(rd_campaign_truncate(campaign, steps, NULL), RD_OK);
    assert_int_equal(rd_campaign_status(campaign)->phase, RD_CAMPAIGN_BATTLE);
    expect_same_save(campaign, same, RD_REFEREE);
    free(save);
    rd_campaign_free(resumed);
    rd_campaign_free(same);
    rd_campaign_free(campaign);
}

static void expect_bad_save(const char *text, int line, const char *code) {
    rd_campaign *campaign = NULL;
    rd_error err = {0};
    assert_int_not_equal(rd_campaign_read(text, strlen(text), &campaign, &err), RD_OK);
    assert_null(campaign);
    assert_string_equal(err.code, code);
    if (line > 0) {
        assert_int_equal(err.line, line);
    }
}

static void a_damaged_save_is_refused_with_its_line(void **state) {
    (void)state;
    static const char *const DAMAGE[][3] = {
        {"redoubt campaign 1", "redoubt campaign 2", "newer-version"},
        {"redoubt campaign 1", "redoubt record 1", "bad-save"},
        {"turn-limit 1000", "turn-limit none", "bad-save"},
        {"| dwarf", "| dwarfs", "bad-map"},
        {"| version = 1", "| version = 7", "newer-version"},
        {"target 8", "target 9", "bad-target"},
        {"target 8", "traget 8", "bad-save"},
        {"continue good", "target 8", "wrong-phase"},
        {"setup good 1 3 7 8 43", "setup good 1 3 7 8 8", "army-duplicate"},
    };
    rd_campaign *campaign = in_second_battle("seed 1", "setup evil SE");
    char *save = save_of(campaign, RD_REFEREE);
    for (size_t index = 0; index < COUNT_OF(DAMAGE); index++) {
        char *damaged = replaced(save, DAMAGE[index][0], DAMAGE[index][1]);
        expect_bad_save(damaged, line_of(save, DAMAGE[index][0]), DAMAGE[index][2]);
        free(damaged);
    }
    /* However it is cut short, it is not taken for an earlier moment. */
    const size_t stride = (size_t)test_rounds(97, 1);
    for (size_t length = 0; length + 1 < strlen(save); length += stride) {
        rd_campaign *cut = NULL;
        assert_int_not_equal(rd_campaign_read(save, length, &cut, NULL), RD_OK);
    }
    *strstr(save, "target 8") = '\0';
    expect_bad_save(save, 0, "bad-save");
    free(save);
    rd_campaign_free(campaign);
}

static void one_sides_save_tells_nothing_of_the_others_army_or_the_seed(void **state) {
    (void)state;
    rd_campaign *campaign = in_second_battle("seed 1", "setup evil SE");
    rd_campaign *twin = in_second_battle(
        "seed 2", "setup evil 104 105 107 110 111 113 114 116 119 122 123 126 128 130 131");
    expect_same_save(campaign, twin, GOOD);
    expect_same_save(campaign, twin, RD_SPECTATOR);
    rd_setup army;
    assert_false(rd_campaign_army(campaign, GOOD, EVIL, &army));
    assert_false(rd_campaign_army(campaign, RD_SPECTATOR, EVIL, &army));
    assert_true(rd_campaign_army(campaign, EVIL, EVIL, &army));

    char *save = save_of(campaign, GOOD);
    rd_campaign *resumed = campaign_of(save);
    assert_int_equal(rd_campaign_status(resumed)->phase, RD_CAMPAIGN_ARMIES);
    assert_int_equal(rd_campaign_status(resumed)->territory, 8);
    assert_int_equal(rd_campaign_status(resumed)->held[GOOD], holding(GOOD, "16"));
    free(save);
    rd_campaign_free(resumed);
    rd_campaign_free(twin);
    rd_campaign_free(campaign);
}

static void a_keepers_false_result_does_not_unlock_the_others_army(void **state) {
    (void)state;
    rd_campaign *campaign =
        campaign_after((rd_campaign_settings){.keeper = true},
                       "toss good; target 16; setup good SG; setup evil SE; result good");
    char *save = save_of(campaign, GOOD);
    assert_non_null(strstr(save, "setup good"));
    assert_null(strstr(save, "setup evil"));
    rd_campaign_free(campaign_of(save));
    free(save);
    rd_campaign_free(campaign);
}

static const char *step_starting(const rd_campaign *campaign, const char *start) {
    size_t index = 0;
    while (strncmp(rd_campaign_step_text(campaign, index), start, strlen(start)) != 0) {
        assert_true(++index < rd_campaign_step_count(campaign));
    }
    return rd_campaign_step_text(campaign, index);
}

/* A copy has no room to spare, so its next step moves the text that it is being given. */
static void a_campaign_takes_its_own_step_again(void **state) {
    (void)state;
    rd_campaign *campaign =
        campaign_after((rd_campaign_settings){0},
                       "toss good; target 16; setup good SG; setup evil SE; chance tiles 1A 1B; "
                       "resign good; continue good; continue evil; "
                       "target 4; setup good SG; setup evil SE");
    rd_campaign *copies[2] = {NULL};
    rd_error err = {0};
    expect_ok(rd_campaign_copy(campaign, &copies[0], &err), &err);
    expect_ok(rd_campaign_add_step(copies[0], step_starting(copies[0], "chance"), &err), &err);
    expect_ok(rd_campaign_roll(copies[0], NULL, &err), &err);
    add_steps(copies[0], "pass");
    expect_ok(rd_campaign_copy(copies[0], &copies[1], &err), &err);
    expect_ok(rd_campaign_play(copies[1], GOOD, step_starting(copies[1], "pass"), &err), &err);
    rd_campaign_free(copies[1]);
    rd_campaign_free(copies[0]);
    rd_campaign_free(campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_save_resumes_at_every_kind_of_decision),
        cmocka_unit_test(a_debrief_is_resumed_and_steps_can_be_taken_back),
        cmocka_unit_test(a_damaged_save_is_refused_with_its_line),
        cmocka_unit_test(one_sides_save_tells_nothing_of_the_others_army_or_the_seed),
        cmocka_unit_test(a_keepers_false_result_does_not_unlock_the_others_army),
        cmocka_unit_test(a_campaign_takes_its_own_step_again),
    };
    return cmocka_run_group_tests(tests, load_lands, free_lands);
}
