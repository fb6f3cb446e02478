#include "server/storage/stored_tables.h"

#include <stdio.h>

#include "core/error.h"
#include "server/base/values.h"
#include "support/clock.h"

static sqlite3_stmt *statement(store *self, const char *sql) {
    return connection_statement(store_reader(self), sql);
}

/* With the table's id as its first parameter. */
static sqlite3_stmt *statement_for(store *self, const char *sql, const char *id) {
    sqlite3_stmt *query = statement(self, sql);
    sqlite3_bind_text(query, 1, id, -1, SQLITE_TRANSIENT);
    return query;
}

static rd_status find_row(store *self, sqlite3_stmt *query, rd_error *err) {
    switch (sqlite3_step(query)) {
    case SQLITE_ROW:
        return RD_OK;
    case SQLITE_DONE:
        return error_syntax(err, "no-such-table", "this server has no such table");
    default:
        return connection_cannot_read(store_reader(self), err);
    }
}

static rd_status read_json(sqlite3_stmt *query, int column, json_t **out, rd_error *err) {
    *out = json_loads((const char *)sqlite3_column_text(query, column), 0, NULL);
    return *out ? RD_OK : error_syntax(err, "damaged", "this table's stored data is damaged");
}

rd_status store_read_definition(store *self, const char *id, json_t **out, rd_error *err) {
    sqlite3_stmt *query = statement_for(self, "SELECT definition FROM tables WHERE id = ?", id);
    *out = NULL;
    rd_status status = find_row(self, query, err);
    if (status == RD_OK) {
        status = read_json(query, 0, out, err);
    }
    sqlite3_reset(query);
    return status;
}

static rd_status read_standing(store *self, sqlite3_stmt *query, stored_standing *out,
                               rd_error *err) {
    TRY(find_row(self, query, err));
    TRY(read_json(query, 0, &out->seating, err));
    TRY(read_json(query, 1, &out->summary, err));
    out->created = sqlite3_column_int64(query, 2);
    out->updated = sqlite3_column_int64(query, 3);
    return RD_OK;
}

rd_status store_read_standing(store *self, const char *id, stored_standing *out, rd_error *err) {
    sqlite3_stmt *query = statement_for(self,
                                        "SELECT seating, summary, created, updated"
                                        " FROM standings JOIN tables USING (id) WHERE id = ?",
                                        id);
    *out = (stored_standing){0};
    const rd_status status = read_standing(self, query, out, err);
    sqlite3_reset(query);
    if (status != RD_OK) {
        stored_standing_free(out);
    }
    return status;
}

void stored_standing_free(stored_standing *standing) {
    json_decref(standing->seating);
    json_decref(standing->summary);
    *standing = (stored_standing){0};
}

/* Ends a query whose last step gave this result. */
static rd_status finish(store *self, sqlite3_stmt *query, int result, rd_error *err) {
    const rd_status status =
        result == SQLITE_DONE ? RD_OK : connection_cannot_read(store_reader(self), err);
    sqlite3_reset(query);
    return status;
}

static rd_status read_texts(store *self, sqlite3_stmt *query, json_t **out, rd_error *err) {
    *out = json_array();
    int result = sqlite3_step(query);
    for (; result == SQLITE_ROW; result = sqlite3_step(query)) {
        const char *text = (const char *)sqlite3_column_text(query, 0);
        json_array_append_new(*out, value_text(text ? text : ""));
    }
    if (result != SQLITE_DONE) {
        json_decref(*out);
        *out = NULL;
    }
    return finish(self, query, result, err);
}

rd_status store_read_steps(store *self, const char *id, json_t **out, rd_error *err) {
    static const char sql[] = "SELECT line FROM steps WHERE id = ? ORDER BY number";
    return read_texts(self, statement_for(self, sql, id), out, err);
}

rd_status store_read_awaiting_bots(store *self, json_t **out, rd_error *err) {
    return read_texts(self, statement(self, "SELECT id FROM standings WHERE awaits_bot"), out, err);
}

rd_status store_read_remarks(store *self, const char *id, json_t **out, rd_error *err) {
    static const char sql[] = "SELECT remark FROM remarks WHERE id = ? ORDER BY number";
    return read_texts(self, statement_for(self, sql, id), out, err);
}

rd_status store_read_listed(store *self, json_t **out, rd_error *err) {
    static const char sql[] =
        "SELECT id FROM listings CROSS JOIN standings USING (id)"
        " WHERE updated > strftime('%s', 'now') - 7 * 86400 ORDER BY updated DESC LIMIT 100";
    return read_texts(self, statement(self, sql), out, err);
}

rd_status store_read_overdue(store *self, int64_t now, json_t **out, rd_error *err) {
    sqlite3_stmt *query = statement(self, "SELECT id FROM deadlines WHERE due <= ?");
    sqlite3_bind_int64(query, 1, now);
    return read_texts(self, query, out, err);
}

int64_t store_next_deadline(store *self) {
    sqlite3_stmt *query = statement(self, "SELECT due FROM deadlines ORDER BY due LIMIT 1");
    const int64_t next =
        sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int64(query, 0) : CLOCK_NEVER;
    sqlite3_reset(query);
    return next;
}

rd_status store_read_reissues(store *self, const char *id, char digests[RD_MAX_SEATS][DIGEST_SIZE],
                              rd_error *err) {
    sqlite3_stmt *query = statement_for(self, "SELECT seat, token FROM reissues WHERE id = ?", id);
    int result = sqlite3_step(query);
    for (; result == SQLITE_ROW; result = sqlite3_step(query)) {
        const int seat = sqlite3_column_int(query, 0);
        if (seat >= 0 && seat < RD_MAX_SEATS) {
            snprintf(digests[seat], DIGEST_SIZE, "%s", sqlite3_column_text(query, 1));
        }
    }
    return finish(self, query, result, err);
}
