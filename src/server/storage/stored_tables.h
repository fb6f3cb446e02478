/* Reading tables from the database, on the event loop. */
#ifndef SERVER_STORED_TABLES_H
#define SERVER_STORED_TABLES_H

#include "server/storage/store.h"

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
