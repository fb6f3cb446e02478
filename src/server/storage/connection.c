#include "server/storage/connection.h"

#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "server/base/memory.h"
#include "server/base/values.h"
#include "server/storage/database.h"

typedef struct {
    const char *sql;
    sqlite3_stmt *statement;
} prepared;

struct connection {
    sqlite3 *db;
    prepared *known;
    size_t known_count;
};

rd_status connection_open(const char *path, connection **out, rd_error *err) {
    sqlite3 *db = NULL;
    *out = NULL;
    TRY(database_connect(path, &db, err));
    *out = must_allocate(sizeof **out);
    (*out)->db = db;
    return RD_OK;
}

void connection_close(connection *self) {
    if (!self) {
        return;
    }
    for (size_t i = 0; i < self->known_count; i++) {
        sqlite3_finalize(self->known[i].statement);
    }
    sqlite3_close(self->db);
    free(self->known);
    free(self);
}

sqlite3_stmt *connection_statement(connection *self, const char *sql) {
    for (size_t i = 0; i < self->known_count; i++) {
        if (self->known[i].sql == sql) {
            return self->known[i].statement;
        }
    }
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v3(self->db, sql, -1, SQLITE_PREPARE_PERSISTENT, &statement, NULL) ==
        SQLITE_OK) {
        self->known = must_have(realloc(self->known, (self->known_count + 1) * sizeof(prepared)));
        self->known[self->known_count++] = (prepared){sql, statement};
    }
    return statement;
}

static void bind_value(sqlite3_stmt *statement, int place, const json_t *value) {
    if (json_is_string(value)) {
        sqlite3_bind_text(statement, place, json_string_value(value), -1, SQLITE_TRANSIENT);
    } else if (json_is_integer(value)) {
        sqlite3_bind_int64(statement, place, json_integer_value(value));
    } else if (json_is_real(value)) {
        sqlite3_bind_double(statement, place, json_real_value(value));
    } else if (json_is_boolean(value)) {
        sqlite3_bind_int(statement, place, json_is_true(value));
    } else if (!json_is_null(value)) {
        /* With a length of -1, SQLite does not promise to free the text when it fails. */
        char *text = value_dump(value);
        sqlite3_bind_text64(statement, place, text, strlen(text), free, SQLITE_UTF8);
    }
}

sqlite3_stmt *connection_bind(connection *self, const char *sql, const json_t *parameters) {
    sqlite3_stmt *statement = connection_statement(self, sql);
    if (statement) {
        sqlite3_clear_bindings(statement);
        for (size_t i = 0; i < json_array_size(parameters); i++) {
            bind_value(statement, (int)i + 1, json_array_get(parameters, i));
        }
    }
    return statement;
}

bool statement_run(sqlite3_stmt *command) {
    if (!command) {
        return false;
    }
    const bool done = sqlite3_step(command) == SQLITE_DONE;
    sqlite3_clear_bindings(command); /* Text that is only lent must outlive its binding. */
    sqlite3_reset(command);          /* Last, since it leaves any failure as the latest. */
    return done;
}

static json_t *column_to_json(sqlite3_stmt *query, int column) {
    switch (sqlite3_column_type(query, column)) {
    case SQLITE_INTEGER:
        return json_integer(sqlite3_column_int64(query, column));
    case SQLITE_FLOAT:
        return json_real(sqlite3_column_double(query, column));
    default:
        return value_text((const char *)sqlite3_column_text(query, column));
    }
}

rd_status connection_rows(connection *self, sqlite3_stmt *query, json_t **out, rd_error *err) {
    *out = json_array();
    int result = sqlite3_step(query);
    for (; result == SQLITE_ROW; result = sqlite3_step(query)) {
        json_t *row = json_object();
        for (int column = 0; column < sqlite3_column_count(query); column++) {
            value_set(row, sqlite3_column_name(query, column), column_to_json(query, column));
        }
        json_array_append_new(*out, row);
    }
    rd_status status = RD_OK;
    if (result != SQLITE_DONE) {
        status = connection_cannot_read(self, err);
        json_decref(*out);
        *out = NULL;
    }
    sqlite3_reset(query);
    return status;
}

sqlite3 *connection_handle(const connection *self) {
    return self->db;
}

bool connection_in_transaction(const connection *self) {
    return !sqlite3_get_autocommit(self->db);
}

const char *connection_message(const connection *self) {
    return sqlite3_errmsg(self->db);
}

bool connection_broke_constraint(const connection *self) {
    return sqlite3_errcode(self->db) == SQLITE_CONSTRAINT;
}

bool connection_met_duplicate(const connection *self) {
    const int code = sqlite3_extended_errcode(self->db);
    return code == SQLITE_CONSTRAINT_PRIMARYKEY || code == SQLITE_CONSTRAINT_UNIQUE;
}

rd_status connection_cannot_read(const connection *self, rd_error *err) {
    return error_syntax(err, "storage-failed", "the server could not read its database: %s",
                        connection_message(self));
}
