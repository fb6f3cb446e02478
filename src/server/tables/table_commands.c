#include "server/tables/table_commands.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/tables/presence.h"
#include "server/tables/referee.h"
#include "server/tables/table_bots.h"
#include "server/tables/takeback.h"
#include "server/tables/talk.h"

enum { STEPS_BETWEEN_BOT_OFFERS = 40 };

static rd_status require_open(const table *self, rd_seat seat, fault *why) {
    TRY(require_live(self, why));
    if (self->seating.seats[seat].kind != SEAT_OPEN) {
        return fault_refuse(why, "seat-taken", "someone already has that seat");
    }
    return RD_OK;
}

/* Offers end with the game, and with the departure of whoever made them. */
static void drop_dead_offers(table *self) {
    const contest_standing standing = standing_of(self);
    if (standing.over || (self->seating.draw_offers & standing.out)) {
        self->seating.draw_offers = 0;
    }
}

static rd_status agree_if_unanimous(table *self, fault *why) {
    const seat_set everyone = (seat_set)(seat_bit((rd_seat)self->seating.count) - 1);
    if (self->seating.draw_offers == 0 ||
        (self->seating.draw_offers | standing_of(self).out) != everyone) {
        return RD_OK;
    }
    self->seating.draw_offers = 0;
    return self->contest->kind->call(self->contest, RD_CALL_DRAW, RD_NONE, &why->cause);
}

static rd_status resign(table *self, order given, fault *why) {
    const contest_standing standing = standing_of(self);
    const bool has_lost = standing.winners && !seat_set_has(standing.winners, given.seat);
    if (has_lost || seat_set_has(standing.out, given.seat)) {
        return RD_OK;
    }
    TRY(require_live(self, why));
    self->seating.draw_offers = 0;
    return self->contest->kind->call(self->contest, RD_CALL_RESIGN, given.seat, &why->cause);
}

static rd_status offer_draw(table *self, order given, fault *why) {
    TRY(require_playing(self, given, why));
    if (self->contest->kind->has_no_draws) {
        return fault_refuse(why, "no-draws", "there are no draws at this table");
    }
    self->seating.draw_offers |= given.held & ~standing_of(self).out;
    return agree_if_unanimous(self, why);
}

static rd_status decline_draw(table *self, order given, fault *why) {
    TRY(require_playing(self, given, why));
    self->seating.draw_offers = 0;
    return RD_OK;
}

static rd_status make_rematch(table *self, fault *why) {
    table *rematch = NULL;
    TRY(table_spend_allowance(self->services, self->sponsor, why));
    TRY(table_new(self->services, self->definition, &rematch, why));
    rematch->seating = seating_turned(&self->seating, 1);
    memcpy(self->seating.rematch, rematch->id, sizeof rematch->id);
    const rd_status status = table_prepare_change(rematch, &self->companion, why);
    table_free(rematch);
    return status;
}

static rd_status offer_rematch(table *self, order given, fault *why) {
    TRY(require_over(self, why));
    self->seating.rematch_offers |= given.held;
    const bool agreed = self->seating.rematch_offers == seating_of_kind(&self->seating, SEAT_HUMAN);
    return agreed && !self->seating.rematch[0] ? make_rematch(self, why) : RD_OK;
}

static rd_status decline_rematch(table *self, order given, fault *why) {
    (void)given;
    TRY(require_over(self, why));
    if (!self->seating.rematch[0]) {
        self->seating.rematch_offers = 0;
    }
    return RD_OK;
}

static rd_status seat_bot(table *self, order given, fault *why) {
    rd_seat target = 0;
    TRY(field_index(given.command, "target", self->seating.count, &target, why));
    table_seat *seat = &self->seating.seats[target];
    if (seat->kind == SEAT_BOT && field_is(given.command, "bot", seat->bot)) {
        return RD_OK;
    }
    if (seat->kind == SEAT_OPEN) {
        TRY(require_open(self, target, why));
    } else {
        TRY(require_playing(self, given, why));
        TRY(presence_require_left(self, target, why));
    }
    TRY(bots_require_room(self->services, self->sponsor, why));
    return seating_place_bot(seat, given.command, why);
}

static rd_status decide(table *self, order given, fault *why) {
    TRY(require_live(self, why));
    if (self->seating.referee.paused) {
        return fault_refuse(why, "paused", "the referee has paused the game");
    }
    TRY(self->contest->kind->decide(self->contest, given.seat, given.command, why));
    self->seating.seats[given.seat].serial++;
    drop_dead_offers(self);
    return agree_if_unanimous(self, why);
}

static void digest_command(const json_t *command, char out[DIGEST_SIZE]) {
    char *text = must_have(json_dumps(command, JSON_COMPACT | JSON_SORT_KEYS));
    digest_of_text(text, out);
    free(text);
}

