/* The values of Redoubt's own protocol, as docs/protocols.md fixes them. Squares and ranks go by
 * name. Nothing here takes a game or a true event, so nothing here can leak one.
 *
 * The caller owns each value, which is NULL if memory runs out. */
#ifndef PROTOCOLS_NATIVE_H
#define PROTOCOLS_NATIVE_H

#include <jansson.h>

#include "core/text.h"
#include "redoubt/view.h"

enum { NATIVE_VERSION = 1 };

/* One line, which must hold one object. */
rd_status native_parse(span line, json_t **out, rd_error *err);

json_t *native_rules(const rd_rules *rules);
json_t *native_view(const rd_view *view);
json_t *native_legal(const rd_view *view);
json_t *native_event(const rd_rules *rules, const rd_event *event);

/* Null for RD_NONE. */
json_t *native_number(uint8_t seat_or_piece);
json_t *native_square(const rd_rules *rules, rd_square square);
json_t *native_rank(const rd_rules *rules, rd_rank rank);

json_t *native_squares(const rd_rules *rules, const rd_square *squares, int count);
json_t *native_ranks(const rd_rules *rules, const rd_rank_set *ranks);

/* What only Legends has. */
json_t *native_legends_rules(const rd_rules *rules);
json_t *native_legends_card(const rd_rules *rules, rd_rank rank);
json_t *native_legends_view(const rd_view *view);

#endif
