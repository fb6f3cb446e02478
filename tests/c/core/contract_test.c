/* What the headers promise of every release and every error. */
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "support/testing.h"

/* A program built for an earlier release holds these at the sizes that they had then. */
static void structs_that_callers_hold_keep_their_sizes(void **state) {
    (void)state;
    if (sizeof(void *) != sizeof(uint64_t)) {
        skip();
    }
    assert_int_equal(sizeof(rd_error), 312);
    assert_int_equal(sizeof(rd_rng), 32);
    assert_int_equal(sizeof(rd_rank_set), 32);
    assert_int_equal(sizeof(rd_action_info), 24);
    assert_int_equal(sizeof(rd_piece_info), 64);
    assert_int_equal(sizeof(rd_event), 80);
    assert_int_equal(sizeof(rd_true_event), 88);
    assert_int_equal(sizeof(rd_listener), 16);
    assert_int_equal(sizeof(rd_setup), 164);
    assert_int_equal(sizeof(rd_budget), 16);
    assert_int_equal(sizeof(rd_army_traits), 56);
    assert_int_equal(sizeof(rd_army_play_info), 128);
    assert_int_equal(sizeof(rd_army_ply), 4);
    assert_int_equal(sizeof(rd_legends_atom), 32);
    assert_int_equal(sizeof(rd_legends_filter), 16);
    assert_int_equal(sizeof(rd_legends_prompt), 64);
    assert_int_equal(sizeof(rd_legends_status), 176);
    assert_int_equal(sizeof(rd_legends_marks), 48);
    assert_int_equal(sizeof(rd_legends_fighter), 3);
    assert_int_equal(sizeof(rd_legends_sum), 200);
    assert_int_equal(sizeof(rd_campaign_settings), 48);
    assert_int_equal(sizeof(rd_delegation), 16);
    assert_int_equal(sizeof(rd_collection), 272);
    assert_int_equal(sizeof(rd_progress), 12);
}

static void the_version_number_is_that_of_the_version(void **state) {
    (void)state;
    char version[RD_CODE_SIZE];
    snprintf(version, sizeof version, "%d.%d.%d", RD_VERSION_NUMBER / 10000,
             RD_VERSION_NUMBER / 100 % 100, RD_VERSION_NUMBER % 100);
    assert_string_equal(version, rd_version());
}

static void a_long_message_is_cut_between_characters(void **state) {
    (void)state;
    static const char CHARACTER[] = "司";
    char title[2 * RD_MESSAGE_SIZE];
    text_writer writer = text_writer_on(title, sizeof title);
    while (writer.length < RD_MESSAGE_SIZE) {
        text_write(&writer, "%s", CHARACTER);
    }
    for (int lead = 1; lead <= (int)strlen(CHARACTER); lead++) {
        rd_error whole;
        rd_error pieced;
        error_write(&whole, "long", "%.*s%s", lead, "abc", title);
        error_write(&pieced, "long", "%.*s", lead, "abc");
        error_append(&pieced, "%s", title);
        const size_t length = strlen(whole.message);
        line_reader lines;
        assert_int_equal(lines_open(&lines, whole.message, length, NULL), RD_OK);
        assert_true(length >= RD_MESSAGE_SIZE - strlen(CHARACTER));
        assert_string_equal(pieced.message, whole.message);
    }
}

static void buffers_that_callers_provide_keep_their_sizes(void **state) {
    (void)state;
    assert_int_equal(RD_ACTION_TEXT_SIZE, 80);
    assert_int_equal(RD_SETUP_TEXT_SIZE, 512);
    assert_int_equal(RD_CHANCE_TEXT_SIZE, 8192);
    assert_int_equal(RD_COLLECTION_TEXT_SIZE, 2048);
    assert_int_equal(RD_WEIGHTS_GAME_SIZE, 64);
    assert_int_equal(RD_MAX_SQUARES, 255);
    assert_int_equal(RD_MAX_RANKS, 255);
}

/* The last member of each, which one put in before it would move. */
static void enumerations_keep_their_numbers(void **state) {
    (void)state;
    assert_int_equal(RD_ERR_ILLEGAL, 3);
    assert_int_equal(RD_WEST, 3);
    assert_int_equal(RD_OPTION_TEXT, 3);
    assert_int_equal(RD_PHASE_OVER, 3);
    assert_int_equal(RD_CALL_DRAW, 5);
    assert_int_equal(RD_PLACE_ASIDE, 4);
    assert_int_equal(RD_STEP_CALL, 4);
    assert_int_equal(RD_OUTCOME_FRIENDLY, 5);
    assert_int_equal(RD_LEGENDS_WATER, 6);
    assert_int_equal(RD_LEGENDS_COMMAND, 57);
    assert_int_equal(RD_LEGENDS_CASTLE_BATTLE, 2);
    assert_int_equal(RD_LEGENDS_CONVERTED, 4);
    assert_int_equal(RD_CAMPAIGN_OVER, 5);
    assert_int_equal(RD_DUTY_BATTLE, 4);
    assert_int_equal(RD_ENTRY_RESULT, 1);
    assert_int_equal(RD_COLLECTION_LISTED, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(structs_that_callers_hold_keep_their_sizes),
        cmocka_unit_test(the_version_number_is_that_of_the_version),
        cmocka_unit_test(a_long_message_is_cut_between_characters),
        cmocka_unit_test(buffers_that_callers_provide_keep_their_sizes),
        cmocka_unit_test(enumerations_keep_their_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
