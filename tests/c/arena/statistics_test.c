#include "arena/statistics.h"

#include <math.h>

#include "arena/ratings.h"
#include "arena/tally.h"
#include "support/testing.h"

enum { PAIR_SCORES = PAIR_HALF_POINTS + 1, TRIALS = 400 };

static set_sample pairs_of(int lost, int half, int even, int most, int won) {
    const int counts[PAIR_SCORES] = {lost, half, even, most, won};
    set_sample sample = {0};
    for (int half_points = 0; half_points < PAIR_SCORES; half_points++) {
        sample.sets[half_points * SAMPLE_PARTS / PAIR_HALF_POINTS] = counts[half_points];
    }
    return sample;
}

static void expect(estimate found, double value, double low, double high, double tolerance) {
    assert_true(fabs(found.value - value) < tolerance);
    assert_true(fabs(found.low - low) < tolerance);
    assert_true(fabs(found.high - high) < tolerance);
}

static void without_draws_the_interval_is_wilsons(void **state) {
    (void)state;
    expect(tally_score((tally){.wins = 81, .losses = 182}), 0.3080, 0.2553, 0.3662, 1e-4);
    expect(tally_score((tally){.wins = 10}), 1, 0.7225, 1, 1e-4);
    expect(tally_score((tally){.losses = 20}), 0, 0, 0.1611, 1e-4);
    expect(tally_score((tally){0}), 0.5, 0, 1, 1e-4);
}

/* With n sets all alike, a share z^2 / (n + z^2) of the next ones may yet be otherwise. */
static void sets_that_all_end_alike_leave_a_width(void **state) {
    (void)state;
    const set_sample drawn = pairs_of(0, 0, 5, 0, 0);
    expect(estimate_score(&drawn), 0.5, 0.2828, 0.7172, 1e-4);
    const set_sample won = pairs_of(0, 0, 0, 0, 5);
    const estimate elo = estimate_elo(estimate_score(&won));
    assert_true(isinf(elo.value) && isinf(elo.high));
    assert_float_equal(elo.low, 45.8, 0.1);
}

static void an_odd_game_counts_as_half_a_pair(void **state) {
    (void)state;
    set_sample sample = {0};
    set_sample_add(&sample, 4, 2, 2);
    set_sample_add(&sample, 0, 1, 2);
    assert_float_equal(estimate_score(&sample).value, 2.0 / 3, 1e-6);
    assert_int_equal(set_sample_pairs(&sample, 0), 0);
}

/* The counts and answers here and in the next test are those of fastchess's own tests. */
static void with_many_pairs_elo_agrees_with_fastchess(void **state) {
    (void)state;
    const set_sample few = pairs_of(34, 54, 31 + 32, 64, 75);
    expect(estimate_elo(estimate_score(&few)), 55.58, 55.58 - 27.65, 55.58 + 27.65, 1);
    const set_sample many = pairs_of(332, 433, 457 + 41, 333, 334);
    expect(estimate_elo(estimate_score(&many)), -8.64, -8.64 - 10.33, -8.64 + 10.33, 0.1);
}

static void the_likelihood_ratio_agrees_with_fastchess(void **state) {
    (void)state;
    const set_sample first = pairs_of(223, 9863, 20279 + 1000, 10037, 246);
    const sprt_state failed = sprt_judge(&(sprt){0.5, 2.5, 0.05, 0.05}, &first);
    assert_float_equal(failed.llr, -3.07, 0.005);
    assert_float_equal(failed.lower, -2.944, 0.001);
    assert_int_equal(failed.verdict, SPRT_ACCEPTS_ELO0);
    const set_sample second = pairs_of(871, 26175, 55003 + 980, 26678, 821);
    assert_float_equal(sprt_judge(&(sprt){0, 2, 0.05, 0.05}, &second).llr, -4.98, 0.005);
    const set_sample single_games = pairs_of(21184, 0, 40708, 0, 21404);
    const sprt_state open = sprt_judge(&(sprt){0.5, 2.5, 0.05, 0.1}, &single_games);
    assert_float_equal(open.llr, -1.57, 0.005);
    assert_float_equal(open.upper, log(18), 1e-6);
    assert_int_equal(open.verdict, SPRT_UNDECIDED);
}

