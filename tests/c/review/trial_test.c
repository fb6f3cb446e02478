#include "review/trial.h"
#include "support/testing.h"
#include "support/variants.h"

enum { GAMES = 16 };

static trial_findings try_setup(const rd_rules *rules, const char *text) {
    trial_terms terms = {.rules = rules, .bot = "greedy", .seed = 1};
    trial_findings findings = {0};
    rd_error err = {0};
    expect_ok(rd_setup_parse(rules, 0, text, &terms.setup, &err), &err);
    for (int game = 0; game < GAMES; game++) {
        expect_ok(trial_play(&terms, &findings, &err), &err);
    }
    assert_int_equal(trial_games(&findings), GAMES);
    return findings;
}

static void every_route_of_a_defeat_ends_on_the_flag(void **context) {
    (void)context;
    rd_rules *rules = load_rules("barrage", "");
    const trial_findings found = try_setup(rules, "....F...../........../........../BM9S322...");
    const rd_square flag = rd_rules_find_square(rules, "e4");
    int entries = 0;
    int takers = 0;
    for (int i = 0; i < RD_MAX_SQUARES; i++) {
        entries += found.entries[i];
        takers += found.takers[i];
    }
    assert_true(found.results.losses > 0 && found.results.wins > 0);
    assert_string_equal(found.defeats[0].reason, "objective-captured");
    assert_int_equal(found.routes[flag], found.defeats[0].count);
    assert_int_equal(entries, found.defeats[0].count);
    assert_int_equal(takers, found.defeats[0].count);
    rd_rules_free(rules);
}

static void every_setup_can_be_tried(void **context) {
    const test_variant *tested = *context;
    rd_rules *rules = load_rules(tested->name, tested->settings);
    trial_terms terms = {.rules = rules, .bot = "random", .seat = 1, .seed = 1};
    trial_findings found = {0};
    rd_error err = {0};
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    const int games = rd_rules_describe(rules)->has_setup ? test_rounds(1, GAMES) : 0;
    for (int game = 0; game < games; game++) {
        rd_setup_random(rules, terms.seat, &rng, &terms.setup);
        expect_ok(trial_play(&terms, &found, &err), &err);
    }
    assert_int_equal(trial_games(&found), games);
    for (int i = 0; i < terms.setup.count; i++) {
        assert_in_range(found.fell[i], 0, games);
    }
    rd_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_route_of_a_defeat_ends_on_the_flag),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) +
           run_on_every_variant(every_setup_can_be_tried);
}
