/* A socket that says only that something in a club has changed. Its client then asks what. */
#ifndef SERVER_CLUB_SOCKET_H
#define SERVER_CLUB_SOCKET_H

#include "server/events/clubhouse.h"

/* On success the request has been answered, and the connection looks after itself. */
rd_status club_socket_open(clubhouse *house, const char *club_id, http_request *request,
                           fault *why);

/* `event_id` is NULL if any event may look different. */
void club_socket_announce(clubhouse *house, const char *club_id, const char *event_id);

#endif
