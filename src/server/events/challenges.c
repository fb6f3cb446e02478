#include "server/events/challenges.h"

#include "events/roster.h"
#include "events/rounds.h"
#include "server/base/fields.h"
#include "server/events/bot_ratings.h"
#include "server/events/documents.h"
#include "server/events/event_tables.h"
#include "server/events/event_view.h"
#include "server/events/handlers.h"

static json_t *challenge_to_json(const club_visit *visit, const club_event *event, int person) {
    const meet *self = &event->meet;
    return json_pack("{s:s, s:O, s:o, s:b, s:s?}", "id", event->id, "terms", event->about, "people",
                     event_people_to_json(event, &visit->club), "accepted",
                     self->people[person].state == PERSON_PRESENT, "table",
                     self->board_count > 0 ? self->boards[0].table : NULL);
}

rd_status challenges_of_member(const club_visit *visit, json_t **out, fault *why) {
    json_t *rows = NULL;
    TRY(store_query(visit_services(visit)->store,
                    "SELECT body FROM club_events WHERE club = ? AND challenge AND NOT finished",
                    json_pack("[s]", visit->club.id), &rows, &why->cause));
    *out = json_array();
    for (size_t i = 0; i < json_array_size(rows); i++) {
        club_event event;
        const rd_status read =
            club_event_from_row(json_array_get(rows, i), &visit->club, &event, &(fault){0});
        const int person = read == RD_OK ? roster_find(&event.meet, visit->member) : NOBODY;
        if (person != NOBODY) {
            json_array_append_new(*out, challenge_to_json(visit, &event, person));
        }
        club_event_free(&event);
    }
    json_decref(rows);
    return RD_OK;
}

/* So that nobody walks away from a lost game against a bot and starts another. */
static rd_status require_free(const club_visit *visit, fault *why) {
    json_t *open = NULL;
    TRY(challenges_of_member(visit, &open, why));
    bool busy = false;
    for (size_t i = 0; i < json_array_size(open); i++) {
        const json_t *other = json_array_get(open, i);
        const json_t *terms = json_object_get(other, "terms");
        busy = busy || (document_flag(other, "accepted") &&
                        field_is(terms, "game", club_event_game(&visit->event)));
    }
    json_decref(open);
    if (busy) {
        return fault_refuse(why, "ladder-busy", "finish or cancel your other game on this ladder");
    }
    return RD_OK;
}

static rd_status require_member(const club_visit *visit, fault *why) {
    if (visit->member == NOBODY) {
        return fault_refuse(why, "not-member", "only a member of the club may do that");
    }
    return RD_OK;
}

static rd_status invite(club_visit *visit, const json_t *wanted, fault *why) {
    meet *self = &visit->event.meet;
    meet_person person = {.member = NOBODY, .entrant = ROSTER_ANY_PARTNER};
    if (field_given(wanted, "bot")) {
        TRY(bot_ratings_read_name(visit->house->bot_ratings, wanted, person.bot, why));
    } else {
        TRY(field_number(wanted, "member", visit->club.member_count - 1, &person.member, why));
    }
    if (roster_find(self, person.member) != NOBODY) {
        return fault_bad_field(why, "others", "different members, other than yourself");
    }
    int added = 0;
    return roster_add(self, person, &added, &why->cause);
}

/* Sides go by lot. */
static rd_status start_if_agreed(club_visit *visit, fault *why) {
    meet *self = &visit->event.meet;
    for (int person = 0; person < self->shape.seats; person++) {
        if (self->people[person].state != PERSON_PRESENT) {
            return RD_OK;
        }
    }
    rd_rng rng = secret_rng();
    roster_seed(self, (double[MEET_MAX_PEOPLE]){0}, &rng);
    TRY(rounds_pair_next(self, &why->cause));
    return event_tables_open(visit, &self->boards[0], why);
}

static json_t *challenge_state(const club_event *event) {
    return json_pack("{s:s, s:s?}", "event", event->id, "table",
                     event->meet.board_count > 0 ? event->meet.boards[0].table : NULL);
}

rd_status challenge_handle_new(club_visit *visit, json_t **body, fault *why) {
    club_event *event = &visit->event;
    meet *self = &event->meet;
    TRY(require_member(visit, why));
    if (field_given(visit->request, "settings")) {
        return fault_bad_field(why, "settings", "left out: a ladder game has the usual rules");
    }
    TRY(event_tables_define(visit, why));
    TRY(require_free(visit, why));
    event->challenge = true;
    event->rated = true;
    self->format = MEET_KNOCK_OUT;

    const json_t *others = json_object_get(visit->request, "others");
    if ((int)json_array_size(others) != self->shape.seats - 1) {
        return fault_bad_field(why, "others", "a list with one entry for each other seat");
    }
    int person = 0;
    const meet_person challenger = {.member = visit->member, .entrant = ROSTER_NEW_TEAM};
    TRY(roster_add(self, challenger, &person, &why->cause));
    for (size_t i = 0; i < json_array_size(others); i++) {
        TRY(invite(visit, json_array_get(others, i), why));
    }
    for (person = 1; person < self->shape.seats; person++) {
        if (self->people[person].member != NOBODY) {
            roster_withdraw(self, person);
        }
    }
    TRY(start_if_agreed(visit, why));
    *body = challenge_state(event);
    return RD_OK;
}

static rd_status find_invited(const club_visit *visit, int *person, fault *why) {
    *person = roster_find(&visit->event.meet, visit->member);
    if (!visit->event.challenge || *person == NOBODY) {
        return fault_refuse(why, "not-member", "that is not a challenge to you");
    }
    return RD_OK;
}

rd_status challenge_handle_accept(club_visit *visit, json_t **body, fault *why) {
    int person = 0;
    TRY(find_invited(visit, &person, why));
    if (visit->event.meet.people[person].state != PERSON_PRESENT) {
        TRY(require_free(visit, why));
        TRY(roster_bring_back(&visit->event.meet, person, &why->cause));
        TRY(start_if_agreed(visit, why));
    }
    *body = challenge_state(&visit->event);
    return RD_OK;
}

rd_status challenge_handle_decline(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    int person = 0;
    TRY(find_invited(visit, &person, why));
    if (visit->event.meet.rounds > 0) {
        return fault_refuse(why, "stale", "that game has begun");
    }
    visit->event_deleted = true;
    return RD_OK;
}
