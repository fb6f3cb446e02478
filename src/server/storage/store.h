/* The open database. Reads happen on the event loop. Writes go to a thread, which commits all that
 * are waiting in one transaction, so that many games share one wait for the disk. */
#ifndef SERVER_STORE_H
#define SERVER_STORE_H

#include <event2/event.h>

#include "server/storage/change.h"

typedef struct store store;

/* The file must have passed schema_prepare. *out is NULL on failure. */
rd_status store_open(struct event_base *base, const char *path, store **out, rd_error *err);

/* For reading on another thread. It shares only the uptime with the store that it is made from. */
rd_status store_open_reader(const store *from, const char *path, store **out, rd_error *err);

/* Every write that was asked for gets its callback first. Accepts NULL. */
void store_close(store *self);

/* Takes over the change, which may be NULL. Writes happen in the order of asking. `done`, unless it
 * is NULL, runs later on the event loop, with NULL once the change is on disk or with the reason
 * why none of it is: "conflict" if it repeated a unique key, otherwise "storage-failed". */
void store_write(store *self, store_change *change,
                 void (*done)(void *context, const rd_error *failure), void *context);

/* Reads what has been committed. `sql` must be a constant, and quick: it runs on the event loop. It
 * takes over `parameters`, a list or NULL. *rows gets a list of objects keyed by column name. */
rd_status store_query(store *self, const char *sql, json_t *parameters, json_t **rows,
                      rd_error *err);

/* The event loop's connection, for reads that store_query does not suit. */
connection *store_reader(store *self);

/* The milliseconds for which servers have run on this database. Clocks go by it, so nobody is
 * charged while the server is down or its machine asleep. Every write stores it, and so does
 * store_note_uptime, which writes nothing else. */
int64_t store_uptime(const store *self);
void store_note_uptime(store *self);

#endif
