#include "server/tables/table_views.h"

#include <limits.h>

#include "server/base/fields.h"
#include "server/tables/clock_json.h"

static bool may_see_everything(const table *self, const char *token) {
    return self->contest->kind->standing(self->contest).over ||
           seating_is_uploader(&self->seating, token) ||
           referee_office_is_held(&self->seating.referee, token);
}

/* A token with several seats is a shared screen, where anyone may be looking. */
static rd_seat usual_viewer(const table *self, const char *token, seat_set held) {
    if ((seating_is_replay(&self->seating) && may_see_everything(self, token)) ||
        referee_office_is_held(&self->seating.referee, token)) {
        return RD_REFEREE;
    }
    return __builtin_popcount(held) == 1 ? (rd_seat)__builtin_ctz(held) : RD_SPECTATOR;
}

static rd_status choose_viewer(const table *self, petition asked, seat_set held, rd_seat *out,
                               fault *why) {
    if (!field_given(asked.request, "as")) {
        *out = usual_viewer(self, asked.token, held);
    } else if (field_is(asked.request, "as", "spectator")) {
        *out = RD_SPECTATOR;
    } else if (field_is(asked.request, "as", "all")) {
        *out = RD_REFEREE;
    } else if (field_index(asked.request, "as", self->seating.count, out, why) != RD_OK) {
        return fault_bad_field(why, "as", "a seat's number, \"spectator\" or \"all\"");
    }
    if (*out == RD_SPECTATOR || seat_set_has(held, *out) || may_see_everything(self, asked.token)) {
        return RD_OK;
    }
    if (*out == RD_REFEREE) {
        return fault_refuse(why, "not-over", "all ranks are shown only once the game is over");
    }
    return fault_refuse(why, "not-your-seat", "that is not your seat");
}

static json_t *viewer_to_json(rd_seat viewer) {
    if (viewer < RD_MAX_SEATS) {
        return json_integer(viewer);
    }
    return value_text(viewer == RD_REFEREE ? "all" : "spectator");
}

rd_status table_handle_snapshot(table *self, petition asked, json_t **body, fault *why) {
    return table_snapshot(self, asked, NULL, body, why);
}

rd_status table_snapshot(table *self, petition asked, sent_pieces *sent, json_t **body,
                         fault *why) {
    const contest_kind *kind = self->contest->kind;
    const seat_set held = seating_held_by(&self->seating, asked.token);
    outlook look = {.ply = OUTLOOK_NOW, .sent = sent};
    TRY(choose_viewer(self, asked, held, &look.viewer, why));
    TRY(field_optional_number(asked.request, "ply", INT_MAX, &look.ply, why));
    TRY(field_optional_number(asked.request, "since", INT_MAX, &look.since, why));
    TRY(field_optional_number(asked.request, "chapter", INT_MAX, &look.chapter, why));

    json_t *summary = kind->summary(self->contest);
    const int serial = look.viewer < RD_MAX_SEATS ? self->seating.seats[look.viewer].serial : 0;
    *body = json_object();
    value_set(*body, "table", seating_to_public_json(&self->seating, self->id, summary));
    value_set(*body, "held", value_seats(held));
    value_set(*body, "refereeing",
              json_boolean(referee_office_is_held(&self->seating.referee, asked.token)));
    value_set(*body, "viewer", viewer_to_json(look.viewer));
    value_set(*body, "serial", json_integer(serial));
    value_set(*body, "clocks",
              clock_reading_to_json(&self->seating.clock, self->seating.count, table_now(self)));
    json_decref(summary);
    TRY(kind->observe(self->contest, look, *body, &why->cause));
    if (table_is_read_only(self) || self->seating.referee.paused) {
        value_set(*body, "choices", json_array());
    }
    return RD_OK;
}

rd_status table_handle_rules(table *self, petition asked, json_t **body, fault *why) {
    (void)asked;
    (void)why;
    *body = shared_rules_to_json(self->contest->kind->rules(self->contest));
    return RD_OK;
}

rd_status table_handle_record(table *self, petition asked, json_t **body, fault *why) {
    if (!may_see_everything(self, asked.token)) {
        return fault_refuse(why, "not-over", "the record is secret until the game is over");
    }
    const char *players[RD_MAX_SEATS] = {0};
    for (int i = 0; i < self->seating.count; i++) {
        const table_seat *seat = &self->seating.seats[i];
        const char *name = seat->kind == SEAT_BOT ? seat->bot : seat->name;
        players[i] = name[0] ? name : NULL;
    }
    TRY(self->contest->kind->write_record(self->contest, players, body, &why->cause));
    /* Nothing of a user's goes into the name, since that goes into a header. */
    value_set(*body, "name",
              json_sprintf("redoubt-%s%s", self->id, field_peek(*body, "extension")));
    return RD_OK;
}

rd_status table_stored_summary(store *stored, const char *id, const char *token, json_t **out,
                               rd_error *err) {
    stored_standing standing;
    TRY(store_read_standing(stored, id, &standing, err));
    seating seats;
    const rd_status status = seating_from_stored_json(standing.seating, &seats, err);
    if (status == RD_OK) {
        *out = json_object();
        value_set(*out, "table", seating_to_public_json(&seats, id, standing.summary));
        value_set(*out, "held", value_seats(seating_held_by(&seats, token)));
        value_set(*out, "created", json_integer(standing.created));
        value_set(*out, "updated", json_integer(standing.updated));
        json_object_del(standing.summary, "about");
        json_object_update(*out, standing.summary);
    }
    stored_standing_free(&standing);
    return status;
}
