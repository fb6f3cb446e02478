#include "support/records.h"

#include <stdlib.h>
#include <string.h>

#include "record/adopt.h"

rd_record *record_of(rd_rules *rules) {
    rd_record *record = NULL;
    assert_int_equal(record_adopt(rules, &record), RD_OK);
    return record;
}

const rd_state *record_state(const rd_record *record) {
    return rd_game_state(rd_record_game(record));
}

static rd_status add_random_step(rd_record *record, rd_rng *rng, rd_error *err) {
    const rd_state *state = record_state(record);
    if (state->phase == RD_PHASE_CHANCE) {
        return rd_record_roll(record, rng, err);
    }
    if (state->phase == RD_PHASE_PLAY) {
        return rd_record_play(record, state->to_move, random_action(rd_record_game(record), rng),
                              err);
    }
    const rd_seat seat = (rd_seat)__builtin_ctz(state->pending);
    rd_setup setup;
    rd_setup_random(rd_record_rules(record), seat, rng, &setup);
    return rd_record_set_up(record, seat, &setup, err);
}

void record_random_play(rd_record *record, rd_rng *rng, int plies) {
    const rd_state *state = record_state(record);
    while (state->phase != RD_PHASE_OVER && (state->phase != RD_PHASE_PLAY || state->ply < plies)) {
        rd_error err = {0};
        expect_ok(add_random_step(record, rng, &err), &err);
    }
}

rd_record *record_from_text(const char *text) {
    rd_record *record = NULL;
    rd_error err = {0};
    expect_ok(rd_record_read(text, strlen(text), &record, &err), &err);
    return record;
}

char *record_text(const rd_record *record) {
    char *text = NULL;
    assert_int_equal(rd_record_write(record, &text), RD_OK);
    return text;
}

static void expect_same_event(const rd_true_event *truth, const rd_true_event *other_truth) {
    const rd_event *event = &truth->event;
    const rd_event *other = &other_truth->event;
    assert_string_equal(event->kind, other->kind);
    assert_string_equal(event->detail ? event->detail : "", other->detail ? other->detail : "");
    assert_true(event->ply == other->ply && event->seat == other->seat);
    assert_true(event->from == other->from && event->to == other->to);
    assert_true(event->piece == other->piece && event->other == other->other);
    assert_true(event->rank == other->rank && event->other_rank == other->other_rank);
    assert_int_equal(truth->audience, other_truth->audience);
}

void expect_same_steps(const rd_record *record, const rd_record *other) {
    assert_int_equal(rd_record_step_count(record), rd_record_step_count(other));
    for (size_t index = 0; index < rd_record_step_count(record); index++) {
        assert_string_equal(rd_record_step_text(record, index), rd_record_step_text(other, index));
        assert_int_equal(rd_record_step(record, index)->seat, rd_record_step(other, index)->seat);
    }
    assert_int_equal(rd_record_event_count(record), rd_record_event_count(other));
    for (size_t index = 0; index < rd_record_event_count(record); index++) {
        expect_same_event(rd_record_event(record, index), rd_record_event(other, index));
    }
    assert_int_equal(record_state(record)->phase, record_state(other)->phase);
    assert_int_equal(record_state(record)->ply, record_state(other)->ply);
    assert_int_equal(record_state(record)->winners, record_state(other)->winners);
}

void expect_round_trip(const rd_record *record) {
    char *text = record_text(record);
    rd_record *again = record_from_text(text);
    expect_same_steps(record, again);
    char *text_again = record_text(again);
    assert_string_equal(text, text_again);
    free(text_again);
    free(text);
    rd_record_free(again);
}

void expect_contains(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("\"%s\" is not in \"%s\"", part, text);
    }
}
