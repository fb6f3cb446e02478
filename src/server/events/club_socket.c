#include "server/events/club_socket.h"

#include <stdlib.h>
#include <string.h>

#include "server/base/memory.h"
#include "server/net/websocket.h"

struct club_listener {
    club_listener *next;
    clubhouse *house;
    char club_id[CLUB_ID_SIZE];
    websocket *socket;
};

/* A page cannot see the protocol's own pings, so it sends its own to learn that it is cut off. */
static void on_received(void *context, const char *text, size_t length) {
    static const char pong[] = "{\"type\":\"pong\"}";
    (void)text;
    (void)length;
    websocket_send(((club_listener *)context)->socket, pong, sizeof pong - 1);
}

static void on_closed(void *context) {
    club_listener *self = context;
    club_listener **link = &self->house->listeners;
    while (*link != self) {
        link = &(*link)->next;
    }
    *link = self->next;
    free(self);
}

rd_status club_socket_open(clubhouse *house, const char *club_id, http_request *request,
                           fault *why) {
    club_listener *self = must_allocate(sizeof *self);
    const rd_status status = websocket_accept(
        request, (websocket_owner){on_received, on_closed, self}, &self->socket, why);
    if (status != RD_OK) {
        free(self);
        return status;
    }
    snprintf(self->club_id, sizeof self->club_id, "%s", club_id);
    self->house = house;
    self->next = house->listeners;
    house->listeners = self;
    return RD_OK;
}

void club_socket_announce(clubhouse *house, const char *club_id, const char *event_id) {
    json_t *message = json_pack("{s:s, s:s?}", "type", "changed", "event", event_id);
    char *text = value_dump(message);
    for (club_listener *listener = house->listeners; listener; listener = listener->next) {
        if (strcmp(listener->club_id, club_id) == 0) {
            websocket_send(listener->socket, text, strlen(text));
        }
    }
    free(text);
    json_decref(message);
}
