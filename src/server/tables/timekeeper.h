/* Watches the deadlines in the database, so that a table runs out of time whether or not it is in
 * memory, and keeps the stored uptime fresh while any clock runs. */
#ifndef SERVER_TIMEKEEPER_H
#define SERVER_TIMEKEEPER_H

#include "server/tables/hall.h"

typedef struct timekeeper timekeeper;

timekeeper *timekeeper_new(struct event_base *base, hall *served);

/* Before the hall's store closes. */
void timekeeper_free(timekeeper *self);

#endif