static void add_random_pair(set_sample *sample, const double chances[PAIR_SCORES], rd_rng *rng) {
    double left = rd_rng_unit(rng);
    int half_points = 0;
    while (half_points < PAIR_HALF_POINTS && (left -= chances[half_points]) >= 0) {
        half_points++;
    }
    set_sample_add(sample, half_points, 2, 2);
}

static void intervals_of_ten_pairs_hold_the_truth(void **state) {
    (void)state;
    static const struct {
        double chances[PAIR_SCORES], mean;
    } TRUTHS[] = {
        {{0.25, 0, 0.5, 0, 0.25}, 0.5},
        {{0, 0, 0.9, 0, 0.1}, 0.55},
        {{0.1, 0, 0, 0, 0.9}, 0.9},
    };
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (size_t index = 0; index < COUNT_OF(TRUTHS); index++) {
        int held = 0;
        for (int trial = 0; trial < TRIALS; trial++) {
            set_sample sample = {0};
            for (int pair = 0; pair < 10; pair++) {
                add_random_pair(&sample, TRUTHS[index].chances, &rng);
            }
            const estimate score = estimate_score(&sample);
            held += score.low <= TRUTHS[index].mean && TRUTHS[index].mean <= score.high;
        }
        assert_in_range(held, TRIALS * 90 / 100, TRIALS);
    }
}

static int count_passes(const sprt *test, double win) {
    const double chances[] = {(1 - win) * (1 - win), 0, 2 * win * (1 - win), 0, win * win};
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    int passes = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        set_sample sample = {0};
        sprt_verdict verdict = SPRT_UNDECIDED;
        while (verdict == SPRT_UNDECIDED) {
            add_random_pair(&sample, chances, &rng);
            verdict = sprt_judge(test, &sample).verdict;
        }
        passes += verdict == SPRT_ACCEPTS_ELO1;
    }
    return passes;
}

static void the_test_errs_about_as_often_as_it_says(void **state) {
    (void)state;
    const sprt test = {.elo0 = 0, .elo1 = 70.44, .alpha = 0.05, .beta = 0.05}; /* 50% or 60%. */
    assert_in_range(count_passes(&test, 0.5), TRIALS / 100, TRIALS * 8 / 100);
    assert_in_range(count_passes(&test, 0.6), TRIALS * 92 / 100, TRIALS * 99 / 100);
}

static void rate(int bot_count, const arena_tally *firsts, estimate out[ARENA_MAX_BOTS]) {
    rd_rules *rules = load_rules("barrage", "");
    const arena_plan plan = {
        .rules = rules, .format = ARENA_ROUND_ROBIN, .bot_count = bot_count, .games = 2};
    arena_results *results = NULL;
    assert_int_equal(arena_results_new(&plan, &results, NULL), RD_OK);
    for (int index = 0; index < results->schedule.encounter_count; index++) {
        results->encounters[index][0] = firsts[index];
    }
    arena_ratings(results, bot_count, out);
    arena_results_free(results);
    rd_rules_free(rules);
}

static void ratings_fit_the_odds(void **state) {
    (void)state;
    estimate found[ARENA_MAX_BOTS];
    /* With the added draws, the odds are 3 to 1 for each step down and 9 to 1 for both. */
    const arena_tally steps = {.wins = 37, .losses = 12};
    rate(3, (arena_tally[]){steps, {.wins = 4}, steps}, found);
    assert_float_equal(found[0].value, 400 * log10(3), 1e-3);
    assert_float_equal(found[1].value, 0, 1e-3);

    /* Each of two is half the difference from the mean, whose variance is 1 / (n p q) logits. */
    rate(2, (arena_tally[]){{.wins = 10}}, found);
    const double half = 200 * log10(21);
    const double margin = 1.96 * (200 / log(10)) / sqrt(10.5 * 0.5 / 11);
    expect(found[0], half, half - margin, half + margin, 0.1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_draws_the_interval_is_wilsons),
        cmocka_unit_test(sets_that_all_end_alike_leave_a_width),
        cmocka_unit_test(an_odd_game_counts_as_half_a_pair),
        cmocka_unit_test(with_many_pairs_elo_agrees_with_fastchess),
        cmocka_unit_test(the_likelihood_ratio_agrees_with_fastchess),
        cmocka_unit_test(intervals_of_ten_pairs_hold_the_truth),
        cmocka_unit_test(the_test_errs_about_as_often_as_it_says),
        cmocka_unit_test(ratings_fit_the_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
