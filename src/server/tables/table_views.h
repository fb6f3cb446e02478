/* The tasks that only look at a table, and who may see what. */
#ifndef SERVER_TABLE_VIEWS_H
#define SERVER_TABLE_VIEWS_H

#include "server/tables/table.h"

/* Reads "as", "ply" and "since", and gives a Snapshot of web/src/api/types.ts. */
rd_status table_handle_snapshot(table *self, petition asked, json_t **body, fault *why);

rd_status table_handle_rules(table *self, petition asked, json_t **body, fault *why);

/* Gives {"name", "text"}: a file to download. */
rd_status table_handle_record(table *self, petition asked, json_t **body, fault *why);

/* A TableSummary, straight from the database: a list of games loads none of them. */
rd_status table_stored_summary(store *stored, const char *id, const char *token, json_t **out,
                               rd_error *err);

/* As table_handle_snapshot, for a watcher. With `sent` it may hold only the pieces that changed. */
rd_status table_snapshot(table *self, petition asked, sent_pieces *sent, json_t **body, fault *why);

#endif
