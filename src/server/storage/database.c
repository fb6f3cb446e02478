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
    APPLICATION_ID = 0x52444254, /* "RDBT" */
    BUSY_TIMEOUT_MS = 5000,
    PRIVATE_FILE_MODE = S_IRUSR | S_IWUSR, /* The file holds every hidden rank. */
    SQL_SIZE = 128,
};

/* Each takes the schema from the version of its index to the next. Never change one: add one. */
static const char *const migrations[] = {
    "CREATE TABLE tables ("
    "  id TEXT PRIMARY KEY,"
    "  definition TEXT NOT NULL," /* JSON: what is played, with a user's variant whole. */
    "  created INTEGER NOT NULL);"
    "CREATE TABLE standings ("
    "  id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,"
    "  seating TEXT NOT NULL," /* JSON: players, hashes of tokens, offers. */
    "  summary TEXT NOT NULL," /* JSON: what is public, for lists of games. */
    "  awaits_bot INTEGER NOT NULL,"
    "  updated INTEGER NOT NULL);"
    "CREATE INDEX standings_awaiting_bots ON standings (id) WHERE awaits_bot;"
    "CREATE TABLE uptime (ms INTEGER NOT NULL);" /* One row: how long servers have run on it. */
    "INSERT INTO uptime VALUES (0);"
    "CREATE TABLE deadlines ("
    "  id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,"
    "  due INTEGER NOT NULL) WITHOUT ROWID;" /* The uptime at which a clock runs out. */
    "CREATE INDEX deadlines_in_order ON deadlines (due);"
    "CREATE TABLE remarks ("
    "  id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,"
    "  number INTEGER NOT NULL,"
    "  remark TEXT NOT NULL," /* JSON: one line of table talk. */
    "  PRIMARY KEY (id, number)) WITHOUT ROWID;"
    "CREATE TABLE listings (" /* The unfinished tables that the lobby shows. */
    "  id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE) WITHOUT ROWID;"
    "CREATE TABLE steps ("
    "  id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,"
    "  number INTEGER NOT NULL,"
    "  line TEXT NOT NULL," /* One line of the record. */
    "  PRIMARY KEY (id, number)) WITHOUT ROWID;",

    /* Hashes of tokens that overrule the seating's, which a running server may write again. */
    "CREATE TABLE reissues ("
    "  id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,"
    "  seat INTEGER NOT NULL,"
    "  token TEXT NOT NULL,"
    "  PRIMARY KEY (id, seat)) WITHOUT ROWID;",

    "CREATE TABLE features (name TEXT PRIMARY KEY, version INTEGER NOT NULL) WITHOUT ROWID;",

    "CREATE TABLE vacancies (" /* The games that still wait for a player, and so can expire. */
    "  id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,"
    "  since INTEGER NOT NULL) WITHOUT ROWID;" /* Their last change, in seconds since 1970. */
    "CREATE INDEX vacancies_in_order ON vacancies (since);",
};

static const int schema_version = (int)COUNT_OF(migrations);

static rd_status cannot_use(const char *path, const char *cause, rd_error *err) {
    return error_syntax(err, "storage-failed", "cannot use the database %s: %s", path, cause);
}

rd_status database_usual_path(char out[PATH_MAX], rd_error *err) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    const bool has_data = data && data[0] == '/'; /* XDG says to ignore a relative path. */
    if (!has_data && (!home || !home[0])) {
        return error_syntax(err, "storage-failed", "HOME is not set; name a database with --db");
    }
    if (snprintf(out, PATH_MAX, "%s%s/redoubt/redoubt.db", has_data ? data : home,
                 has_data ? "" : "/.local/share") >= PATH_MAX) {
        return cannot_use("in the data folder", strerror(ENAMETOOLONG), err);
    }
    char *last_slash = strrchr(out, '/');
    *last_slash = '\0';
    rd_error cause = {0};
    const rd_status status = folder_make(out, &cause);
    *last_slash = '/';
    return status == RD_OK ? RD_OK : cannot_use(out, cause.message, err);
}

static rd_status already_served(const char *path, int lock, rd_error *err) {
    char url[RD_MESSAGE_SIZE] = "";
    const bool has_url = read(lock, url, sizeof url - 1) > 0;
    return error_syntax(err, "in-use",
                        "Redoubt is already running%s%s with this database; stop it, or choose "
                        "another with --db: %s",
                        has_url ? " at " : "", url, path);
}

rd_status database_lock(const char *path, int *lock, rd_error *err) {
    if (!path[0] || strcmp(path, ":memory:") == 0 || folder_exists(path)) {
        return cannot_use(path, "it must be a file", err);
    }
    char lock_path[PATH_MAX];
    if (snprintf(lock_path, sizeof lock_path, "%s-lock", path) >= PATH_MAX) {
        return cannot_use("named", strerror(ENAMETOOLONG), err);
    }
    const int file = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE_MODE);
    if (file < 0) {
        return cannot_use(path, strerror(errno), err);
    }
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
        const rd_status status = errno == EWOULDBLOCK ? already_served(path, file, err)
                                                      : cannot_use(path, strerror(errno), err);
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
    snprintf(lock_path, sizeof lock_path, "%s-lock", path);
    FILE *lock = fopen(lock_path, "r");
    if (!lock || !fgets(url, RD_MESSAGE_SIZE, lock)) {
        url[0] = '\0';
    }
    if (lock) {
        fclose(lock);
    }
}

