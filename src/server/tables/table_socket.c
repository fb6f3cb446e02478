#include "server/tables/table_socket.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/net/door.h"
#include "server/net/websocket.h"
#include "server/tables/presence.h"
#include "server/tables/table_commands.h"
#include "server/tables/table_views.h"
#include "server/tables/talk.h"

enum { MAX_UNANSWERED = 64, NO_ID = -1 };

/* It lives until the socket has closed and its last message has been answered. */
typedef struct {
    table_watcher watcher;
    table *table;
    client_id address;
    websocket *socket;      /* NULL once it has closed. */
    char token[TOKEN_SIZE]; /* Of the latest "watch" received, for commands. */
    json_t *watch;          /* The latest "watch" granted, kept up to date; or NULL. */
    sent_pieces sent;
    int unanswered;
    bool saw_pause;
} client;

typedef struct {
    client *from;
    json_t *message;
    int id;
} inquiry;

static void free_if_finished(client *self) {
    if (!self->socket && self->unanswered == 0) {
        json_decref(self->watch);
        sent_pieces_forget(&self->sent);
        free(self);
    }
}

/* Takes over the message. */
static void send_message(client *self, json_t *message) {
    if (self->socket) {
        char *text = value_dump(message);
        websocket_send(self->socket, text, strlen(text));
        free(text);
    }
    json_decref(message);
}

static void send_error(client *self, int id, const fault *why) {
    send_message(self, json_pack("{s:s, s:o, s:o}", "type", "error", "id",
                                 id == NO_ID ? json_null() : json_integer(id), "error",
                                 fault_to_json(why)));
}

static void send_snapshot(client *self, json_t *snapshot) {
    /* The next one carries on from here, through the same eyes. */
    const json_int_t known = json_integer_value(json_object_get(snapshot, "since")) +
                             (json_int_t)json_array_size(json_object_get(snapshot, "events"));
    value_set(self->watch, "since", json_integer(known));
    json_object_set(self->watch, "chapter", json_object_get(snapshot, "chapter"));
    value_set(self->watch, "as", json_incref(json_object_get(snapshot, "viewer")));

    json_t *message = json_pack("{s:s}", "type", "snapshot");
    json_object_update(message, snapshot);
    send_message(self, message);
}

static bool wants_company(const client *self) {
    return json_is_true(json_object_get(self->watch, "company"));
}

static void on_table_changed(table_watcher *watcher) {
    client *self = (client *)watcher;
    if (!self->watch) {
        return;
    }
    const char *token = field_peek(self->watch, "token");
    json_t *snapshot = NULL;
    fault why = {0};
    const bool takes_changes = json_is_true(json_object_get(self->watch, "changes"));
    if (table_snapshot(self->table, (petition){token ? token : "", self->watch},
                       takes_changes ? &self->sent : NULL, &snapshot, &why) == RD_OK) {
        send_snapshot(self, snapshot);
    } else {
        send_error(self, NO_ID, &why);
    }
    json_decref(snapshot);
    /* A pause ends the grace periods, and its end starts them again. */
    if (self->saw_pause != self->table->seating.referee.paused && wants_company(self)) {
        send_message(self, presence_to_json(self->table));
    }
    self->saw_pause = self->table->seating.referee.paused;
}

static void on_told(table_watcher *watcher, json_t *message) {
    client *self = (client *)watcher;
    if (wants_company(self)) {
        send_message(self, json_incref(message));
    }
}

static void join_company(client *self) {
    if (!presence_announce(self->table, self->token) && wants_company(self)) {
        send_message(self, presence_to_json(self->table));
    }
    if (wants_company(self)) {
        send_message(self, talk_to_json(self->table));
    }
}

static inquiry *begin_inquiry(client *self, json_t *message, int id) {
    inquiry *begun = must_allocate(sizeof *begun);
    *begun = (inquiry){self, json_incref(message), id};
    self->unanswered++;
    return begun;
}

static void end_inquiry(inquiry *ended) {
    ended->from->unanswered--;
    free_if_finished(ended->from);
    json_decref(ended->message);
    free(ended);
}

static void on_watch_answered(void *context, const answer *reply) {
    inquiry *asked = context;
    client *self = asked->from;
    json_decref(self->watch);
    self->watch = NULL;
    sent_pieces_forget(&self->sent);
    if (reply->status == RD_OK) {
        self->watch = json_incref(asked->message);
        send_snapshot(self, reply->body);
        join_company(self);
    } else {
        send_error(self, NO_ID, &reply->why);
    }
    end_inquiry(asked);
}

static void on_command_answered(void *context, const answer *reply) {
    inquiry *asked = context;
    if (reply->status == RD_OK) {
        send_message(asked->from, json_pack("{s:s, s:i}", "type", "ack", "id", asked->id));
    } else {
        send_error(asked->from, asked->id, &reply->why);
    }
    end_inquiry(asked);
}

/* Sets *id once the message is known to be a command. */
static rd_status take_message(client *self, json_t *message, int *id, fault *why) {
    if (field_is(message, "type", "ping")) {
        send_message(self, json_pack("{s:s}", "type", "pong"));
        return RD_OK;
    }
    if (field_is(message, "type", "watch")) {
        json_object_del(message, "ply"); /* A watch follows the present. */
        token_copy(field_peek(message, "token"), self->token);
        table_submit(self->table, table_handle_snapshot, self->token, message,
                     (responder){on_watch_answered, begin_inquiry(self, message, NO_ID)});
        return RD_OK;
    }
    if (!field_is(message, "type", "command")) {
        return fault_bad_field(why, "type", "\"watch\", \"command\" or \"ping\"");
    }
    TRY(field_number(message, "id", INT_MAX, id, why));
    json_t *command = json_object_get(message, "command");
    if (!json_is_object(command)) {
        return fault_bad_field(why, "command", "an object");
    }
    table_submit_for(self->table, self->address, table_handle_command, self->token, command,
                     (responder){on_command_answered, begin_inquiry(self, message, *id)});
    return RD_OK;
}

static void on_received(void *context, const char *text, size_t length) {
    client *self = context;
    if (self->unanswered >= MAX_UNANSWERED) {
        websocket_drop(self->socket);
        return;
    }
    json_t *message = NULL;
    fault why = {0};
    int id = NO_ID;
    if (fields_parse(text, length, &message, &why) != RD_OK ||
        take_message(self, message, &id, &why) != RD_OK) {
        send_error(self, id, &why);
    }
    json_decref(message);
}

static void on_closed(void *context) {
    client *self = context;
    table_unwatch(self->table, &self->watcher);
    presence_announce(self->table, self->token);
    self->socket = NULL;
    free_if_finished(self);
}

rd_status table_socket_open(table *watched, http_request *request, fault *why) {
    client *self = must_allocate(sizeof *self);
    self->watcher.changed = on_table_changed;
    self->watcher.tell = on_told;
    self->watcher.token = self->token;
    self->table = watched;
    self->address = door_client(request);
    self->saw_pause = watched->seating.referee.paused;
    const rd_status status = websocket_accept(
        request, (websocket_owner){on_received, on_closed, self}, &self->socket, why);
    if (status != RD_OK) {
        free(self);
        return status;
    }
    websocket_limit_messages(self->socket, watched->services->limits.message_kib);
    table_watch(watched, &self->watcher);
    return RD_OK;
}
