/* The commands that change who takes part in an event. */
#include "events/roster.h"
#include "server/base/fields.h"
#include "server/events/bot_ratings.h"
#include "server/events/documents.h"
#include "server/events/handlers.h"

static rd_status read_person(const club_visit *visit, const char *field, int *out, fault *why) {
    TRY(field_number(visit->request, field, MEET_MAX_PEOPLE - 1, out, why));
    if (visit->event.meet.people[*out].state == PERSON_NONE) {
        return fault_bad_field(why, field, "someone in this event");
    }
    return RD_OK;
}

static rd_status require_joining(const club_visit *visit, fault *why) {
    TRY(event_require_running(visit, why));
    if (!visit->event.joining && !visit->organiser) {
        return fault_refuse(why, "joining-closed", "the organiser has closed the event to joining");
    }
    return RD_OK;
}

static rd_status read_team(const json_t *request, int *out, fault *why) {
    if (field_is(request, "team", "new")) {
        *out = ROSTER_NEW_TEAM;
        return RD_OK;
    }
    *out = ROSTER_ANY_PARTNER;
    return field_optional_number(request, "team", MEET_MAX_ENTRANTS - 1, out, why);
}

rd_status event_handle_join(club_visit *visit, json_t **body, fault *why) {
    meet *self = &visit->event.meet;
    if (roster_find(self, visit->member) != NOBODY) {
        return club_handle_join(visit, body, why);
    }
    TRY(require_joining(visit, why));
    TRY(club_handle_join(visit, body, why));
    meet_person wanted = {.member = visit->member};
    TRY(field_flag(visit->request, "on_set", &wanted.on_set, why));
    TRY(read_team(visit->request, &wanted.entrant, why));
    int person = roster_find(self, visit->member);
    if (person == NOBODY) {
        return roster_add(self, wanted, &person, &why->cause);
    }
    self->people[person].on_set = wanted.on_set; /* The organiser had typed them in. */
    return RD_OK;
}

static rd_status add_player(club_visit *visit, const json_t *given, fault *why) {
    char name[PLAYER_NAME_SIZE];
    TRY(club_read_nickname(given, name, why));
    meet_person wanted = {.member = club_member_named(&visit->club, name),
                          .entrant = ROSTER_ANY_PARTNER,
                          .on_set = true};
    if (roster_find(&visit->event.meet, wanted.member) != NOBODY) {
        return club_refuse_name(name, why);
    }
    if (wanted.member == NOBODY) {
        TRY(club_add_member(&visit->club, name, &wanted.member, why));
    }
    int person = 0;
    return roster_add(&visit->event.meet, wanted, &person, &why->cause);
}

rd_status event_add_players(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    const json_t *names = NULL;
    TRY(event_require_running(visit, why));
    TRY(field_list(visit->request, "names", MEET_MAX_PEOPLE, &names, why));
    for (size_t i = 0; i < json_array_size(names); i++) {
        const rd_status status = add_player(visit, json_array_get(names, i), why);
        if (status != RD_OK) {
            return error_at_line(&why->cause, (int)i + 1, status);
        }
    }
    return RD_OK;
}

rd_status event_add_bot(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    meet_person wanted = {.member = NOBODY, .entrant = ROSTER_ANY_PARTNER};
    TRY(event_require_running(visit, why));
    TRY(bot_ratings_read_name(visit->house->bot_ratings, visit->request, wanted.bot, why));
    int person = 0;
    return roster_add(&visit->event.meet, wanted, &person, &why->cause);
}

/* Players may change their own entry. */
rd_status event_change_player(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    meet *self = &visit->event.meet;
    int person = 0;
    TRY(read_person(visit, "person", &person, why));
    if (person != roster_find(self, visit->member)) {
        TRY(visit_require_organiser(visit, why));
    }
    TRY(event_require_running(visit, why));
    if (field_given(visit->request, "on_set")) {
        TRY(field_flag(visit->request, "on_set", &self->people[person].on_set, why));
    }
    bool withdrawn = false;
    TRY(field_flag(visit->request, "withdrawn", &withdrawn, why));
    if (withdrawn) {
        roster_withdraw(self, person);
    } else if (field_given(visit->request, "withdrawn")) {
        TRY(require_joining(visit, why));
        TRY(roster_bring_back(self, person, &why->cause));
    }
    return RD_OK;
}

rd_status event_remove_player(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    int person = 0;
    TRY(read_person(visit, "person", &person, why));
    return roster_remove(&visit->event.meet, person, &why->cause);
}

rd_status event_make_partners(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    int person = 0;
    int partner = 0;
    TRY(read_person(visit, "person", &person, why));
    TRY(read_person(visit, "partner", &partner, why));
    return roster_make_partners(&visit->event.meet, person, partner, &why->cause);
}
