/* Ties a table's clocks to its game. Their time is the store's uptime. */
#ifndef SERVER_TABLE_CLOCK_H
#define SERVER_TABLE_CLOCK_H

#include "server/tables/table.h"

/* Reads a new table's "clock", if it has one. */
rd_status table_set_clock(table *self, const json_t *request, fault *why);

/* Brings the clocks into step with the game and the seats, before a change is stored. */
void table_follow_clock(table *self);

/* A limit has been reached, so table_handle_lapse must be the table's next task. */
bool table_is_overdue(const table *self);
rd_status table_handle_lapse(table *self, petition asked, json_t **body, fault *why);

#endif
