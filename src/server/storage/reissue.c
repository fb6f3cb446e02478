#include "server/storage/reissue.h"

#include <stdio.h>
#include <string.h>

#include <sodium.h>

#include "core/text.h"
#include "server/storage/database.h"
#include "server/storage/schema.h"
#include "support/files.h"

static const char table_page[] = "/t/";

static const char is_person[] =
    "SELECT json_extract(seating, '$.seats[' || ?2 || '].kind') IS 'human'"
    " FROM standings WHERE id = ?1";
static const char add_reissue[] = "INSERT OR REPLACE INTO reissues (id, seat, token)"
                                  " VALUES (?1, ?2, ?3)";
/* Lists of games read the stored seating alone. */
static const char change_seating[] =
    "UPDATE standings SET seating = json_set(seating, '$.seats[' || ?2 || '].token', ?3)"
    " WHERE id = ?1";

typedef struct {
    sqlite3 *db;
    const char *table;
    int seat;
    char digest[DIGEST_SIZE];
} reissue;

/* *answer gets the first column of the first row, or -1 if there is none. */
static rd_status execute(const reissue *self, const char *sql, int *answer, rd_error *err) {
    sqlite3_stmt *statement = NULL;
    int result = sqlite3_prepare_v2(self->db, sql, -1, &statement, NULL);
    if (result == SQLITE_OK) {
        /* A statement that lacks a parameter just refuses it. */
        sqlite3_bind_text(statement, 1, self->table, -1, SQLITE_STATIC);
        sqlite3_bind_int(statement, 2, self->seat);
        sqlite3_bind_text(statement, 3, self->digest, -1, SQLITE_STATIC);
        result = sqlite3_step(statement);
    }
    *answer = result == SQLITE_ROW ? sqlite3_column_int(statement, 0) : -1;
    const bool worked = result == SQLITE_ROW || result == SQLITE_DONE;
    if (!worked) {
        error_write(err, "storage-failed", "cannot use the database: %s", sqlite3_errmsg(self->db));
    }
    sqlite3_finalize(statement);
    return worked ? RD_OK : RD_ERR_SYNTAX;
}

static rd_status reissue_seat(const reissue *self, rd_error *err) {
    int answer = 0;
    TRY(execute(self, is_person, &answer, err));
    if (answer < 0) {
        return error_syntax(err, "no-such-table", "this database has no such table");
    }
    if (answer == 0) {
        return error_illegal(err, "not-a-person", "no person has that seat: it is open or a bot's");
    }
    TRY(execute(self, add_reissue, &answer, err));
    return execute(self, change_seating, &answer, err);
}

static rd_status reissue_all(reissue *self, unsigned seats, rd_error *err) {
    int unused = 0;
    TRY(execute(self, "BEGIN IMMEDIATE", &unused, err));
    for (self->seat = 0; self->seat < RD_MAX_SEATS; self->seat++) {
        if (seats >> self->seat & 1U) {
            TRY(reissue_seat(self, err));
        }
    }
    return execute(self, "COMMIT", &unused, err);
}

/* A link says best where its player reaches the server. */
static void write_address(const char *given, const char *db_path, seat_link *out) {
    const char *page = strstr(given, table_page);
    char server[RD_MESSAGE_SIZE] = "";
    if (page) {
        span_copy((span){given, (size_t)(page - given)}, server, sizeof server);
    } else {
        database_noted_address(db_path, server);
    }
    snprintf(out->address, sizeof out->address, "%s%s%s#seat=%s", server, table_page, out->table,
             out->token);
}

rd_status reissue_seats(const char *db_path, const char *table, unsigned seats, seat_link *out,
                        rd_error *err) {
    char usual_path[PATH_MAX];
    if (!db_path) {
        TRY(database_usual_path(usual_path, err));
        db_path = usual_path;
    }
    if (!file_exists(db_path)) {
        return error_syntax(err, "storage-failed", "there is no database %s", db_path);
    }
    if (sodium_init() < 0) {
        return error_syntax(err, "no-randomness", "the system gives no random numbers");
    }
    const char *page = strstr(table, table_page);
    const char *id = page ? page + strlen(table_page) : table;
    span_copy((span){id, strcspn(id, "/?#")}, out->table, sizeof out->table);
    token_new(out->token);
    write_address(table, db_path, out);

    reissue self = {.table = out->table};
    digest_of_text(out->token, self.digest);
    TRY(schema_prepare(db_path, NULL, err));
    TRY(database_connect(db_path, &self.db, err));
    const rd_status status = reissue_all(&self, seats, err);
    sqlite3_close(self.db); /* Rolls back what failed. */
    return status;
}
