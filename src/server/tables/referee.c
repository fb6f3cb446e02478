#include "server/tables/referee.h"

#include <limits.h>

#include "server/base/fields.h"
#include "server/contests/game_contest.h"
#include "server/tables/presence.h"
#include "server/tables/talk.h"

rd_status referee_handle_request(table *self, petition asked, json_t **body, fault *why) {
    referee_office *office = &self->seating.referee;
    TRY(require_writable(self, why));
    TRY(require_live(self, why));
    if (!game_contest_record(self->contest) || seating_of_kind(&self->seating, SEAT_OPEN)) {
        return fault_refuse(why, "no-referee", "only a game with every seat taken has a referee");
    }
    if (office->token[0] || seating_held_by(&self->seating, asked.token)) {
        return fault_refuse(why, "no-referee", "a player cannot referee, nor can a second person");
    }
    TRY(talk_read_name(asked.request, office->name, why));
    char token[TOKEN_SIZE];
    token_new(token);
    digest_of_text(token, office->token);
    office->request++;
    *body = json_pack("{s:s, s:s, s:[]}", "table", self->id, "token", token, "held");
    return RD_OK;
}

/* An answer names its request, so that consent for one person never passes to the next. */
static rd_status require_request(const table *self, order given, fault *why) {
    int request = 0;
    TRY(require_live(self, why));
    TRY(field_number(given.command, "request", INT_MAX, &request, why));
    if (!self->seating.referee.token[0] || request != self->seating.referee.request) {
        return fault_refuse(why, "stale", "that person no longer asks to referee");
    }
    return RD_OK;
}

/* Those who are out, or for whom a bot stands in, still have secrets in the game. */
static seat_set seats_with_a_say(const seating *seats) {
    seat_set people = 0;
    for (int seat = 0; seat < seats->count; seat++) {
        people |= seats->seats[seat].token[0] ? seat_bit((rd_seat)seat) : 0;
    }
    return people;
}

rd_status referee_accept(table *self, order given, fault *why) {
    referee_office *office = &self->seating.referee;
    TRY(require_request(self, given, why));
    office->consents |= given.held;
    office->appointed = office->consents == seats_with_a_say(&self->seating);
    return RD_OK;
}

rd_status referee_decline(table *self, order given, fault *why) {
    referee_office *office = &self->seating.referee;
    TRY(require_request(self, given, why));
    if (office->appointed) {
        return fault_refuse(why, "stale", "everyone has already agreed to this referee");
    }
    *office = (referee_office){.request = office->request};
    return RD_OK;
}

static rd_status set_paused(table *self, bool paused) {
    self->seating.referee.paused = paused;
    clock_pause(&self->seating.clock, paused, table_now(self));
    presence_note(self, seating_of_kind(&self->seating, SEAT_HUMAN));
    return RD_OK;
}

static rd_status adjudicate(table *self, const json_t *ruling, fault *why) {
    rd_seat loser = RD_NONE;
    if (field_is(ruling, "type", "forfeit")) {
        TRY(field_index(ruling, "target", self->seating.count, &loser, why));
        TRY(require_playing(self, (order){.seat = loser}, why));
    } else if (!field_is(ruling, "type", "draw")) {
        return fault_bad_field(why, "type", "\"pause\", \"resume\", \"forfeit\" or \"draw\"");
    }
    self->seating.draw_offers = 0;
    const rd_call call = loser == RD_NONE ? RD_CALL_DRAW : RD_CALL_FORFEIT;
    return self->contest->kind->call(self->contest, call, loser, &why->cause);
}

rd_status referee_handle_ruling(table *self, petition asked, json_t **body, fault *why) {
    (void)body;
    TRY(require_writable(self, why));
    if (!referee_office_is_held(&self->seating.referee, asked.token)) {
        return fault_refuse(why, "not-your-seat", "you are not this game's referee");
    }
    TRY(require_live(self, why));
    const bool pauses = field_is(asked.request, "type", "pause");
    if (pauses || field_is(asked.request, "type", "resume")) {
        return set_paused(self, pauses);
    }
    return adjudicate(self, asked.request, why);
}
