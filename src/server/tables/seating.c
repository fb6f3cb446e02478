#include "server/tables/seating.h"

#include <limits.h>
#include <string.h>

#include "core/spelling.h"
#include "redoubt/bot.h"
#include "server/base/fields.h"
#include "server/contests/house_bots.h"
#include "server/tables/clock_json.h"

static const char *const kind_names[] = {
    [SEAT_OPEN] = "open", [SEAT_HUMAN] = "human", [SEAT_BOT] = "bot", NULL};

rd_status seating_place_bot(table_seat *seat, const json_t *request, fault *why) {
    const char *name = NULL;
    TRY(field_text(request, "bot", &name, why));
    for (size_t i = 0; i < rd_bot_count(); i++) {
        if (strcmp(name, rd_bot_name(i)) == 0) {
            seat->kind = SEAT_BOT;
            span_copy(span_of(name), seat->bot, sizeof seat->bot);
            return RD_OK;
        }
    }
    return fault_bad_field(why, "bot", "the name of a built-in bot");
}

void seating_place_person(table_seat *seat, const char *token) {
    seat->kind = SEAT_HUMAN;
    digest_of_text(token, seat->token);
}

static rd_status read_seat_request(const json_t *request, const char *token,
                                   const house_bots *house, table_seat *seat, fault *why) {
    const house_bot *own = house_find(house, json_string_value(json_object_get(request, "bot")));
    if (own && field_is(request, "kind", "bot")) {
        seat->kind = SEAT_BOT;
        memcpy(seat->bot, own->name, sizeof seat->bot);
        return RD_OK;
    }
    if (field_is(request, "kind", "bot")) {
        return seating_place_bot(seat, request, why);
    }
    if (field_is(request, "kind", "me")) {
        seating_place_person(seat, token);
    } else if (!field_is(request, "kind", "open")) {
        return fault_bad_field(why, "kind", "\"me\", \"open\" or \"bot\"");
    }
    return RD_OK;
}

rd_status seating_from_request(const json_t *request, int count, const char *token, seating *out,
                               fault *why) {
    return seating_from_request_in(NULL, request, count, token, out, why);
}

rd_status seating_from_request_in(const house_bots *house, const json_t *request, int count,
                                  const char *token, seating *out, fault *why) {
    const json_t *seats = json_object_get(request, "seats");
    if (json_array_size(seats) != (size_t)count) {
        return fault_bad_field(why, "seats", "a list with one entry for each seat of the game");
    }
    seating asked = {.count = count};
    for (int i = 0; i < count; i++) {
        TRY(read_seat_request(json_array_get(seats, (size_t)i), token, house, &asked.seats[i],
                              why));
    }
    TRY(field_flag(request, "listed", &asked.listed, why));
    bool lots = false;
    TRY(field_flag(request, "lots", &lots, why));
    rd_rng rng = secret_rng();
    *out = seating_turned(&asked, lots ? (int)rd_rng_below(&rng, (uint32_t)count) : 0);
    return RD_OK;
}

seating seating_turned(const seating *self, int places) {
    seating turned = {
        .count = self->count, .clock = clock_new(self->clock.control), .listed = self->listed};
    for (int i = 0; i < self->count; i++) {
        table_seat *seat = &turned.seats[(i + places) % self->count];
        *seat = self->seats[i];
        seat->serial = 0;
        if (seat->kind == SEAT_BOT) {
            /* Whoever it stood in for has no part in the new game. */
            memset(seat->token, 0, sizeof seat->token);
            memset(seat->name, 0, sizeof seat->name);
        }
        memset(seat->last_decision, 0, sizeof seat->last_decision);
    }
    return turned;
}

void seating_drop_takeback(seating *self) {
    self->takeback_askers = 0;
    self->takeback_offers = 0;
}

static bool seat_equal(const table_seat *first, const table_seat *second) {
    return first->kind == second->kind && first->serial == second->serial &&
           strcmp(first->bot, second->bot) == 0 && strcmp(first->name, second->name) == 0 &&
           digest_equal(first->token, second->token);
}

bool seating_equal(const seating *first, const seating *second) {
    bool equal = first->draw_offers == second->draw_offers &&
                 first->rematch_offers == second->rematch_offers &&
                 first->takeback_offers == second->takeback_offers &&
                 referee_office_equal(&first->referee, &second->referee) &&
                 clock_deadline(&first->clock) == clock_deadline(&second->clock) &&
                 strcmp(first->rematch, second->rematch) == 0;
    for (int i = 0; equal && i < first->count; i++) {
        equal = seat_equal(&first->seats[i], &second->seats[i]);
    }
    return equal;
}

seat_set seating_of_kind(const seating *self, seat_kind kind) {
    seat_set seats = 0;
    for (int i = 0; i < self->count; i++) {
        if (self->seats[i].kind == kind) {
            seats |= seat_bit((rd_seat)i);
        }
    }
    return seats;
}

seat_set seating_held_by(const seating *self, const char *token) {
    char digest[DIGEST_SIZE];
    digest_of_text(token, digest);
    seat_set seats = 0;
    for (int i = 0; i < self->count; i++) {
        if (digest_equal(self->seats[i].token, digest)) {
            seats |= seat_bit((rd_seat)i);
        }
    }
    return seats;
}

bool seating_is_replay(const seating *self) {
    return self->replay_token[0] != '\0';
}

bool seating_is_uploader(const seating *self, const char *token) {
    char digest[DIGEST_SIZE];
    digest_of_text(token, digest);
    return digest_equal(self->replay_token, digest);
}

