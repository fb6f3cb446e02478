/* The clocks' arithmetic, with the time passed in. */
#include "support/testing.h"

#include "server/tables/clock_json.h"

#define SECONDS(count) ((int64_t)(count)*1000)
#define MINUTES(count) (SECONDS(count) * 60)

static void turn_to(game_clock *clock, rd_seat seat, int ply, int64_t now) {
    clock_follow(clock, (clock_position){STAGE_PLAY, seat, ply}, now);
}

/* Seat 0 is to move, from time 0. */
static game_clock started(const char *text, int skips) {
    json_t *request = json_loads(text, 0, NULL);
    time_control control;
    fault why = {0};
    expect_ok(time_control_from_request(request, skips, &control, &why), &why.cause);
    json_decref(request);
    game_clock clock = clock_new(control);
    turn_to(&clock, 0, 0, 0);
    return clock;
}

static const char increment[] = "{\"kind\": \"increment\", \"seconds\": 60, \"extra\": 5}";
static const char delay[] = "{\"kind\": \"delay\", \"seconds\": 900, \"extra\": 3}";
static const char tournament[] = "{\"kind\": \"tournament\"}";

static void an_increment_is_earned_by_moving(void **state) {
    (void)state;
    game_clock clock = started(increment, 0);
    turn_to(&clock, 0, 0, SECONDS(1));
    turn_to(&clock, 1, 1, SECONDS(2));
    assert_int_equal(clock_read(&clock, SECONDS(12)).banks[0], SECONDS(63));
    assert_int_equal(clock_read(&clock, SECONDS(12)).banks[1], SECONDS(50));
    assert_int_equal(clock_expire(&clock, SECONDS(62) - 1), LAPSE_NONE);
    assert_int_equal(clock_expire(&clock, SECONDS(62)), LAPSE_LOSS);
}

static void a_delay_is_free_but_never_saved(void **state) {
    (void)state;
    game_clock clock = started(delay, 0);
    assert_int_equal(clock_read(&clock, SECONDS(1)).free, SECONDS(2));
    turn_to(&clock, 1, 1, SECONDS(1));
    turn_to(&clock, 0, 2, SECONDS(11));
    assert_int_equal(clock.banks[0], SECONDS(900));
    assert_int_equal(clock.banks[1], SECONDS(893));
    assert_int_equal(clock_deadline(&clock), SECONDS(11 + 903));
}

static void days_start_afresh_with_each_move(void **state) {
    (void)state;
    game_clock clock = started("{\"kind\": \"days\", \"days\": 14}", 0);
    turn_to(&clock, 1, 1, MINUTES(5));
    assert_int_equal(clock_deadline(&clock), MINUTES(5 + (14 * 24 * 60)));
}

static void the_third_overrun_loses_across_turns(void **state) {
    (void)state;
    game_clock clock = started(tournament, 0);
    assert_int_equal(clock_expire(&clock, MINUTES(3)), LAPSE_NONE);
    assert_int_equal(clock_deadline(&clock), MINUTES(4));
    turn_to(&clock, 1, 1, MINUTES(3));
    turn_to(&clock, 0, 2, MINUTES(4));
    assert_int_equal(clock_expire(&clock, MINUTES(6)), LAPSE_NONE);
    assert_int_equal(clock.lapses[0], 2);
    assert_int_equal(clock.lapses[1], 0);
    assert_int_equal(clock_expire(&clock, MINUTES(8)), LAPSE_LOSS);
}

static void the_hour_counts_from_the_end_of_the_setups(void **state) {
    (void)state;
    game_clock clock = clock_new(started(tournament, 0).control);
    assert_true(clock_deadline(&clock) == CLOCK_NEVER);
    clock_follow(&clock, (clock_position){STAGE_SETUP, RD_NONE, 0}, MINUTES(10));
    assert_int_equal(clock_read(&clock, MINUTES(11)).setup, MINUTES(4));
    assert_int_equal(clock_expire(&clock, MINUTES(15)), LAPSE_SETUP);
    for (int ply = 0; ply < 60; ply++) {
        turn_to(&clock, (rd_seat)(ply % 2), ply, MINUTES(12 + ply));
    }
    assert_int_equal(clock_expire(&clock, MINUTES(72) - 1), LAPSE_NONE);
    assert_int_equal(clock_expire(&clock, MINUTES(72)), LAPSE_GAME);
}

static void a_skipped_seat_has_time_for_its_next_turn(void **state) {
    (void)state;
    game_clock clock = started(increment, 5);
    assert_int_equal(clock_expire(&clock, SECONDS(61)), LAPSE_SKIP);
    turn_to(&clock, 1, 0, SECONDS(61));
    assert_int_equal(clock.banks[0], SECONDS(5));
    assert_int_equal(clock_deadline(&clock), SECONDS(121));
}

static void a_pause_costs_nothing(void **state) {
    (void)state;
    game_clock clock = started(tournament, 0);
    clock_pause(&clock, true, MINUTES(1));
    clock_pause(&clock, true, MINUTES(50));
    assert_int_equal(clock_expire(&clock, MINUTES(90)), LAPSE_NONE);
    assert_int_equal(clock_read(&clock, MINUTES(90)).free, MINUTES(1));
    clock_pause(&clock, false, MINUTES(100));
    assert_int_equal(clock_deadline(&clock), MINUTES(101));
    assert_int_equal(clock_read(&clock, MINUTES(100)).game, MINUTES(59));
}

static void a_stored_clock_comes_back_whole(void **state) {
    (void)state;
    game_clock clock = started(tournament, 0);
    clock_expire(&clock, MINUTES(2));
    turn_to(&clock, 1, 1, MINUTES(3));
    json_t *stored = clock_to_stored_json(&clock);
    game_clock loaded;
    assert_true(clock_from_stored_json(stored, &loaded));
    assert_int_equal(clock_deadline(&loaded), MINUTES(5));
    assert_int_equal(clock_read(&loaded, MINUTES(4)).game, MINUTES(56));
    assert_int_equal(loaded.lapses[0], 1);
    json_object_set_new(stored, "timed", json_integer(RD_MAX_SEATS));
    assert_false(clock_from_stored_json(stored, &loaded));
    json_decref(stored);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_increment_is_earned_by_moving),
        cmocka_unit_test(a_delay_is_free_but_never_saved),
        cmocka_unit_test(days_start_afresh_with_each_move),
        cmocka_unit_test(the_third_overrun_loses_across_turns),
        cmocka_unit_test(the_hour_counts_from_the_end_of_the_setups),
        cmocka_unit_test(a_skipped_seat_has_time_for_its_next_turn),
        cmocka_unit_test(a_pause_costs_nothing),
        cmocka_unit_test(a_stored_clock_comes_back_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
