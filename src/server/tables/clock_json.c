#include "server/tables/clock_json.h"

#include <stdio.h>

#include "core/spelling.h"
#include "server/base/fields.h"
#include "server/base/values.h"

enum {
    SECOND = 1000,
    MINUTE = 60 * SECOND,
    DAY = 24 * 60 * MINUTE,
    MOST_SECONDS = DAY / SECOND,
    MOST_DAYS = 14,
};

static const char *const kind_names[] = {[CLOCK_NONE] = "none",
                                         [CLOCK_INCREMENT] = "increment",
                                         [CLOCK_DELAY] = "delay",
                                         [CLOCK_MOVE] = "move",
                                         [CLOCK_DAYS] = "days",
                                         [CLOCK_TOURNAMENT] = "tournament",
                                         NULL};

static const time_control tournament = {.kind = CLOCK_TOURNAMENT,
                                        .free = (int64_t)2 * MINUTE,
                                        .setup = (int64_t)5 * MINUTE,
                                        .game = (int64_t)60 * MINUTE,
                                        .overruns = 3};

static bool read_kind(const json_t *object, clock_kind *out) {
    const char *name = field_peek(object, "kind");
    int kind = 0;
    const bool known =
        name && spelling_pick(span_of(name), kind_names, "kind", &kind, NULL) == RD_OK;
    *out = (clock_kind)kind;
    return known;
}

typedef struct {
    int least, most, unit;
} time_range;

static const time_range some_seconds = {1, MOST_SECONDS, SECOND};
static const time_range any_seconds = {0, MOST_SECONDS, SECOND};
static const time_range some_days = {1, MOST_DAYS, DAY};

static rd_status read_time(const json_t *request, const char *name, time_range range, int64_t *out,
                           fault *why) {
    int count = 0;
    if (field_number(request, name, range.most, &count, why) != RD_OK || count < range.least) {
        char expected[RD_MESSAGE_SIZE];
        snprintf(expected, sizeof expected, "a whole number from %d to %d", range.least,
                 range.most);
        return fault_bad_field(why, name, expected);
    }
    *out = (int64_t)count * range.unit;
    return RD_OK;
}

static rd_status read_times(const json_t *request, time_control *out, fault *why) {
    switch (out->kind) {
    case CLOCK_INCREMENT:
        TRY(read_time(request, "seconds", some_seconds, &out->bank, why));
        return read_time(request, "extra", any_seconds, &out->increment, why);
    case CLOCK_DELAY:
        TRY(read_time(request, "seconds", some_seconds, &out->bank, why));
        return read_time(request, "extra", any_seconds, &out->free, why);
    case CLOCK_MOVE:
        return read_time(request, "seconds", some_seconds, &out->free, why);
    case CLOCK_DAYS:
        return read_time(request, "days", some_days, &out->free, why);
    case CLOCK_TOURNAMENT:
        *out = tournament;
        return RD_OK;
    case CLOCK_NONE:
        out->skips = 0;
        return RD_OK;
    }
    return RD_OK;
}

rd_status time_control_from_request(const json_t *request, int skips, time_control *out,
                                    fault *why) {
    *out = (time_control){.skips = skips};
    if (!read_kind(request, &out->kind)) {
        return fault_bad_field(why, "clock",
                               "an object whose \"kind\" is none, increment, delay, move, days or "
                               "tournament");
    }
    TRY(read_times(request, out, why));
    if (field_given(request, "setup_seconds")) {
        return read_time(request, "setup_seconds", any_seconds, &out->setup, why);
    }
    return RD_OK;
}

static bool has_limits(const time_control *control) {
    return control->kind != CLOCK_NONE || control->setup > 0;
}

json_t *time_control_to_json(const time_control *control) {
    if (!has_limits(control)) {
        return json_null();
    }
    json_t *out = json_object();
    value_set(out, "kind", value_text(kind_names[control->kind]));
    value_set(out, "bank_ms", json_integer(control->bank));
    value_set(out, "increment_ms", json_integer(control->increment));
    value_set(out, "free_ms", json_integer(control->free));
    value_set(out, "setup_ms", json_integer(control->setup));
    value_set(out, "game_ms", json_integer(control->game));
    value_set(out, "overruns", json_integer(control->overruns));
    value_set(out, "skips", json_integer(control->skips));
    return out;
}

