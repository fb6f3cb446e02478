/* Nicknames and table talk. Only players speak, and everyone at the table hears all of it, so
 * partners have no private channel. */
#ifndef SERVER_TALK_H
#define SERVER_TALK_H

#include "server/tables/table_order.h"

/* A field of at most 200 characters, trimmed and with no control characters. */
rd_status talk_read_line(const json_t *request, const char *field, size_t most, char *out,
                         size_t size, fault *why);

/* The request's "name"; empty if it has none. */
rd_status talk_read_name(const json_t *request, char out[PLAYER_NAME_SIZE], fault *why);

/* Gives the request's "name" to these seats. */
rd_status talk_name_seats(seating *seats, seat_set named, const json_t *request, fault *why);

order_handler talk_rename, talk_say;

/* Reads the table's latest remarks from the database. */
rd_status talk_load(table *self, rd_error *err);

/* Once the table's new remark is stored, keeps it and tells the watchers. */
void talk_publish(table *self);

/* A Talk message of web/src/api/company.ts, with all that the table keeps. */
json_t *talk_to_json(const table *self);

#endif
