/* The values that every command's JSON shares. */
#ifndef CLI_JSON_H
#define CLI_JSON_H

#include <jansson.h>

#include "redoubt/base.h"

/* Null for NULL. Bytes that are not UTF-8 become "?". */
json_t *text_json(const char *text);

/* Null for RD_NONE. */
json_t *seat_json(rd_seat seat);

/* The numbers of the seats whose bits are set. */
json_t *seats_json(unsigned seats);

/* Adds "error", "code", "line" and "ply": all null if `error` is NULL. */
void add_json_error(json_t *object, const rd_error *error);

/* Both take over the value, and read NULL as a failure to allocate it. The second ends the line. */
rd_status write_json(json_t *value, rd_error *err);
rd_status print_json(json_t *value, rd_error *err);

#endif
