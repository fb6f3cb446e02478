/* Making an event, its settings, and the way to its other commands. */
#include "events/rounds.h"
#include "server/base/fields.h"
#include "server/events/documents.h"
#include "server/events/event_tables.h"
#include "server/events/handlers.h"

rd_status event_require_running(const club_visit *visit, fault *why) {
    if (visit->event.finished) {
        return fault_refuse(why, "event-over", "the event has finished");
    }
    return RD_OK;
}

static rd_status read_switch(const json_t *request, const char *name, bool *out, fault *why) {
    return field_given(request, name) ? field_flag(request, name, out, why) : RD_OK;
}

/* Those that may change later. Chat changes for tables that open from then on. */
static rd_status change_settings(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    club_event *event = &visit->event;
    if (field_given(visit->request, "name")) {
        TRY(club_read_title(visit->request, event->name, why));
    }
    TRY(read_switch(visit->request, "chat", &event->chat, why));
    TRY(read_switch(visit->request, "rated", &event->rated, why));
    TRY(read_switch(visit->request, "joining", &event->joining, why));
    return field_optional_number(visit->request, "rounds", MEET_MAX_ROUNDS,
                                 &event->meet.wanted_rounds, why);
}

static rd_status read_format(const json_t *request, meet_format *out, fault *why) {
    for (int format = 0; meet_format_names[format]; format++) {
        if (field_is(request, "format", meet_format_names[format])) {
            *out = (meet_format)format;
            return RD_OK;
        }
    }
    return fault_bad_field(why, "format", "\"round-robin\", \"swiss\" or \"knock-out\"");
}

rd_status event_handle_new(club_visit *visit, json_t **body, fault *why) {
    club_event *event = &visit->event;
    TRY(visit_require_organiser(visit, why));
    TRY(club_read_title(visit->request, event->name, why));
    TRY(read_format(visit->request, &event->meet.format, why));
    TRY(event_tables_define(visit, why));
    event->rated = true;
    event->joining = true;
    TRY(change_settings(visit, body, why));
    *body = json_pack("{s:s}", "event", event->id);
    return RD_OK;
}

/* The number who turn up may call for another format than was planned. */
static rd_status change_event(club_visit *visit, json_t **body, fault *why) {
    meet *self = &visit->event.meet;
    meet_format format = self->format;
    if (field_given(visit->request, "format")) {
        TRY(read_format(visit->request, &format, why));
    }
    if (format != self->format && self->rounds > 0) {
        return fault_bad_field(why, "format", "left as it is once a round has been paired");
    }
    self->format = format;
    return change_settings(visit, body, why);
}

static rd_status finish(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    TRY(rounds_check_settled(&visit->event.meet, &why->cause));
    visit->event.finished = true;
    return RD_OK;
}

static rd_status reopen(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    (void)why;
    visit->event.finished = false;
    return RD_OK;
}

static rd_status delete_event(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    (void)why;
    visit->event_deleted = true;
    return RD_OK;
}

rd_status event_handle_command(club_visit *visit, json_t **body, fault *why) {
    static const club_command of_challenge[] = {
        {"accept", challenge_handle_accept},
        {"decline", challenge_handle_decline},
        {0},
    };
    static const club_command of_organiser[] = {
        {"change", change_event},
        {"add-players", event_add_players},
        {"add-bot", event_add_bot},
        {"remove-player", event_remove_player},
        {"make-partners", event_make_partners},
        {"result", event_enter_result},
        {"send-through", event_send_through},
        {"undo-round", event_undo_round},
        {"finish", finish},
        {"reopen", reopen},
        {"delete", delete_event},
        {0},
    };
    if (visit->event.challenge) {
        return club_dispatch(of_challenge, visit, body, why);
    }
    if (field_is(visit->request, "type", "change-player")) {
        return event_change_player(visit, body, why);
    }
    TRY(visit_require_organiser(visit, why));
    return club_dispatch(of_organiser, visit, body, why);
}
