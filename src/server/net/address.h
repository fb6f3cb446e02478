/* Where the server listens, and the names that it answers to. */
#ifndef SERVER_ADDRESS_H
#define SERVER_ADDRESS_H

#include <event2/listener.h>

#include "core/text.h"
#include "server/net/listen_config.h"

enum { HOST_NAME_SIZE = 256, URL_SIZE = 320 };

typedef struct {
    bool shared;              /* Other machines can reach it. */
    char url[URL_SIZE];       /* For invitations, with no final slash. */
    char local_url[URL_SIZE]; /* For a browser on this machine. */
    char listen_name[HOST_NAME_SIZE], machine_name[HOST_NAME_SIZE], public_name[HOST_NAME_SIZE];
} server_address;

/* The caller owns the listener. */
rd_status address_listen(struct event_base *base, const listen_config *config,
                         struct evconnlistener **listener, server_address *out, rd_error *err);

/* Whether a Host header names this server. An unknown name may be another site's, pointed here to
 * get round the browser's same-origin rule; a numeric address cannot be. */
bool address_accepts_host(const server_address *self, const char *host);

/* Whether a request with these headers comes from the server's own page. */
bool address_accepts_origin(const server_address *self, const char *origin, const char *host);

#endif
