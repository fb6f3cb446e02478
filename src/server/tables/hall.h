/* The tables that are in memory. Others load when they are asked for, and idle ones leave. */
#ifndef SERVER_HALL_H
#define SERVER_HALL_H

#include "server/tables/table.h"

enum { HALL_IDLE_SECONDS = 120, HALL_FINISHED_SECONDS = 15, HALL_SWEEP_SECONDS = 5 };

typedef struct hall hall;

/* Borrows the shelf. Bots that were to move when the server last stopped play on. The database must
 * have passed schema_prepare. */
rd_status hall_open(struct event_base *base, game_shelf *shelf, const char *db_path, hall **out,
                    rd_error *err);

/* Closes the database and ends the host's own bots, after which the process may simply exit. Later
 * tasks are refused. Accepts NULL, and a second call. */
void hall_put_away(hall *self);

/* The same, and then waits for the bots that are thinking, so that every task has had its answer.
 */
void hall_stop(hall *self);

/* After hall_stop, once the watchers have left. Accepts NULL. */
void hall_free(hall *self);

table_services *hall_services(hall *self);

/* Calls back with the table, or with NULL and the reason: at once if it is in memory, and otherwise
 * when another thread has loaded it. The table stays valid until control returns to the event loop,
 * and then for as long as it has a task or a watcher. */
typedef void hall_callback(void *context, table *found, const fault *why);
void hall_fetch(hall *self, const char *id, client_id client, hall_callback *done, void *context);

/* The same, but loading holds up the event loop: a millisecond for a game, more for a campaign. */
rd_status hall_find(hall *self, const char *id, table **out, fault *why);

/* Drops a table from memory. False, and it stays, if it is not idle. */
bool hall_dismiss(hall *self, const char *id);

/* Takes over a table from table_new. */
void hall_add(hall *self, table *added);

/* Drops the tables that have long been idle, deletes those that have expired, and lets paused
 * bots try again. A timer calls it. */
void hall_sweep(hall *self, time_t now);

size_t hall_table_count(const hall *self);

#endif
