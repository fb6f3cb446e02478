/* The routes of clubs and their events. */
#include <stdlib.h>

#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/events/api_events.h"
#include "server/events/bot_ratings.h"
#include "server/events/club_socket.h"
#include "server/events/documents.h"
#include "server/events/handlers.h"

typedef struct {
    responder reply_to;
    json_t *body;
} founding;

static void on_founded(void *context, const rd_error *failure) {
    founding *self = context;
    const answer reply = failure ? (answer){.status = RD_ERR_SYNTAX, .why.cause = *failure}
                                 : (answer){.body = self->body};
    self->reply_to.send(self->reply_to.context, &reply);
    json_decref(self->body);
    free(self);
}

static rd_status new_club(const api_call *call, json_t **body, fault *why) {
    (void)body;
    club made = {0};
    TRY(club_read_title(call->fields, made.name, why));
    char token[TOKEN_SIZE];
    token_new(token);
    digest_of_text(token, made.organiser);
    table_id_new(made.id);
    founding *self = must_allocate(sizeof *self);
    self->reply_to = http_responder(call->http);
    self->body = json_pack("{s:s, s:s}", "club", made.id, "token", token);
    store_change *change = NULL;
    store_change_add_sql(&change, "INSERT INTO clubs VALUES (?, ?)",
                         json_pack("[so]", made.id, club_to_stored_json(&made)));
    store_write(hall_services(call->site->hall)->store, change, on_founded, self);
    return RD_OK;
}

static club_visit visit_of(const api_call *call) {
    return (club_visit){
        .house = call->state, .token = http_token(call->http), .request = call->fields};
}

/* The path names an event if `view` is event_view, and otherwise a club. */
static rd_status look(const api_call *call, club_handler *view, json_t **body, fault *why) {
    club_visit visit = visit_of(call);
    const char *id = call->parts[0];
    rd_status status = visit_open(&visit, id, view == event_view ? id : NULL, why);
    if (status == RD_OK) {
        status = view(&visit, body, why);
    }
    visit_close(&visit);
    return status;
}

static rd_status show_club(const api_call *call, json_t **body, fault *why) {
    return look(call, club_view, body, why);
}

static rd_status show_event(const api_call *call, json_t **body, fault *why) {
    return look(call, event_view, body, why);
}

static rd_status open_socket(const api_call *call, json_t **body, fault *why) {
    (void)body;
    club_visit visit = visit_of(call);
    const rd_status status = visit_open(&visit, call->parts[0], NULL, why);
    visit_close(&visit);
    TRY(status);
    return club_socket_open(call->state, call->parts[0], call->http, why);
}

static void submit(const api_call *call, const char *club_id, const char *event_id,
                   club_handler *handle) {
    clubhouse_submit(call->state, (club_errand){club_id, event_id, handle, http_token(call->http),
                                                call->fields, http_responder(call->http)});
}

static rd_status ask_club(const api_call *call, club_handler *handle, json_t **body, fault *why) {
    (void)body;
    (void)why;
    submit(call, call->parts[0], NULL, handle);
    return RD_OK;
}

static rd_status ask_event(const api_call *call, club_handler *handle, json_t **body, fault *why) {
    (void)body;
    json_t *found = NULL;
    TRY(document_read(hall_services(call->site->hall)->store,
                      "SELECT json_object('club', club) AS body FROM club_events WHERE id = ?",
                      call->parts[0], "event", &found, why));
    submit(call, field_peek(found, "club"), call->parts[0], handle);
    json_decref(found);
    return RD_OK;
}

#define ASKS(ask, handler)                                                                         \
    static rd_status route_to_##handler(const api_call *call, json_t **body, fault *why) {         \
        return ask(call, handler, body, why);                                                      \
    }

ASKS(ask_club, club_handle_join)
ASKS(ask_club, club_handle_command)
ASKS(ask_club, event_handle_new)
ASKS(ask_club, challenge_handle_new)
ASKS(ask_event, event_handle_join)
ASKS(ask_event, event_handle_command)
ASKS(ask_event, event_handle_pairing)

static const route routes[] = {
    {"clubs", TAKES_JSON, .handle = new_club, .cost = COSTS_A_TABLE},
    {"clubs/{club}", TAKES_QUERY, .handle = show_club},
    {"clubs/{club}/socket", TAKES_QUERY, .handle = open_socket},
    {"clubs/{club}/join", TAKES_JSON, .handle = route_to_club_handle_join},
    {"clubs/{club}/commands", TAKES_JSON, .handle = route_to_club_handle_command},
    {"clubs/{club}/events", TAKES_JSON, .handle = route_to_event_handle_new, .cost = COSTS_A_TABLE},
    {"clubs/{club}/challenges", TAKES_JSON, .handle = route_to_challenge_handle_new,
     .cost = COSTS_A_TABLE},
    {"events/{event}", TAKES_QUERY, .handle = show_event},
    {"events/{event}/join", TAKES_JSON, .handle = route_to_event_handle_join},
    {"events/{event}/commands", TAKES_JSON, .handle = route_to_event_handle_command},
    {"events/{event}/pairings", TAKES_JSON, .handle = route_to_event_handle_pairing,
     .cost = COSTS_A_TABLE},
    {"events/{event}/standings.csv", TAKES_QUERY, .handle = api_export_standings},
    {"events/{event}/games.csv", TAKES_QUERY, .handle = api_export_games, .cost = COSTS_BOT_WORK},
    {0},
};

static void stop(void *state) {
    clubhouse *house = state;
    json_decref(house->bot_ratings);
    free(house);
}

static rd_status start(site *whole, void **state, rd_error *err) {
    clubhouse *house = must_allocate(sizeof *house);
    *house = (clubhouse){.site = whole, .bot_ratings = bot_ratings_load()};
    const rd_status status = clubhouse_catch_up(house, NULL, err);
    if (status != RD_OK) {
        stop(house);
        return status;
    }
    *state = house;
    return RD_OK;
}

static void table_saved(void *state, table *saved) {
    const table_fixture *fixture = &saved->seating.fixture;
    if (fixture_is_set(fixture) && saved->contest->kind->standing(saved->contest).over) {
        clubhouse_submit(state,
                         (club_errand){.club_id = fixture->club, .event_id = fixture->event});
    }
}

const feature events_feature = {
    .name = "events",
    .routes = routes,
    .migrations = document_migrations,
    .start = start,
    .stop = stop,
    .table_saved = table_saved,
};