static json_t *text_or_null(const char *text) {
    return value_text(text[0] ? text : NULL);
}

static json_t *public_seat(const table_seat *seat) {
    json_t *out = json_object();
    value_set(out, "kind", value_text(kind_names[seat->kind]));
    value_set(out, "bot", text_or_null(seat->bot));
    value_set(out, "name", text_or_null(seat->name));
    return out;
}

json_t *seating_to_public_json(const seating *self, const char *id, const json_t *summary) {
    json_t *seats = json_array();
    for (int i = 0; i < self->count; i++) {
        json_array_append_new(seats, public_seat(&self->seats[i]));
    }
    json_t *out = json_object();
    value_set(out, "id", value_text(id));
    json_object_update(out, json_object_get(summary, "about"));
    value_set(out, "replay", json_boolean(seating_is_replay(self)));
    value_set(out, "seats", seats);
    value_set(out, "clock", time_control_to_json(&self->clock.control));
    value_set(out, "listed", json_boolean(self->listed));
    value_set(out, "fixture", fixture_to_json(&self->fixture));
    value_set(out, "referee", referee_office_to_json(&self->referee));
    value_set(out, "draw_offers", value_seats(self->draw_offers));
    value_set(out, "takeback_offers", value_seats(self->takeback_offers));
    value_set(out, "takebacks", json_integer(self->takebacks));
    value_set(out, "rematch_offers", value_seats(self->rematch_offers));
    value_set(out, "rematch", text_or_null(self->rematch));
    return out;
}

json_t *seating_to_stored_json(const seating *self) {
    json_t *seats = json_array();
    for (int i = 0; i < self->count; i++) {
        const table_seat *seat = &self->seats[i];
        json_t *stored = public_seat(seat);
        value_set(stored, "token", text_or_null(seat->token));
        value_set(stored, "serial", json_integer(seat->serial));
        value_set(stored, "last_decision", text_or_null(seat->last_decision));
        value_set(stored, "offers_draw", json_boolean(seat_set_has(self->draw_offers, i)));
        value_set(stored, "offers_rematch", json_boolean(seat_set_has(self->rematch_offers, i)));
        value_set(stored, "asks_takeback", json_boolean(seat_set_has(self->takeback_askers, i)));
        value_set(stored, "offers_takeback", json_boolean(seat_set_has(self->takeback_offers, i)));
        json_array_append_new(seats, stored);
    }
    json_t *out = json_object();
    value_set(out, "seats", seats);
    value_set(out, "takebacks", json_integer(self->takebacks));
    value_set(out, "clock", clock_to_stored_json(&self->clock));
    value_set(out, "fixture", fixture_to_json(&self->fixture));
    value_set(out, "referee", referee_office_to_stored_json(&self->referee));
    value_set(out, "listed", json_boolean(self->listed));
    value_set(out, "rematch", text_or_null(self->rematch));
    value_set(out, "replay_token", text_or_null(self->replay_token));
    return out;
}

static bool copy_field(const json_t *stored, const char *name, char *out, size_t size) {
    const char *text = field_peek(stored, name);
    return !text || span_copy(span_of(text), out, size);
}

static seat_set bit_if_true(const json_t *stored, const char *name, rd_seat seat) {
    return json_is_true(json_object_get(stored, name)) ? seat_bit(seat) : 0;
}

static bool read_stored_seat(const json_t *stored, rd_seat index, seating *out) {
    table_seat *seat = &out->seats[index];
    const char *kind_name = field_peek(stored, "kind");
    int kind = 0;
    if (!kind_name || spelling_pick(span_of(kind_name), kind_names, "kind", &kind, NULL) != RD_OK) {
        return false;
    }
    seat->kind = (seat_kind)kind;
    out->draw_offers |= bit_if_true(stored, "offers_draw", index);
    out->rematch_offers |= bit_if_true(stored, "offers_rematch", index);
    out->takeback_askers |= bit_if_true(stored, "asks_takeback", index);
    out->takeback_offers |= bit_if_true(stored, "offers_takeback", index);
    return field_number(stored, "serial", INT_MAX, &seat->serial, &(fault){0}) == RD_OK &&
           copy_field(stored, "bot", seat->bot, sizeof seat->bot) &&
           copy_field(stored, "name", seat->name, sizeof seat->name) &&
           copy_field(stored, "token", seat->token, sizeof seat->token) &&
           copy_field(stored, "last_decision", seat->last_decision, sizeof seat->last_decision);
}

rd_status seating_from_stored_json(const json_t *stored, seating *out, rd_error *err) {
    const json_t *seats = json_object_get(stored, "seats");
    *out = (seating){.count = (int)json_array_size(seats)};
    out->listed = json_is_true(json_object_get(stored, "listed"));
    out->fixture = fixture_from_json(json_object_get(stored, "fixture"));
    bool sound =
        out->count > 0 && out->count <= RD_MAX_SEATS &&
        field_optional_number(stored, "takebacks", INT_MAX, &out->takebacks, &(fault){0}) ==
            RD_OK &&
        referee_office_from_stored_json(json_object_get(stored, "referee"), &out->referee) &&
        clock_from_stored_json(json_object_get(stored, "clock"), &out->clock) &&
        copy_field(stored, "rematch", out->rematch, sizeof out->rematch) &&
        copy_field(stored, "replay_token", out->replay_token, sizeof out->replay_token);
    for (int i = 0; sound && i < out->count; i++) {
        sound = read_stored_seat(json_array_get(seats, (size_t)i), (rd_seat)i, out);
    }
    return sound ? RD_OK : error_syntax(err, "damaged", "this table's stored seats are damaged");
}
