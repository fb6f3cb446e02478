/* Tables in the database. Reads happen on the event loop. Writes go to a thread, which commits all
 * that are waiting in one transaction, so that many games share one wait for the disk. */
#ifndef SERVER_STORE_H
#define SERVER_STORE_H

#include <event2/event.h>
#include <jansson.h>

#include "redoubt/base.h"
#include "server/tables/clock.h"
#include "server/base/secrets.h"

typedef struct store store;

enum { STORE_KEPT_REMARKS = 100 }; /* For each table; older ones are deleted. */

/* The file must have passed database_prepare. *out is NULL on failure. */
rd_status store_open(struct event_base *base, const char *path, store **out, rd_error *err);

/* Every write that was asked for gets its callback first. Accepts NULL. */
void store_close(store *self);

/* New state for one table. It owns all that it points to, and shares none of it. */
typedef struct store_change store_change;
struct store_change {
    store_change *with; /* Another that stands or falls with this one, or NULL. */
    char id[TABLE_ID_SIZE];
    char *definition; /* NULL unless the table is new. */
    char *seating;
    char *summary;
    bool awaits_bot;
    bool listed;
    int64_t deadline; /* In uptime, or CLOCK_NEVER. */
    char *remark;     /* JSON with a "number", or NULL. */
    bool withdraws;   /* The stored steps from first_step on are deleted. */
    size_t first_step, step_count;
    char **steps;
};

void store_change_free(store_change *change); /* Accepts NULL. */

/* Takes over the change. `done` runs later on the event loop, with NULL once the change is on disk
 * or with the reason why none of it is. */
void store_write(store *self, store_change *change,
                 void (*done)(void *context, const rd_error *failure), void *context);

/* The milliseconds for which servers have run on this database. Clocks go by it, so nobody is
 * charged while the server is down or its machine asleep. Every write stores it, and so does
 * store_note_uptime, which writes nothing else. */
int64_t store_uptime(const store *self);
void store_note_uptime(store *self);

/* The earliest deadline of any table, or CLOCK_NEVER; and the ids of those that have passed. */
int64_t store_next_deadline(store *self);
rd_status store_read_overdue(store *self, int64_t now, json_t **out, rd_error *err);

typedef struct {
    json_t *seating, *summary;
    int64_t created, updated; /* Seconds since 1970. */
} stored_standing;

/* The first two fail with the code "no-such-table". The caller owns what they give. */
rd_status store_read_definition(store *self, const char *id, json_t **out, rd_error *err);
rd_status store_read_standing(store *self, const char *id, stored_standing *out, rd_error *err);
void stored_standing_free(stored_standing *standing);

/* Lists of strings: a table's steps in order, and the tables where a bot owes an answer. */
rd_status store_read_steps(store *self, const char *id, json_t **out, rd_error *err);
rd_status store_read_awaiting_bots(store *self, json_t **out, rd_error *err);

/* The ids of the listed tables that changed last, at most 100 and within a week. */
rd_status store_read_listed(store *self, json_t **out, rd_error *err);

/* A table's remarks in order, each as JSON text. */
rd_status store_read_remarks(store *self, const char *id, json_t **out, rd_error *err);

/* Fills in the digest of each seat whose link has been reissued, and leaves the others alone. */
rd_status store_read_reissues(store *self, const char *id, char digests[RD_MAX_SEATS][DIGEST_SIZE],
                              rd_error *err);

#endif
