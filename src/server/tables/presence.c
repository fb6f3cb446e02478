#include "server/tables/presence.h"

#include <string.h>

#include "server/base/fields.h"
#include "server/contests/game_contest.h"

void presence_note(table *self, seat_set seats) {
    for (int seat = 0; seat < self->seating.count; seat++) {
        if (seat_set_has(seats, (rd_seat)seat)) {
            self->last_seen[seat] = table_now(self);
        }
    }
}

static seat_set connected_seats(const table *self) {
    seat_set seats = 0;
    for (const table_watcher *watcher = self->watchers; watcher; watcher = watcher->next) {
        if (watcher->token && watcher->token[0]) {
            seats |= seating_held_by(&self->seating, watcher->token);
        }
    }
    return seats;
}

/* In a campaign, in a pause, or with days for a move, players are meant to come and go. */
static bool expects_presence(const table *self) {
    return game_contest_record(self->contest) && !self->seating.referee.paused &&
           self->seating.clock.control.kind != CLOCK_DAYS;
}

static int64_t grace_left(const table *self, rd_seat seat) {
    const int64_t left = self->last_seen[seat] + self->services->grace_ms - table_now(self);
    return left > 0 ? left : 0;
}

json_t *presence_to_json(const table *self) {
    const seat_set connected = connected_seats(self);
    json_t *graces = json_array();
    for (int seat = 0; seat < self->seating.count; seat++) {
        const bool runs = expects_presence(self) && !seat_set_has(connected, (rd_seat)seat) &&
                          self->seating.seats[seat].kind == SEAT_HUMAN;
        json_array_append_new(graces,
                              runs ? json_integer(grace_left(self, (rd_seat)seat)) : json_null());
    }
    return json_pack("{s:s, s:o, s:o}", "type", "presence", "connected", value_seats(connected),
                     "grace_ms", graces);
}

bool presence_announce(table *self, const char *token) {
    const seat_set held = seating_held_by(&self->seating, token);
    if (!held || self->services->stopping) {
        return false;
    }
    presence_note(self, held);
    json_t *message = presence_to_json(self);
    table_tell_company(self, message);
    json_decref(message);
    return true;
}

rd_status presence_require_left(const table *self, rd_seat seat, fault *why) {
    TRY(require_playing(self, (order){.seat = seat}, why));
    if (!expects_presence(self) || self->seating.seats[seat].kind != SEAT_HUMAN) {
        return fault_refuse(why, "seat-taken", "that seat cannot be claimed");
    }
    if (seat_set_has(connected_seats(self), seat) || grace_left(self, seat) > 0) {
        return fault_refuse(why, "seat-taken", "that player is here, or has only just left");
    }
    return RD_OK;
}

rd_status presence_claim(table *self, order given, fault *why) {
    rd_seat target = 0;
    TRY(require_playing(self, given, why));
    TRY(field_index(given.command, "target", self->seating.count, &target, why));
    TRY(presence_require_left(self, target, why));
    const rd_rules *rules = rd_record_rules(game_contest_record(self->contest));
    if (rd_rules_seat(rules, target)->team == rd_rules_seat(rules, given.seat)->team) {
        return fault_bad_field(why, "target", "an opponent's seat");
    }
    self->seating.draw_offers = 0;
    return self->contest->kind->call(self->contest, RD_CALL_ABANDON, target, &why->cause);
}

rd_status presence_take_seat_back(table *self, order given, fault *why) {
    (void)why;
    table_seat *seat = &self->seating.seats[given.seat];
    if (seat->kind == SEAT_BOT) {
        seat->kind = SEAT_HUMAN;
        memset(seat->bot, 0, sizeof seat->bot);
        self->seating.draw_offers = 0; /* The bot's offer is not the person's. */
    }
    return RD_OK;
}