static json_t *seats_to_json(const int64_t *banks, const int *lapses, int seats) {
    json_t *out = json_array();
    for (int seat = 0; seat < seats; seat++) {
        json_array_append_new(out, json_pack("{s:I, s:i}", "bank_ms", (json_int_t)banks[seat],
                                             "lapses", lapses[seat]));
    }
    return out;
}

static json_t *time_or_null(int64_t time) {
    return time == CLOCK_NEVER ? json_null() : json_integer(time);
}

json_t *clock_reading_to_json(const game_clock *self, int seats, int64_t now) {
    if (!has_limits(&self->control)) {
        return json_null();
    }
    const clock_reading reading = clock_read(self, now);
    json_t *out = json_object();
    value_set(out, "running", value_index(self->at.timed));
    value_set(out, "seats", seats_to_json(reading.banks, self->lapses, seats));
    value_set(out, "free_ms", json_integer(reading.free));
    value_set(out, "setup_ms", time_or_null(reading.setup));
    value_set(out, "game_ms", time_or_null(reading.game));
    return out;
}

json_t *clock_to_stored_json(const game_clock *self) {
    json_t *out = time_control_to_json(&self->control);
    if (json_is_object(out)) {
        value_set(out, "stage", json_integer(self->at.stage));
        value_set(out, "timed", json_integer(self->at.timed));
        value_set(out, "ply", json_integer(self->at.ply));
        value_set(out, "paused_at", time_or_null(self->paused_at));
        value_set(out, "stage_began", json_integer(self->stage_began));
        value_set(out, "turn_began", json_integer(self->turn_began));
        value_set(out, "seats", seats_to_json(self->banks, self->lapses, RD_MAX_SEATS));
    }
    return out;
}

/* Clears *sound unless the field is a number that sums of times cannot overflow with. */
static int64_t stored_number(const json_t *stored, const char *name, bool *sound) {
    static const int64_t most = INT64_MAX / 8;
    const json_t *value = json_object_get(stored, name);
    const int64_t number = json_integer_value(value);
    *sound = *sound && json_is_integer(value) && number >= 0 && number <= most;
    return number;
}

bool clock_from_stored_json(const json_t *stored, game_clock *out) {
    *out = clock_new((time_control){0});
    if (!json_is_object(stored)) {
        return true;
    }
    bool sound = read_kind(stored, &out->control.kind);
    out->control.bank = stored_number(stored, "bank_ms", &sound);
    out->control.increment = stored_number(stored, "increment_ms", &sound);
    out->control.free = stored_number(stored, "free_ms", &sound);
    out->control.setup = stored_number(stored, "setup_ms", &sound);
    out->control.game = stored_number(stored, "game_ms", &sound);
    out->control.overruns = (int)stored_number(stored, "overruns", &sound);
    out->control.skips = (int)stored_number(stored, "skips", &sound);
    out->at.stage = (clock_stage)stored_number(stored, "stage", &sound);
    out->at.timed = (rd_seat)stored_number(stored, "timed", &sound);
    out->at.ply = (int)stored_number(stored, "ply", &sound);
    if (field_given(stored, "paused_at")) {
        out->paused_at = stored_number(stored, "paused_at", &sound);
    }
    out->stage_began = stored_number(stored, "stage_began", &sound);
    out->turn_began = stored_number(stored, "turn_began", &sound);
    for (size_t i = 0; i < RD_MAX_SEATS; i++) {
        const json_t *seat = json_array_get(json_object_get(stored, "seats"), i);
        out->banks[i] = stored_number(seat, "bank_ms", &sound);
        out->lapses[i] = (int)stored_number(seat, "lapses", &sound);
    }
    return sound && (out->at.timed < RD_MAX_SEATS || out->at.timed == RD_NONE);
}