static rd_status run(sqlite3 *db, const char *path, const char *sql, rd_error *err) {
    if (sqlite3_exec(db, sql, NULL, NULL, NULL) != SQLITE_OK) {
        return cannot_use(path, sqlite3_errmsg(db), err);
    }
    return RD_OK;
}

static rd_status ask_number(sqlite3 *db, const char *path, const char *sql, int *out,
                            rd_error *err) {
    sqlite3_stmt *query = NULL;
    rd_status status = RD_OK;
    if (sqlite3_prepare_v2(db, sql, -1, &query, NULL) == SQLITE_OK &&
        sqlite3_step(query) == SQLITE_ROW) {
        *out = sqlite3_column_int(query, 0);
    } else {
        status = cannot_use(path, sqlite3_errmsg(db), err);
    }
    sqlite3_finalize(query);
    return status;
}

static rd_status refuse_newer(const char *path, const char *part, int version, int known,
                              rd_error *err) {
    return version <= known ? RD_OK
                            : error_syntax(err, "newer-version",
                                           "a newer Redoubt wrote this database (%sversion %d; "
                                           "this one reads up to %d): %s",
                                           part, version, known, path);
}

static rd_status read_version(sqlite3 *db, const char *path, int *version, rd_error *err) {
    int application = 0;
    int objects = 0;
    TRY(ask_number(db, path, "PRAGMA application_id", &application, err));
    TRY(ask_number(db, path, "PRAGMA user_version", version, err));
    TRY(ask_number(db, path, "SELECT count(*) FROM sqlite_master", &objects, err));
    const bool is_new = application == 0 && objects == 0 && *version == 0;
    if (!is_new && (application != APPLICATION_ID || *version < 0)) {
        return cannot_use(path, "it belongs to another program", err);
    }
    return refuse_newer(path, "", *version, schema_version, err);
}

static rd_status apply(sqlite3 *db, const char *path, const char *migration, const char *stamp,
                       rd_error *err) {
    TRY(run(db, path, "BEGIN IMMEDIATE", err));
    TRY(run(db, path, migration, err));
    TRY(run(db, path, stamp, err));
    return run(db, path, "COMMIT", err);
}

static rd_status migrate(sqlite3 *db, const char *path, rd_error *err) {
    int version = 0;
    TRY(read_version(db, path, &version, err));
    TRY(run(db, path, "PRAGMA journal_mode = WAL", err));
    for (; version < schema_version; version++) {
        char stamp[SQL_SIZE];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d;",
                 APPLICATION_ID, version + 1);
        TRY(apply(db, path, migrations[version], stamp, err));
    }
    return RD_OK;
}

static rd_status migrate_feature(sqlite3 *db, const char *path, const char *name,
                                 const char *const *steps, rd_error *err) {
    char sql[SQL_SIZE];
    sqlite3_snprintf(sizeof sql, sql, "SELECT total(version) FROM features WHERE name = %Q", name);
    int version = 0;
    TRY(ask_number(db, path, sql, &version, err));
    int known = 0;
    while (steps[known]) {
        known++;
    }
    char part[RD_CODE_SIZE];
    snprintf(part, sizeof part, "%s ", name);
    TRY(refuse_newer(path, part, version, known, err));
    for (version = version < 0 ? 0 : version; version < known; version++) {
        sqlite3_snprintf(sizeof sql, sql, "REPLACE INTO features VALUES (%Q, %d)", name,
                         version + 1);
        TRY(apply(db, path, steps[version], sql, err));
    }
    return RD_OK;
}

rd_status database_prepare_feature(const char *path, const char *name, const char *const *steps,
                                   rd_error *err) {
    sqlite3 *db = NULL;
    TRY(database_connect(path, &db, err));
    const rd_status status = migrate_feature(db, path, name, steps, err);
    sqlite3_close(db);
    return status;
}

rd_status database_prepare(const char *path, rd_error *err) {
    /* SQLite would make a file that everyone can read. */
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, PRIVATE_FILE_MODE);
    if (file < 0) {
        return cannot_use(path, strerror(errno), err);
    }
    close(file);

    sqlite3 *db = NULL;
    TRY(database_connect(path, &db, err));
    const rd_status status = migrate(db, path, err);
    sqlite3_close(db); /* Rolls back a migration that failed. */
    return status;
}

rd_status database_connect(const char *path, sqlite3 **out, rd_error *err) {
    rd_status status = RD_OK;
    if (sqlite3_open_v2(path, out, SQLITE_OPEN_READWRITE | SQLITE_OPEN_NOMUTEX, NULL) ==
        SQLITE_OK) {
        sqlite3_busy_timeout(*out, BUSY_TIMEOUT_MS);
        /* FULL, so that an acknowledged move outlasts a power cut too. A log that grew during a
         * backup is cut back to 32 MiB. */
        status = run(*out, path,
                     "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA "
                     "journal_size_limit = 33554432",
                     err);
    } else {
        status = cannot_use(path, sqlite3_errmsg(*out), err);
    }
    if (status != RD_OK) {
        sqlite3_close(*out);
        *out = NULL;
    }
    return status;
}
