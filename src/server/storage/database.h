/* The SQLite file: where it lives, and who may open it. */
#ifndef SERVER_DATABASE_H
#define SERVER_DATABASE_H

#include <limits.h>

#include <sqlite3.h>

#include "redoubt/base.h"

/* redoubt/redoubt.db in the user's XDG data folder, which is made if need be. */
rd_status database_usual_path(char out[PATH_MAX], rd_error *err);

/* Two servers on one file would each hold their own idea of a game, so each takes a lock, which
 * lasts until *lock is closed. The holder writes its address there for the other to report. */
rd_status database_lock(const char *path, int *lock, rd_error *err);
void database_note_address(int lock, const char *url);

/* The address that the last server noted; "" if there is none. */
void database_noted_address(const char *path, char url[RD_MESSAGE_SIZE]);

/* Makes an empty file that only its owner can read, unless there is one. */
rd_status database_create(const char *path, rd_error *err);

/* A connection to the file, for one thread at a time. *out is NULL on failure. */
rd_status database_connect(const char *path, sqlite3 **out, rd_error *err);

/* `path` is only for the message, in both. */
rd_status database_run(sqlite3 *db, const char *path, const char *sql, rd_error *err);
rd_status database_refuse(const char *path, const char *cause, rd_error *err);

#endif
