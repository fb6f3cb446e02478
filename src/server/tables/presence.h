/* Who is at a table, and what the others may do about someone who has left. None of it is stored:
 * when a table is loaded, as after a restart, every grace period starts afresh. */
#ifndef SERVER_PRESENCE_H
#define SERVER_PRESENCE_H

#include "server/tables/table_order.h"

/* Starts these seats' grace periods again. */
void presence_note(table *self, seat_set seats);

/* A Presence message of web/src/api/company.ts. */
json_t *presence_to_json(const table *self);

/* Tells the watchers that the holder of this token has come or gone. False if it holds no seat. */
bool presence_announce(table *self, const char *token);

/* Refuses unless the seat is a person's, who has been gone for the grace period. */
rd_status presence_require_left(const table *self, rd_seat seat, fault *why);

order_handler presence_claim, presence_take_seat_back;

#endif
