/* One thread's way into the database, which keeps the statements that it has prepared. */
#ifndef SERVER_CONNECTION_H
#define SERVER_CONNECTION_H

#include <jansson.h>
#include <sqlite3.h>

#include "redoubt/base.h"

typedef struct connection connection;

/* The file must have passed schema_prepare. *out is NULL on failure. */
rd_status connection_open(const char *path, connection **out, rd_error *err);
void connection_close(connection *self); /* Accepts NULL. */

/* `sql` is known by its address, so it must be a constant. NULL if SQLite refuses it; SQLite's
 * functions take that for a statement that fails. */
sqlite3_stmt *connection_statement(connection *self, const char *sql);

/* The same with its parameters bound from a list, which may be NULL. A list or object within it is
 * bound as JSON text. */
sqlite3_stmt *connection_bind(connection *self, const char *sql, const json_t *parameters);

/* Runs a statement that gives no rows, and makes it ready for its next use. */
bool statement_run(sqlite3_stmt *command);

/* A list with an object for each row, whose keys are the names of the columns. */
rd_status connection_rows(connection *self, sqlite3_stmt *query, json_t **out, rd_error *err);

sqlite3 *connection_handle(const connection *self);
bool connection_in_transaction(const connection *self);

/* Of the latest failure. */
const char *connection_message(const connection *self);
bool connection_broke_constraint(const connection *self);
bool connection_met_duplicate(const connection *self);
rd_status connection_cannot_read(const connection *self, rd_error *err);

#endif
