/* Where connections come in. evhttp speaks HTTP on them; the door counts them for each client, and
 * drops those that are slow to ask or that hold too much memory. */
#ifndef SERVER_DOOR_H
#define SERVER_DOOR_H

#include <event2/listener.h>

#include "server/net/clients.h"
#include "server/net/http.h"

typedef struct door door;

typedef struct {
    const client_limits *limits;
    clients *clients;
    client_id proxy; /* Whose X-Forwarded-For names the real client; or CLIENT_NONE. */
    void (*handle)(http_request *request, void *context);
    void *context;
} door_terms;

/* Takes over the listener, and borrows what the terms point to. */
door *door_open(struct evconnlistener *listener, door_terms terms);

/* Closes every connection. Accepts NULL. */
void door_close(door *self);

/* For a request that has not been answered yet; CLIENT_NONE if its connection has gone. */
client_id door_client(http_request *request);

/* For a connection that leaves HTTP: `closed` is called however it ends. */
void door_hand_over(http_request *request, void (*closed)(void *context), void *context);

#endif
