/* A record as a program builds it: steps, going back, and tags. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/engine.h"
#include "support/records.h"

static const char PIECES[] = "flag@a1 scout@a4 miner@j1 / flag@j10 marshal@a7 spy@e10";

static rd_record *placed_record(void) {
    rd_record *record = record_of(load_rules("stratego", ""));
    rd_error err = {0};
    expect_ok(rd_record_place(record, PIECES, &err), &err);
    return record;
}

static void add_step(rd_record *record, const char *text) {
    rd_error err = {0};
    expect_ok(rd_record_add_step(record, text, &err), &err);
}

static void a_refused_step_changes_nothing(void **state) {
    (void)state;
    static const struct {
        const char *text;
        rd_status status;
    } REFUSED[] = {
        {"a7-c7", RD_ERR_ILLEGAL},        {"a5-a6", RD_ERR_ILLEGAL},
        {"a7-z9", RD_ERR_SYNTAX},         {"skip blue", RD_ERR_ILLEGAL},
        {"resign green", RD_ERR_SYNTAX},  {"resign red now", RD_ERR_SYNTAX},
        {"resign", RD_ERR_SYNTAX},        {"chance flag@a1 / flag@b1", RD_ERR_ILLEGAL},
        {"game stratego", RD_ERR_SYNTAX}, {"position flag@a1 / flag@b1", RD_ERR_ILLEGAL},
        {"a7-a6 a5-b5", RD_ERR_SYNTAX},   {"", RD_ERR_SYNTAX},
    };
    rd_record *record = placed_record();
    rd_record *untouched = placed_record();
    add_step(record, "a4-a5");
    add_step(untouched, "a4-a5");
    for (size_t index = 0; index < COUNT_OF(REFUSED); index++) {
        rd_error err = {0};
        assert_int_equal(rd_record_add_step(record, REFUSED[index].text, &err),
                         REFUSED[index].status);
        assert_true(strlen(err.message) > 0);
        assert_int_equal(rd_record_add_step(record, REFUSED[index].text, NULL),
                         REFUSED[index].status);
    }
    assert_int_equal(rd_record_play(record, 1, UINT32_MAX, NULL), RD_ERR_ILLEGAL);
    assert_int_not_equal(rd_record_call(record, RD_CALL_RESIGN, RD_NONE, NULL), RD_OK);
    add_step(record, "a7-a6");
    add_step(untouched, "a7-a6");
    expect_same_steps(record, untouched);
    rd_record_free(untouched);
    rd_record_free(record);
}

static void a_position_typed_on_several_lines_is_one_step(void **state) {
    (void)state;
    rd_record *record = record_of(load_rules("stratego", ""));
    assert_int_equal(rd_record_place(record, " flag@a1\r\nscout@a4 /\n flag@j10\tspy@e7\n", NULL),
                     RD_OK);
    assert_string_equal(rd_record_step_text(record, 0),
                        "position flag@a1 scout@a4 / flag@j10 spy@e7");
    rd_record_free(record);
}

static void each_call_has_its_words(void **state) {
    (void)state;
    static const struct {
        rd_call call;
        rd_seat seat;
        const char *lines;
    } CALLS[] = {
        {RD_CALL_RESIGN, 1, "resign blue\nresult red wins (resignation)\n"},
        {RD_CALL_TIMEOUT, 0, "timeout red\nresult blue wins (timeout)\n"},
        {RD_CALL_TIMEOUT, RD_NONE, "timeout all\nresult draw (timeout)\n"},
        {RD_CALL_ABANDON, RD_NONE, "abandon all\nresult draw (abandoned)\n"},
        {RD_CALL_FORFEIT, 0, "forfeit red\nresult blue wins (forfeit)\n"},
        {RD_CALL_DRAW, RD_NONE, "draw agreed\nresult draw (agreement)\n"},
    };
    for (size_t index = 0; index < COUNT_OF(CALLS); index++) {
        rd_record *record = record_of(load_rules("stratego", ""));
        assert_int_equal(rd_record_call(record, CALLS[index].call, CALLS[index].seat, NULL), RD_OK);
        char *text = record_text(record);
        expect_contains(text, CALLS[index].lines);
        expect_round_trip(record);
        free(text);
        rd_record_free(record);
    }
}

static void seeking_and_truncating_give_the_game_as_it_was(void **state) {
    (void)state;
    enum { EARLY = 30, LATE = 90, SEED = 7 };
    rd_rules *rules = load_rules("stratego", "");
    rd_record *early = NULL;
    rd_record *late = NULL;
    assert_int_equal(rd_record_new(rules, &early), RD_OK);
    assert_int_equal(rd_record_new(rules, &late), RD_OK);
    rd_rng rng;
    rd_rng_seed(&rng, SEED);
    record_random_play(early, &rng, EARLY);
    rd_rng_seed(&rng, SEED);
    record_random_play(late, &rng, LATE);
    add_step(late, "resign red");

    fixture table = fixture_of(rules);
    const size_t size = rules->engine->game_size;
    rd_record_seek(late, EARLY, table.game);
    assert_memory_equal(table.game, rd_record_game(early), size);
    rd_record_seek(late, LATE + 1, table.game);
    assert_memory_equal(table.game, rd_record_game(late), size);
    rd_record_seek(late, -1, table.game);
    assert_int_equal(rd_game_state(table.game)->phase, RD_PHASE_PLAY);
    assert_int_equal(rd_game_state(table.game)->ply, 0);

    rd_record_truncate(late, rd_record_step_count(early));
    expect_same_steps(late, early);
    assert_memory_equal(rd_record_game(late), rd_record_game(early), size);
    rd_record_truncate(late, 0);
    assert_int_equal(record_state(late)->phase, RD_PHASE_SETUP);
    assert_int_equal(rd_record_event_count(late), 0);

    rd_record_free(late);
    rd_record_free(early);
    fixture_close(&table);
}

static void replaying_step_by_step_passes_through_every_position(void **state) {
    (void)state;
    enum { PLIES = 20 };
    rd_record *record = record_of(load_rules("legends-skirmish", ""));
    const rd_rules *rules = rd_record_rules(record);
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    record_random_play(record, &rng, PLIES);
    add_step(record, "resign good");
    rd_record *so_far = NULL;
    rd_game *game = NULL;
    assert_int_equal(rd_record_new(rules, &so_far), RD_OK);
    assert_int_equal(rd_game_new(rules, &game), RD_OK);
    for (size_t index = 0; index < rd_record_step_count(record); index++) {
        rd_record_replay_step(record, index, game);
        add_step(so_far, rd_record_step_text(record, index));
        assert_memory_equal(game, rd_record_game(so_far), rules->engine->game_size);
    }
    assert_string_equal(rd_game_state(game)->reason, "resignation");
    rd_game_free(game);
    rd_record_free(so_far);
    rd_record_free(record);
}

static void an_argument_is_a_step_without_its_heading(void **state) {
    (void)state;
    static const char SETUP[] = "22..9M..../S3......../........../FB........";
    rd_record *record = placed_record();
    add_step(record, "a4-a5");
    assert_string_equal(rd_record_step_argument(record, 0), PIECES);
    assert_string_equal(rd_record_step_argument(record, 1), "a4-a5");
    rd_record_free(record);

    record = record_of(load_rules("barrage", ""));
    rd_setup setup;
    assert_int_equal(rd_setup_parse(rd_record_rules(record), 1, SETUP, &setup, NULL), RD_OK);
    assert_int_equal(rd_record_set_up(record, 1, &setup, NULL), RD_OK);
    assert_string_equal(rd_record_step_argument(record, 0), SETUP);
    rd_record_free(record);
}

static void tags_keep_any_one_line_of_text(void **state) {
    (void)state;
    static const char NAME[] = "Zoë #1 {the best}: 司令 – \"resign red\" %s";
    rd_record *record = placed_record();
    assert_int_equal(rd_record_set_tag(record, "Player \u00A0Red", "first", NULL), RD_OK);
    assert_int_equal(rd_record_set_tag(record, "event", "gone", NULL), RD_OK);
    assert_int_equal(rd_record_set_tag(record, "date", " 2026-01-31 ", NULL), RD_OK);
    assert_int_equal(rd_record_set_tag(record, "player red", NAME, NULL), RD_OK);
    assert_int_equal(rd_record_set_tag(record, "event", "", NULL), RD_OK);

    char *text = record_text(record);
    rd_record *again = record_from_text(text);
    assert_int_equal(rd_record_tag_count(again), 2);
    assert_string_equal(rd_record_tag_key(again, 0), "player red");
    assert_string_equal(rd_record_tag(again, "PLAYER RED"), NAME);
    assert_string_equal(rd_record_tag(again, "date"), "2026-01-31");
    assert_null(rd_record_tag(again, "event"));
    rd_record_free(again);
    free(text);
    rd_record_free(record);
}

static void a_tag_cannot_add_a_line(void **state) {
    (void)state;
    static const char *const TEXTS[] = {"a\nresign red",       "a\rresign red", "a\u2028resign red",
                                        "a\xC2\x85resign red", "a\x1B[2J",      "a\xFF"};
    rd_record *record = placed_record();
    for (size_t index = 0; index < COUNT_OF(TEXTS); index++) {
        assert_int_equal(rd_record_set_tag(record, "event", TEXTS[index], NULL), RD_ERR_SYNTAX);
        assert_int_equal(rd_record_set_tag(record, TEXTS[index], "a", NULL), RD_ERR_SYNTAX);
    }
    assert_int_equal(rd_record_set_tag(record, "a: b", "c", NULL), RD_ERR_SYNTAX);
    assert_int_equal(rd_record_set_tag(record, "", "c", NULL), RD_ERR_SYNTAX);
    assert_int_equal(rd_record_tag_count(record), 0);
    rd_record_free(record);
}

static void tags_are_limited_in_size_and_number(void **state) {
    (void)state;
    rd_record *record = placed_record();
    char value[RD_TAG_VALUE_SIZE + 1] = {0};
    memset(value, 'v', RD_TAG_VALUE_SIZE);
    assert_int_equal(rd_record_set_tag(record, "note", value, NULL), RD_ERR_SYNTAX);
    for (int index = 0; index <= RD_MAX_TAGS; index++) {
        char key[RD_TAG_KEY_SIZE];
        (void)snprintf(key, sizeof key, "note %d", index);
        assert_int_equal(rd_record_set_tag(record, key, value + 1, NULL),
                         index < RD_MAX_TAGS ? RD_OK : RD_ERR_SYNTAX);
    }
    expect_round_trip(record);
    rd_record_free(record);
}

static void the_longest_game_can_still_be_read_back(void **state) {
    (void)state;
    static const char *const SHUFFLE[] = {"a4-a3", "e10-e9", "a3-a4", "e9-e10"};
    rd_record *record =
        record_of(load_rules("stratego", "two_squares=0 quiet_limit=0 ply_limit=0"));
    assert_int_equal(rd_record_place(record, PIECES, NULL), RD_OK);
    rd_error err = {0};
    size_t ply = 0;
    while (rd_record_add_step(record, SHUFFLE[ply % COUNT_OF(SHUFFLE)], &err) == RD_OK) {
        ply++;
    }
    assert_string_equal(err.code, "too-long");
    assert_int_equal(rd_record_step_count(record), RD_MAX_RECORD_STEPS);
    expect_round_trip(record);
    rd_record_free(record);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_step_changes_nothing),
        cmocka_unit_test(a_position_typed_on_several_lines_is_one_step),
        cmocka_unit_test(each_call_has_its_words),
        cmocka_unit_test(seeking_and_truncating_give_the_game_as_it_was),
        cmocka_unit_test(replaying_step_by_step_passes_through_every_position),
        cmocka_unit_test(an_argument_is_a_step_without_its_heading),
        cmocka_unit_test(tags_keep_any_one_line_of_text),
        cmocka_unit_test(a_tag_cannot_add_a_line),
        cmocka_unit_test(tags_are_limited_in_size_and_number),
        cmocka_unit_test(the_longest_game_can_still_be_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
