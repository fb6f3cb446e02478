/* The tasks that change a table: see Command and JoinRequest in web/src/api/types.ts. */
#ifndef SERVER_TABLE_COMMANDS_H
#define SERVER_TABLE_COMMANDS_H

#include "server/tables/table.h"

rd_status table_handle_command(table *self, petition asked, json_t **body, fault *why);
rd_status table_handle_join(table *self, petition asked, json_t **body, fault *why);

/* A new table's first task, which stores it. Its token must already have been seated. The request,
 * if any, holds more fields for the answer. */
rd_status table_handle_opening(table *self, petition asked, json_t **body, fault *why);

/* Plays a bot's command from within a task. */
rd_status table_command_for_bot(table *self, rd_seat seat, const json_t *command, fault *why);

#endif
