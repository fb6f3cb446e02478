#include "server/storage/schema.h"

#include <stdio.h>
#include <string.h>

#include "core/error.h"
#include "server/storage/database.h"

enum {
    APPLICATION_ID = 0x52444254, /* "RDBT" */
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

static rd_status ask_number(sqlite3 *db, const char *path, const char *sql, int *out,
                            rd_error *err) {
    sqlite3_stmt *query = NULL;
    rd_status status = RD_OK;
    if (sqlite3_prepare_v2(db, sql, -1, &query, NULL) == SQLITE_OK &&
        sqlite3_step(query) == SQLITE_ROW) {
        *out = sqlite3_column_int(query, 0);
    } else {
        status = database_refuse(path, sqlite3_errmsg(db), err);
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
        return database_refuse(path, "it belongs to another program", err);
    }
    return refuse_newer(path, "", *version, schema_version, err);
}

static rd_status apply(sqlite3 *db, const char *path, const char *migration, const char *stamp,
                       rd_error *err) {
    TRY(database_run(db, path, "BEGIN IMMEDIATE", err));
    TRY(database_run(db, path, migration, err));
    TRY(database_run(db, path, stamp, err));
    return database_run(db, path, "COMMIT", err);
}

static int version_known(const schema_feature *features, const char *name) {
    while (features->name && strcmp(features->name, name) != 0) {
        features++;
    }
    int known = 0;
    while (features->name && features->migrations[known]) {
        known++;
    }
    return known;
}

/* One that this version has never heard of is newer too. */
static rd_status refuse_newer_features(sqlite3 *db, const char *path,
                                       const schema_feature *features, rd_error *err) {
    int has_list = 0;
    TRY(ask_number(db, path, "SELECT count(*) FROM sqlite_master WHERE name = 'features'",
                   &has_list, err));
    if (!has_list) {
        return RD_OK;
    }
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(db, "SELECT name, version FROM features", -1, &query, NULL);
    rd_status status = RD_OK;
    int result = SQLITE_ROW;
    while (status == RD_OK && (result = sqlite3_step(query)) == SQLITE_ROW) {
        const char *stored = (const char *)sqlite3_column_text(query, 0);
        const char *name = stored ? stored : "";
        char part[RD_CODE_SIZE];
        snprintf(part, sizeof part, "%s ", name);
        status = refuse_newer(path, part, sqlite3_column_int(query, 1),
                              version_known(features, name), err);
    }
    if (status == RD_OK && result != SQLITE_DONE) {
        status = database_refuse(path, sqlite3_errmsg(db), err);
    }
    sqlite3_finalize(query);
    return status;
}

static rd_status migrate_feature(sqlite3 *db, const char *path, const schema_feature *feature,
                                 rd_error *err) {
    char sql[SQL_SIZE];
    sqlite3_snprintf(sizeof sql, sql, "SELECT max(0, total(version)) FROM features WHERE name = %Q",
                     feature->name);
    int version = 0;
    TRY(ask_number(db, path, sql, &version, err));
    for (const int known = version_known(feature, feature->name); version < known; version++) {
        sqlite3_snprintf(sizeof sql, sql, "REPLACE INTO features VALUES (%Q, %d)", feature->name,
                         version + 1);
        TRY(apply(db, path, feature->migrations[version], sql, err));
    }
    return RD_OK;
}

static rd_status migrate(sqlite3 *db, const char *path, const schema_feature *features,
                         rd_error *err) {
    int version = 0;
    TRY(read_version(db, path, &version, err));
    if (features) {
        TRY(refuse_newer_features(db, path, features, err));
    }
    TRY(database_run(db, path, "PRAGMA journal_mode = WAL", err));
    for (; version < schema_version; version++) {
        char stamp[SQL_SIZE];
        snprintf(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d;",
                 APPLICATION_ID, version + 1);
        TRY(apply(db, path, migrations[version], stamp, err));
    }
    for (; features && features->name; features++) {
        TRY(migrate_feature(db, path, features, err));
    }
    return RD_OK;
}

rd_status schema_prepare(const char *path, const schema_feature *features, rd_error *err) {
    TRY(database_create(path, err));
    sqlite3 *db = NULL;
    TRY(database_connect(path, &db, err));
    const rd_status status = migrate(db, path, features, err);
    sqlite3_close(db); /* Rolls back a migration that failed. */
    return status;
}