/* A person's decision counts once, however often a failing network makes them send it. */
static rd_status decide_once(table *self, order given, fault *why) {
    table_seat *seat = &self->seating.seats[given.seat];
    int serial = 0;
    TRY(field_number(given.command, "serial", INT_MAX, &serial, why));
    char digest[DIGEST_SIZE];
    digest_command(given.command, digest);
    if (digest_equal(digest, seat->last_decision)) {
        return RD_OK;
    }
    if (serial != seat->serial) {
        return fault_refuse(why, "stale", "the game has moved on since this was chosen");
    }
    memcpy(seat->last_decision, digest, sizeof digest);
    /* To play on is to decline. A bot may not have seen the offer yet, and is asked by itself. */
    if (!seat_set_has(self->seating.draw_offers, given.seat)) {
        self->seating.draw_offers = 0;
    }
    return decide(self, given, why);
}

static order_handler *handler_for(const json_t *command, order_handler *for_decisions) {
    static const struct {
        const char *type;
        order_handler *handle;
    } handlers[] = {
        {"resign", resign},
        {"offer-draw", offer_draw},
        {"decline-draw", decline_draw},
        {"offer-rematch", offer_rematch},
        {"decline-rematch", decline_rematch},
        {"seat-bot", seat_bot},
        {"claim", presence_claim},
        {"take-seat", presence_take_seat_back},
        {"rename", talk_rename},
        {"say", talk_say},
        {"accept-referee", referee_accept},
        {"decline-referee", referee_decline},
        {"offer-takeback", takeback_offer},
        {"decline-takeback", takeback_decline},
    };
    for (size_t i = 0; i < COUNT_OF(handlers); i++) {
        if (field_is(command, "type", handlers[i].type)) {
            return handlers[i].handle;
        }
    }
    return for_decisions;
}

rd_status table_handle_command(table *self, petition asked, json_t **body, fault *why) {
    (void)body;
    const char *type = NULL;
    order given = {.held = seating_held_by(&self->seating, asked.token), .command = asked.request};
    TRY(require_writable(self, why));
    TRY(field_text(asked.request, "type", &type, why));
    TRY(field_index(asked.request, "seat", self->seating.count, &given.seat, why));
    if (!seat_set_has(given.held, given.seat)) {
        return fault_refuse(why, "not-your-seat", "that is not your seat");
    }
    given.held &= seating_of_kind(&self->seating, SEAT_HUMAN);
    if (!seat_set_has(given.held, given.seat) && !field_is(asked.request, "type", "take-seat")) {
        return fault_refuse(why, "bot-in-seat", "a bot has this seat; take it back first");
    }
    TRY(fixture_check_command(&self->seating.fixture, asked.request, why));
    return handler_for(asked.request, decide_once)(self, given, why);
}

rd_status table_command_for_bot(table *self, rd_seat seat, const json_t *command, fault *why) {
    const order given = {seat, seat_bit(seat), command};
    TRY(handler_for(command, decide)(self, given, why));
    if (!json_is_true(json_object_get(command, "offers_draw")) ||
        require_playing(self, given, &(fault){0}) != RD_OK) {
        return RD_OK;
    }
    self->next_bot_offer = self->stored_steps + STEPS_BETWEEN_BOT_OFFERS;
    return offer_draw(self, given, why);
}

static json_t *admission(const table *self, const char *token) {
    return json_pack("{s:s, s:s, s:o}", "table", self->id, "token", token, "held",
                     value_seats(seating_held_by(&self->seating, token)));
}

rd_status table_handle_opening(table *self, petition asked, json_t **body, fault *why) {
    (void)why;
    *body = admission(self, asked.token);
    json_object_update(*body, (json_t *)asked.request);
    return RD_OK;
}

static rd_status seat_wanted(const table *self, petition asked, rd_seat *out, fault *why) {
    if (field_given(asked.request, "seat")) {
        return field_index(asked.request, "seat", self->seating.count, out, why);
    }
    /* Someone who is already seated and names no other seat is just coming back. */
    const seat_set held = seating_held_by(&self->seating, asked.token);
    const seat_set suitable = held ? held : seating_of_kind(&self->seating, SEAT_OPEN);
    if (!suitable) {
        return fault_refuse(why, "table-full", "every seat is taken");
    }
    *out = (rd_seat)__builtin_ctz(suitable);
    return RD_OK;
}

rd_status table_handle_join(table *self, petition asked, json_t **body, fault *why) {
    rd_seat seat = 0;
    TRY(require_writable(self, why));
    TRY(seat_wanted(self, asked, &seat, why));
    const seat_set held = seating_held_by(&self->seating, asked.token);
    char token[TOKEN_SIZE];
    if (held) {
        token_copy(asked.token, token);
    } else {
        token_new(token);
    }
    if (!seat_set_has(held, seat)) {
        TRY(require_open(self, seat, why));
        seating_place_person(&self->seating.seats[seat], token);
        TRY(talk_name_seats(&self->seating, seat_bit(seat), asked.request, why));
    }
    *body = admission(self, token);
    return RD_OK;
}
