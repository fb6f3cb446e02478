/* A WebSocket of text messages: wslay's framing on a connection taken over from evhttp. */
#ifndef SERVER_WEBSOCKET_H
#define SERVER_WEBSOCKET_H

#include "server/net/http.h"

enum {
    WEBSOCKET_MAX_BACKLOG_BYTES = 2 * 1024 * 1024, /* A client this far behind is dropped. */
    WEBSOCKET_PING_SECONDS = 20,
    WEBSOCKET_SILENCE_SECONDS = 60, /* A client that sends nothing for this long is dropped. */
};

typedef struct websocket websocket;

/* Both are called from the event loop, never from within a function below. After `closed` the
 * socket is gone. */
typedef struct {
    void (*received)(void *context, const char *text, size_t length);
    void (*closed)(void *context);
    void *context;
} websocket_owner;

/* On success the request has been answered. */
rd_status websocket_accept(http_request *request, websocket_owner owner, websocket **out,
                           fault *why);

/* A longer message closes the socket, with the status 1009. */
void websocket_limit_messages(websocket *self, int kib);

void websocket_send(websocket *self, const char *text, size_t length);

/* Hangs up soon, without a word. */
void websocket_drop(websocket *self);

#endif
