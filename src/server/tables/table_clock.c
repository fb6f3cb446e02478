#include "server/tables/table_clock.h"

#include <stdlib.h>

#include "server/base/fields.h"
#include "server/contests/game_contest.h"
#include "server/tables/clock_json.h"

enum { DECIMAL = 10 };

static int skips_allowed(const rd_rules *rules) {
    const rd_option_info *option = rd_rules_find_option(rules, "skip_limit");
    return option ? (int)strtol(option->value, NULL, DECIMAL) : 0;
}

rd_status table_set_clock(table *self, const json_t *request, fault *why) {
    if (!field_given(request, "clock")) {
        return RD_OK;
    }
    const rd_record *record = game_contest_record(self->contest);
    if (!record) {
        return fault_bad_field(why, "clock", "left out: only a single game has a clock");
    }
    time_control control;
    TRY(time_control_from_request(json_object_get(request, "clock"),
                                  skips_allowed(rd_record_rules(record)), &control, why));
    self->seating.clock = clock_new(control);
    return RD_OK;
}

/* Bots are not timed: how long they wait for a thread is the server's doing. */
static clock_position position_of(const table *self, const rd_state *state) {
    clock_position at = {.stage = STAGE_IDLE, .timed = RD_NONE, .ply = state->ply};
    if (state->phase == RD_PHASE_OVER || seating_of_kind(&self->seating, SEAT_OPEN)) {
        return at;
    }
    const seat_set people = seating_of_kind(&self->seating, SEAT_HUMAN);
    if (state->phase == RD_PHASE_PLAY) {
        at.stage = STAGE_PLAY;
        at.timed = seat_set_has(people, state->to_move) ? state->to_move : RD_NONE;
    } else if (people & state->pending) {
        at.stage = STAGE_SETUP;
    }
    return at;
}

void table_follow_clock(table *self) {
    const rd_record *record = game_contest_record(self->contest);
    if (record) {
        const clock_position at = position_of(self, rd_game_state(rd_record_game(record)));
        clock_follow(&self->seating.clock, at, table_now(self));
    }
}

bool table_is_overdue(const table *self) {
    return !table_is_read_only(self) && clock_deadline(&self->seating.clock) <= table_now(self);
}

static bool spans_every_team(const rd_rules *rules, seat_set seats) {
    seat_set teams = 0;
    seat_set spanned = 0;
    for (int i = 0; i < rd_rules_describe(rules)->seats; i++) {
        const seat_set team = seat_bit((rd_seat)rd_rules_seat(rules, (rd_seat)i)->team);
        teams |= team;
        spanned |= seat_set_has(seats, (rd_seat)i) ? team : 0;
    }
    return spanned == teams;
}

static rd_status judge_late_setups(table *self, rd_record *record, rd_error *err) {
    const rd_state *state = rd_game_state(rd_record_game(record));
    const seat_set late = state->pending & seating_of_kind(&self->seating, SEAT_HUMAN);
    if (spans_every_team(rd_record_rules(record), late)) {
        return rd_record_call(record, RD_CALL_TIMEOUT, RD_NONE, err);
    }
    for (int seat = 0; seat < self->seating.count; seat++) {
        if (seat_set_has(late & rd_game_state(rd_record_game(record))->pending, (rd_seat)seat)) {
            TRY(rd_record_call(record, RD_CALL_TIMEOUT, (rd_seat)seat, err));
        }
    }
    return RD_OK;
}

rd_status table_handle_lapse(table *self, petition asked, json_t **body, fault *why) {
    (void)asked;
    (void)body;
    rd_record *record = game_contest_record(self->contest);
    const rd_seat timed = self->seating.clock.at.timed;
    const clock_lapse lapse = clock_expire(&self->seating.clock, table_now(self));
    if (lapse == LAPSE_NONE) {
        return RD_OK;
    }
    self->seating.draw_offers = 0;
    if (lapse == LAPSE_SETUP) {
        return judge_late_setups(self, record, &why->cause);
    }
    if (lapse == LAPSE_SKIP) {
        /* A move that was chosen for the lost turn must not be played in the next. */
        self->seating.seats[timed].serial++;
        return rd_record_call(record, RD_CALL_SKIP, timed, &why->cause);
    }
    return rd_record_call(record, RD_CALL_TIMEOUT, lapse == LAPSE_GAME ? RD_NONE : timed,
                          &why->cause);
}
