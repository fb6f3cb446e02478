/* Keeps a table's bots playing. One of them thinks at a time, on a worker thread. */
#ifndef SERVER_TABLE_BOTS_H
#define SERVER_TABLE_BOTS_H

#include "server/tables/table.h"

/* A bot owes a decision, or an answer to an offer. */
bool table_awaits_bot(const table *self);

/* Sets that bot thinking, unless the table is busy. Safe to call at any time. */
void table_wake_bots(table *self);

/* Refuses with "bots-busy" once the client has used its share of the thinkers. */
rd_status bots_require_room(table_services *services, client_id client, fault *why);

#endif
