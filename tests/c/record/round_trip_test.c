/* Every built-in variant, written as a record and read again. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/engine.h"
#include "support/records.h"

enum { MOST_PLIES = 400, SETTING_SIZE = 96 };

/* Some games stop short, and some of those by a call. */
static rd_record *random_record(rd_rules *rules, uint64_t seed) {
    static const rd_call CALLS[] = {RD_CALL_RESIGN, RD_CALL_TIMEOUT, RD_CALL_ABANDON,
                                    RD_CALL_FORFEIT, RD_CALL_DRAW};
    rd_rng rng;
    rd_rng_seed(&rng, seed);
    rd_record *record = record_of(rules);
    record_random_play(record, &rng, (int)rd_rng_below(&rng, MOST_PLIES));
    const rd_seat seat = record_state(record)->to_move;
    if (seat != RD_NONE && rd_rng_below(&rng, 2) == 0) {
        rd_error err = {0};
        const rd_call call = CALLS[rd_rng_below(&rng, COUNT_OF(CALLS))];
        expect_ok(rd_record_call(record, call, seat, &err), &err);
        record_random_play(record, &rng, MOST_PLIES);
    }
    return record;
}

/* As a server restores a game: from the text of each step. */
static void expect_rebuilt_by_steps(const rd_record *record) {
    rd_record *again = NULL;
    assert_int_equal(rd_record_new(rd_record_rules(record), &again), RD_OK);
    for (size_t index = 0; index < rd_record_step_count(record); index++) {
        rd_error err = {0};
        expect_ok(rd_record_add_step(again, rd_record_step_text(record, index), &err), &err);
    }
    expect_same_steps(record, again);
    assert_memory_equal(rd_record_game(record), rd_record_game(again),
                        rd_record_rules(record)->engine->game_size);
    rd_record_free(again);
}

static void every_variant_round_trips(void **state) {
    (void)state;
    assert_true(rd_catalog_count() > 0);
    for (size_t index = 0; index < rd_catalog_count(); index++) {
        for (int seed = 0; seed < test_rounds(4, 100); seed++) {
            rd_record *record =
                random_record(load_rules(rd_catalog_name(index), ""), index * 1000 + seed);
            expect_round_trip(record);
            expect_rebuilt_by_steps(record);
            rd_record_free(record);
        }
    }
}

/* False for an option with no other value that is easy to name. */
static bool write_other_value(const rd_option_info *option, char out[SETTING_SIZE]) {
    if (option->type == RD_OPTION_NUMBER) {
        const bool is_most = strtol(option->usual, NULL, 10) == option->most;
        (void)snprintf(out, SETTING_SIZE, "%s=%d", option->name,
                       is_most ? option->least : option->most);
        return option->least != option->most;
    }
    for (int choice = 0; choice < option->choice_count; choice++) {
        if (strcmp(option->choices[choice], option->usual) != 0) {
            (void)snprintf(out, SETTING_SIZE, "%s=%s", option->name, option->choices[choice]);
            return true;
        }
    }
    return false;
}

static int round_trip_offered_options(const char *name) {
    rd_rules *usual = load_rules(name, "");
    int tried = 0;
    for (int index = 0; index < rd_rules_describe(usual)->options; index++) {
        const rd_option_info *option = rd_rules_option(usual, index);
        char setting[SETTING_SIZE];
        if (!option->label || !write_other_value(option, setting)) {
            continue;
        }
        rd_record *record = random_record(load_rules(name, setting), (uint64_t)index);
        char *text = record_text(record);
        expect_contains(text, setting);
        expect_round_trip(record);
        free(text);
        rd_record_free(record);
        tried++;
    }
    rd_rules_free(usual);
    return tried;
}

static void every_offered_option_round_trips(void **state) {
    (void)state;
    int tried = 0;
    for (size_t index = 0; index < rd_catalog_count(); index++) {
        tried += round_trip_offered_options(rd_catalog_name(index));
    }
    assert_true(tried > 0);
}

static void a_users_variant_travels_in_its_record(void **state) {
    (void)state;
    static const char VARIANT[] = "\xEF\xBB\xBF# Our club's game {since 1974\r\nformat = 1\r\n\r\n"
                                  "[game]\r\nname = club\r\nparent = barrage\r\n"
                                  "[piece scout]\r\n  count = 5\r\n\r\n";
    const char *const settings[] = {"two_squares=5"};
    rd_rules *rules = NULL;
    rd_error err = {0};
    expect_ok(rd_rules_parse(VARIANT, strlen(VARIANT), settings, 1, &rules, &err), &err);
    rd_record *record = random_record(rules, 1);
    expect_round_trip(record);

    char *text = record_text(record);
    expect_contains(text, "| # Our club's game {since 1974\n| format = 1\n|\n| [game]\n");
    rd_record *again = record_from_text(text);
    const rd_rules *read = rd_record_rules(again);
    assert_int_equal(rd_rules_rank(read, rd_rules_find_rank(read, "scout"))->count, 5);
    assert_string_equal(rd_rules_find_option(read, "two_squares")->value, "5");
    rd_record_free(again);
    free(text);
    rd_record_free(record);
}

static void seats_named_like_the_words_of_a_result_round_trip(void **state) {
    (void)state;
    static const char VARIANT[] = "parent = micro\n[seats]\nnames = agreed draw\n";
    static const rd_call CALLS[] = {RD_CALL_RESIGN, RD_CALL_DRAW};
    for (size_t index = 0; index < COUNT_OF(CALLS); index++) {
        rd_rules *rules = NULL;
        rd_error err = {0};
        expect_ok(rd_rules_parse(VARIANT, strlen(VARIANT), NULL, 0, &rules, &err), &err);
        rd_record *record = record_of(rules);
        expect_ok(rd_record_call(record, CALLS[index], 0, &err), &err);
        expect_round_trip(record);
        rd_record_free(record);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variant_round_trips),
        cmocka_unit_test(every_offered_option_round_trips),
        cmocka_unit_test(a_users_variant_travels_in_its_record),
        cmocka_unit_test(seats_named_like_the_words_of_a_result_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
