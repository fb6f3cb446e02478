/* A new link for a player who has lost theirs. It is made in the database, by another process than
 * the server, which notices it before it next does anything at that table. */
#ifndef SERVER_REISSUE_H
#define SERVER_REISSUE_H

#include "server/base/secrets.h"

enum { SEAT_LINK_SIZE = 512 };

typedef struct {
    char table[TABLE_ID_SIZE];
    char token[TOKEN_SIZE];
    char address[SEAT_LINK_SIZE]; /* Only a path if the server's own address is not known. */
} seat_link;

/* `db_path` is NULL for the usual database. `table` is an id, or a link that ends with one. The
 * seats, a bit for each, must be people's; the new token holds them all, and no older one does. */
rd_status reissue_seats(const char *db_path, const char *table, unsigned seats, seat_link *out,
                        rd_error *err);

#endif
