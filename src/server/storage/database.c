#include "server/storage/database.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "core/error.h"
#include "support/folders.h"

enum {
    BUSY_TIMEOUT_MS = 5000,
    PRIVATE_FILE_MODE = S_IRUSR | S_IWUSR, /* The file holds every hidden rank. */
};

rd_status database_refuse(const char *path, const char *cause, rd_error *err) {
    return error_syntax(err, "storage-failed", "cannot use the database %s: %s", path, cause);
}

rd_status database_usual_path(char out[PATH_MAX], rd_error *err) {
    if (!folder_data_path("redoubt.db", out)) {
        return error_syntax(err, "storage-failed",
                            "there is no home folder; name a database with --db");
    }
    char *last_slash = strrchr(out, '/');
    *last_slash = '\0';
    rd_error cause = {0};
    const rd_status status = folder_make(out, &cause);
    *last_slash = '/';
    return status == RD_OK ? RD_OK : database_refuse(out, cause.message, err);
}

static rd_status already_served(const char *path, int lock, rd_error *err) {
    char url[RD_MESSAGE_SIZE] = "";
    const bool has_url = read(lock, url, sizeof url - 1) > 0;
    return error_syntax(err, "in-use",
                        "Redoubt is already running%s%s with this database; stop it, or choose "
                        "another with --db: %s",
                        has_url ? " at " : "", url, path);
}

/* Beside the file itself, as SQLite's log is, so that a link to it finds the same lock. */
static bool find_lock(const char *path, char out[PATH_MAX]) {
    char resolved[PATH_MAX];
    return snprintf(out, PATH_MAX, "%s-lock", realpath(path, resolved) ? resolved : path) <
           PATH_MAX;
}

rd_status database_lock(const char *path, int *lock, rd_error *err) {
    if (!path[0] || strcmp(path, ":memory:") == 0 || folder_exists(path)) {
        return database_refuse(path, "it must be a file", err);
    }
    char lock_path[PATH_MAX];
    if (!find_lock(path, lock_path)) {
        return database_refuse("named", strerror(ENAMETOOLONG), err);
    }
    const int file = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE_MODE);
    if (file < 0) {
        return database_refuse(path, strerror(errno), err);
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        const rd_status status = errno == EWOULDBLOCK ? already_served(path, file, err)
                                                      : database_refuse(path, strerror(errno), err);
        close(file);
        return status;
    }
    *lock = file;
    return RD_OK;
}

void database_note_address(int lock, const char *url) {
    if (ftruncate(lock, 0) == 0) {
        dprintf(lock, "%s", url);
    }
}

void database_noted_address(const char *path, char url[RD_MESSAGE_SIZE]) {
    char lock_path[PATH_MAX];
    FILE *lock = find_lock(path, lock_path) ? fopen(lock_path, "r") : NULL;
    if (!lock || !fgets(url, RD_MESSAGE_SIZE, lock)) {
        url[0] = '\0';
    }
    if (lock) {
        fclose(lock);
    }
}

rd_status database_run(sqlite3 *db, const char *path, const char *sql, rd_error *err) {
    if (sqlite3_exec(db, sql, NULL, NULL, NULL) != SQLITE_OK) {
        return database_refuse(path, sqlite3_errmsg(db), err);
    }
    return RD_OK;
}

rd_status database_create(const char *path, rd_error *err) {
    /* SQLite would make a file that everyone can read. */
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE_MODE);
    if (file < 0) {
        return database_refuse(path, strerror(errno), err);
    }
    close(file);
    return RD_OK;
}

rd_status database_connect(const char *path, sqlite3 **out, rd_error *err) {
    /* Many builds of SQLite take a name that starts with "file:" for a URI. */
    char plain_path[PATH_MAX + sizeof "./"];
    snprintf(plain_path, sizeof plain_path, "%s%s", path[0] == '/' ? "" : "./", path);
    rd_status status = RD_OK;
    if (sqlite3_open_v2(plain_path, out, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) ==
        SQLITE_OK) {
        sqlite3_busy_timeout(*out, BUSY_TIMEOUT_MS);
        /* FULL, so that an acknowledged move outlasts a power cut too; on macOS that takes
         * fullfsync as well. A log that grew during a backup is cut back to 32 MiB. */
        status = database_run(*out, path,
                              "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;"
                              "PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 33554432",
                              err);
    } else {
        status = database_refuse(path, sqlite3_errmsg(*out), err);
    }
    if (status != RD_OK) {
        sqlite3_close(*out);
        *out = NULL;
    }
    return status;
}
