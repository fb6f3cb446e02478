#include "server/storage/change.h"

#include <stdlib.h>

#include "server/base/memory.h"
#include "support/clock.h"

void store_change_append(store_change **chain, store_change *more) {
    while (*chain) {
        chain = &(*chain)->with;
    }
    *chain = more;
}

void store_change_add_sql(store_change **chain, const char *sql, json_t *parameters) {
    store_change *change = must_allocate(sizeof *change);
    change->sql = sql;
    change->parameters = parameters;
    store_change_append(chain, change);
}

void store_change_free(store_change *change) {
    while (change) {
        store_change *next = change->with;
        for (size_t i = 0; i < change->step_count; i++) {
            free(change->steps[i]);
        }
        json_decref(change->parameters);
        free(change->steps);
        free(change->definition);
        free(change->seating);
        free(change->summary);
        free(change->remark);
        free(change);
        change = next;
    }
}

typedef struct {
    connection *writer;
    const store_change *change;
    time_t now;
} table_writing;

/* The statement, with the table's id as its first parameter. */
static sqlite3_stmt *statement_for(const table_writing *self, const char *sql) {
    sqlite3_stmt *statement = connection_statement(self->writer, sql);
    sqlite3_bind_text(statement, 1, self->change->id, -1, SQLITE_STATIC);
    return statement;
}

static bool write_definition(const table_writing *self) {
    sqlite3_stmt *add =
        statement_for(self, "INSERT INTO tables (id, definition, created) VALUES (?, ?, ?)");
    sqlite3_bind_text(add, 2, self->change->definition, -1, SQLITE_STATIC);
    sqlite3_bind_int64(add, 3, self->now);
    return statement_run(add);
}

static bool write_remark(const table_writing *self) {
    sqlite3_stmt *add =
        statement_for(self, "INSERT INTO remarks VALUES (?1, json_extract(?2, '$.number'), ?2)");
    sqlite3_stmt *drop =
        statement_for(self, "DELETE FROM remarks WHERE id = ?1 AND"
                            " number <= (SELECT max(number) FROM remarks WHERE id = ?1) - ?2");
    sqlite3_bind_text(add, 2, self->change->remark, -1, SQLITE_STATIC);
    sqlite3_bind_int(drop, 2, STORE_KEPT_REMARKS);
    return statement_run(add) && statement_run(drop);
}

static bool withdraw_steps(const table_writing *self) {
    sqlite3_stmt *drop = statement_for(self, "DELETE FROM steps WHERE id = ? AND number >= ?");
    sqlite3_bind_int64(drop, 2, (sqlite3_int64)self->change->first_step);
    return statement_run(drop);
}

static bool write_steps(const table_writing *self) {
    const store_change *change = self->change;
    for (size_t i = 0; i < change->step_count; i++) {
        sqlite3_stmt *add =
            statement_for(self, "INSERT INTO steps (id, number, line) VALUES (?, ?, ?)");
        sqlite3_bind_int64(add, 2, (sqlite3_int64)change->first_step + (sqlite3_int64)i);
        sqlite3_bind_text(add, 3, change->steps[i], -1, SQLITE_STATIC);
        if (!statement_run(add)) {
            return false;
        }
    }
    return true;
}

/* An update in place touches one page, where a replacement would touch the indexes too. */
static bool write_standing(const table_writing *self) {
    sqlite3_stmt *put =
        statement_for(self, "INSERT INTO standings (id, seating, summary, awaits_bot, updated)"
                            " VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (id) DO UPDATE"
                            " SET seating = ?2, summary = ?3, awaits_bot = ?4, updated = ?5");
    sqlite3_bind_text(put, 2, self->change->seating, -1, SQLITE_STATIC);
    sqlite3_bind_text(put, 3, self->change->summary, -1, SQLITE_STATIC);
    sqlite3_bind_int(put, 4, self->change->awaits_bot);
    sqlite3_bind_int64(put, 5, self->now);
    return statement_run(put);
}

static bool write_deadline(const table_writing *self) {
    if (self->change->deadline == CLOCK_NEVER) {
        return statement_run(statement_for(self, "DELETE FROM deadlines WHERE id = ?"));
    }
    sqlite3_stmt *put =
        statement_for(self, "INSERT OR REPLACE INTO deadlines (id, due) VALUES (?, ?)");
    sqlite3_bind_int64(put, 2, self->change->deadline);
    return statement_run(put);
}

static bool write_listing(const table_writing *self) {
    return statement_run(statement_for(self, self->change->listed
                                                 ? "INSERT OR IGNORE INTO listings VALUES (?)"
                                                 : "DELETE FROM listings WHERE id = ?"));
}

static bool write_vacancy(const table_writing *self) {
    if (!self->change->unjoined) {
        return statement_run(statement_for(self, "DELETE FROM vacancies WHERE id = ?"));
    }
    sqlite3_stmt *put = statement_for(self, "INSERT OR REPLACE INTO vacancies VALUES (?, ?)");
    sqlite3_bind_int64(put, 2, self->now);
    return statement_run(put);
}

static bool write_table(const table_writing *self) {
    const store_change *change = self->change;
    return (!change->definition || write_definition(self)) &&
           (!change->remark || write_remark(self)) &&
           (!change->withdraws || withdraw_steps(self)) && write_steps(self) &&
           write_standing(self) && write_deadline(self) && write_listing(self) &&
           write_vacancy(self);
}

bool store_change_write(const store_change *chain, connection *writer, time_t now) {
    bool written = true;
    for (; written && chain; chain = chain->with) {
        written = chain->sql ? statement_run(connection_bind(writer, chain->sql, chain->parameters))
                             : write_table(&(table_writing){writer, chain, now});
    }
    return written;
}
