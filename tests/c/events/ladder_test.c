#include "events/ladder.h"

#include <math.h>

#include "events/playing.h"

enum { WEEK = 7 * 24 * 60 * 60 };

static void expect_near(double value, double expected, double tolerance) {
    if (!(fabs(value - expected) <= tolerance)) {
        fail_msg("%f is not %f", value, expected);
    }
}

/* The paper rounds as it goes, so its 1464.06 is 1464.05 when nothing is rounded. */
static void glicko_matches_the_published_example(void **state) {
    (void)state;
    const glicko_game games[] = {{{1400, 30, 0}, 1}, {{1550, 100, 0}, 0}, {{1700, 300, 0}, 0}};
    const glicko after = glicko_update((glicko){1500, 200, 0.06}, games, 3);
    expect_near(after.rating, 1464.06, 0.01);
    expect_near(after.deviation, 151.52, 0.01);
    expect_near(after.volatility, 0.059995, 0.000005); /* 0.05999, cut short. */
}

static void rest_widens_a_deviation_up_to_a_newcomers(void **state) {
    (void)state;
    expect_near(glicko_rest((glicko){1500, 200, 0.06}, 1).deviation, 200.2714, 0.001);
    expect_near(glicko_rest((glicko){1500, 200, 0.06}, 5000).deviation, 350, 0.001);
}

static ladder_game game_of(const char *game, int64_t finished, unsigned scorers) {
    return (ladder_game){.finished = finished,
                         .shape = meet_of(MEET_SWISS, game, 0).shape,
                         .members = {0, 1, 2, 3},
                         .result = {RESULT_PLAYED, (uint8_t)scorers}};
}

static void games_count_in_the_order_played_and_forfeits_not_at_all(void **state) {
    (void)state;
    ladder_game games[] = {game_of("generals", 30, SECOND_WINS),
                           game_of("generals", 20, FIRST_WINS),
                           game_of("generals", 10, SECOND_WINS)};
    games[2].result.kind = RESULT_FORFEIT;
    ladder_rung rungs[2];
    ladder_rate(games, 3, 30, rungs, 2);
    expect_near(rungs[0].skill.rating - rungs[0].last_change, 1662.31, 0.01);
    assert_true(rungs[1].skill.rating > 1500); /* The later win counts for more. */
    assert_int_equal(rungs[0].losses, 1);

    const double fresh = rungs[0].skill.deviation;
    ladder_rate(games, 3, 30 + (10 * WEEK), rungs, 2);
    assert_true(rungs[0].skill.deviation > fresh + 1);
}

static void an_even_score_against_a_bot_earns_its_rating(void **state) {
    (void)state;
    enum { GAMES = 200 };
    ladder_game games[GAMES];
    for (int i = 0; i < GAMES; i++) {
        games[i] = i == 0 ? game_of("generals", 1, 0) : games[0];
        games[i].members[1] = NOBODY;
        games[i].bot_ratings[1] = 1900;
        games[i].result.scorers = i % 2 ? FIRST_WINS : SECOND_WINS;
    }
    ladder_rung rung;
    ladder_rate(games, GAMES, 1, &rung, 1);
    expect_near(rung.skill.rating, 1900, 10);
    assert_true(rung.skill.deviation < LADDER_PROVISIONAL_DEVIATION);
}

static void partners_move_together_and_a_lone_winner_beats_three(void **state) {
    (void)state;
    ladder_rung rungs[4];
    ladder_game game = game_of("luzhanqi-4", 1, FIRST_WINS);
    ladder_rate(&game, 1, 1, rungs, 4);
    for (int seat = 0; seat < 4; seat++) {
        expect_near(rungs[seat].last_change, seat % 2 ? -162.31 : 162.31, 0.01);
    }
    game = game_of("ultimate-solo", 1, FIRST_WINS);
    ladder_rate(&game, 1, 1, rungs, 4);
    assert_true(rungs[0].last_change > 290);
    expect_near(rungs[3].last_change, -162.31, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glicko_matches_the_published_example),
        cmocka_unit_test(rest_widens_a_deviation_up_to_a_newcomers),
        cmocka_unit_test(games_count_in_the_order_played_and_forfeits_not_at_all),
        cmocka_unit_test(an_even_score_against_a_bot_earns_its_rating),
        cmocka_unit_test(partners_move_together_and_a_lone_winner_beats_three),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
