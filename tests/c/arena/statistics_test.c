#include "arena/statistics.h"

#include "support/testing.h"

static const double TOLERANCE = 1e-4;

static void expect_interval(tally results, double mean, double low, double high) {
    const score found = score_of(results);
    assert_float_equal(found.mean, mean, TOLERANCE);
    assert_float_equal(found.low, low, TOLERANCE);
    assert_float_equal(found.high, high, TOLERANCE);
}

static void intervals_are_wilsons(void **state) {
    (void)state;
    expect_interval((tally){.wins = 81, .losses = 182}, 0.3080, 0.2553, 0.3662);
    expect_interval((tally){.wins = 10}, 1, 0.7225, 1);
    expect_interval((tally){.losses = 20}, 0, 0, 0.1611);
    expect_interval((tally){.draws = 10}, 0.5, 0.2366, 0.7634);
    expect_interval((tally){0}, 0.5, 0, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(intervals_are_wilsons)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
