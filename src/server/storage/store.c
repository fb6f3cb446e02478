#include "server/storage/store.h"

#include <stdlib.h>
#include <time.h>

#include "server/storage/database.h"
#include "server/base/fault.h"
#include "server/base/memory.h"
#include "server/base/values.h"
#include "server/base/work_queue.h"

typedef enum {
    ADD_TABLE,
    PUT_STANDING,
    ADD_STEP,
    DROP_STEPS,
    ADD_REMARK,
    DROP_OLD_REMARKS,
    ADD_LISTING,
    DROP_LISTING,
    PUT_DEADLINE,
    DROP_DEADLINE,
    PUT_UPTIME,
    FIRST_READ,
    GET_DEFINITION = FIRST_READ,
    GET_STANDING,
    GET_STEPS,
    GET_AWAITING_BOTS,
    GET_REISSUES,
    GET_REMARKS,
    GET_LISTED,
    GET_UPTIME,
    GET_NEXT_DEADLINE,
    GET_OVERDUE,
    STATEMENT_COUNT,
} statement;

static const char *const statement_texts[STATEMENT_COUNT] = {
    [ADD_TABLE] = "INSERT INTO tables (id, definition, created) VALUES (?, ?, ?)",
    [PUT_STANDING] = ("INSERT OR REPLACE INTO standings (id, seating, summary, awaits_bot, updated)"
                      " VALUES (?, ?, ?, ?, ?)"),
    [ADD_STEP] = "INSERT INTO steps (id, number, line) VALUES (?, ?, ?)",
    [DROP_STEPS] = "DELETE FROM steps WHERE id = ? AND number >= ?",
    [ADD_REMARK] = "INSERT INTO remarks VALUES (?1, json_extract(?2, '$.number'), ?2)",
    [DROP_OLD_REMARKS] = ("DELETE FROM remarks WHERE id = ?1 AND"
                          " number <= (SELECT max(number) FROM remarks WHERE id = ?1) - ?2"),
    [GET_REMARKS] = "SELECT remark FROM remarks WHERE id = ? ORDER BY number",
    [ADD_LISTING] = "INSERT OR IGNORE INTO listings VALUES (?)",
    [DROP_LISTING] = "DELETE FROM listings WHERE id = ?",
    [GET_LISTED] = ("SELECT id FROM listings CROSS JOIN standings USING (id)"
                    " WHERE updated > unixepoch('now', '-7 days') ORDER BY updated DESC LIMIT 100"),
    [PUT_DEADLINE] = "INSERT OR REPLACE INTO deadlines (id, due) VALUES (?, ?)",
    [DROP_DEADLINE] = "DELETE FROM deadlines WHERE id = ?",
    [PUT_UPTIME] = "UPDATE uptime SET ms = ?",
    [GET_UPTIME] = "SELECT ms FROM uptime",
    [GET_NEXT_DEADLINE] = "SELECT due FROM deadlines ORDER BY due LIMIT 1",
    [GET_OVERDUE] = "SELECT id FROM deadlines WHERE due <= ?",
    [GET_DEFINITION] = "SELECT definition FROM tables WHERE id = ?",
    [GET_STANDING] = ("SELECT seating, summary, created, updated"
                      " FROM standings JOIN tables USING (id) WHERE id = ?"),
    [GET_STEPS] = "SELECT line FROM steps WHERE id = ? ORDER BY number",
    [GET_AWAITING_BOTS] = "SELECT id FROM standings WHERE awaits_bot",
    [GET_REISSUES] = "SELECT seat, token FROM reissues WHERE id = ?",
};

struct store {
    sqlite3 *reader; /* The event loop's. */
    sqlite3 *writer; /* The writing thread's, with the statements before FIRST_READ. */
    sqlite3_stmt *statements[STATEMENT_COUNT];
    work_queue *writes;
    int64_t uptime_offset; /* From the machine's own monotonic time. */
};

typedef struct {
    work item;
    store_change *change; /* NULL to store the uptime alone, and then `done` is NULL too. */
    bool committed;
    rd_error failure;
    void (*done)(void *context, const rd_error *failure);
    void *context;
} pending_write;

static bool run_once(sqlite3_stmt *command) {
    const bool done = sqlite3_step(command) == SQLITE_DONE;
    sqlite3_reset(command);
    return done;
}

/* The statement, with the table's id as its first parameter. */
static sqlite3_stmt *statement_for(store *self, statement which, const char *id) {
    sqlite3_bind_text(self->statements[which], 1, id, -1, SQLITE_TRANSIENT);
    return self->statements[which];
}

static int64_t monotonic_ms(void) {
    enum { MS_A_SECOND = 1000, NS_A_MS = 1000 * 1000 };
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return ((int64_t)now.tv_sec * MS_A_SECOND) + (now.tv_nsec / NS_A_MS);
}

int64_t store_uptime(const store *self) {
    return monotonic_ms() + self->uptime_offset;
}

static bool write_uptime(store *self) {
    sqlite3_bind_int64(self->statements[PUT_UPTIME], 1, store_uptime(self));
    return run_once(self->statements[PUT_UPTIME]);
}

static bool write_deadline(store *self, const store_change *change) {
    if (change->deadline == CLOCK_NEVER) {
        return run_once(statement_for(self, DROP_DEADLINE, change->id));
    }
    sqlite3_stmt *put = statement_for(self, PUT_DEADLINE, change->id);
    sqlite3_bind_int64(put, 2, change->deadline);
    return run_once(put);
}

static bool write_remark(store *self, const store_change *change) {
    sqlite3_stmt *add = statement_for(self, ADD_REMARK, change->id);
    sqlite3_stmt *drop = statement_for(self, DROP_OLD_REMARKS, change->id);
    sqlite3_bind_text(add, 2, change->remark, -1, SQLITE_TRANSIENT);
    sqlite3_bind_int(drop, 2, STORE_KEPT_REMARKS);
    return run_once(add) && run_once(drop);
}

static bool withdraw_steps(store *self, const store_change *change) {
    sqlite3_stmt *drop = statement_for(self, DROP_STEPS, change->id);
    sqlite3_bind_int64(drop, 2, (sqlite3_int64)change->first_step);
    return run_once(drop);
}

static bool write_change(store *self, const store_change *change, time_t now) {
    if (change->definition) {
        sqlite3_stmt *add = statement_for(self, ADD_TABLE, change->id);
        sqlite3_bind_text(add, 2, change->definition, -1, SQLITE_TRANSIENT);
        sqlite3_bind_int64(add, 3, now);
        if (!run_once(add)) {
            return false;
        }
    }
    if ((change->remark && !write_remark(self, change)) ||
        (change->withdraws && !withdraw_steps(self, change))) {
        return false;
    }
    for (size_t i = 0; i < change->step_count; i++) {
        sqlite3_stmt *add = statement_for(self, ADD_STEP, change->id);
        sqlite3_bind_int64(add, 2, (sqlite3_int64)change->first_step + (sqlite3_int64)i);
        sqlite3_bind_text(add, 3, change->steps[i], -1, SQLITE_TRANSIENT);
        if (!run_once(add)) {
            return false;
        }
    }
    sqlite3_stmt *put = statement_for(self, PUT_STANDING, change->id);
    sqlite3_bind_text(put, 2, change->seating, -1, SQLITE_TRANSIENT);
    sqlite3_bind_text(put, 3, change->summary, -1, SQLITE_TRANSIENT);
    sqlite3_bind_int(put, 4, change->awaits_bot);
    sqlite3_bind_int64(put, 5, now);
    return run_once(put) && write_deadline(self, change) &&
           run_once(statement_for(self, change->listed ? ADD_LISTING : DROP_LISTING, change->id)) &&
           (!change->with || write_change(self, change->with, now));
}

static bool writer_runs(store *self, const char *sql) {
    return sqlite3_exec(self->writer, sql, NULL, NULL, NULL) == SQLITE_OK;
}

static void commit_batch(void *context, work *first) {
    store *self = context;
    const time_t now = time(NULL);
    bool committed = writer_runs(self, "BEGIN IMMEDIATE");
    for (work *item = first; committed && item; item = item->next) {
        const store_change *change = ((pending_write *)item)->change;
        committed = !change || write_change(self, change, now);
    }
    committed = committed && write_uptime(self) && writer_runs(self, "COMMIT");

    for (work *item = first; item; item = item->next) {
        pending_write *write = (pending_write *)item;
        write->committed = committed;
        if (!committed) {
            error_write(&write->failure, "storage-failed", "the server could not save this: %s",
                        sqlite3_errmsg(self->writer));
        }
    }
    if (!sqlite3_get_autocommit(self->writer)) {
        writer_runs(self, "ROLLBACK");
    }
}

static void finish_write(work *item) {
    pending_write *write = (pending_write *)item;
    if (!item->ran) {
        fault_stopping(&write->failure);
    }
    if (write->done) {
        write->done(write->context, write->committed ? NULL : &write->failure);
    }
    store_change_free(write->change);
    free(write);
}

void store_write(store *self, store_change *change,
                 void (*done)(void *context, const rd_error *failure), void *context) {
    pending_write *write = must_allocate(sizeof *write);
    *write = (pending_write){
        .item.finish = finish_write, .change = change, .done = done, .context = context};
    work_queue_add(self->writes, &write->item);
}

void store_note_uptime(store *self) {
    store_write(self, NULL, NULL, NULL);
}

void store_change_free(store_change *change) {
    if (!change) {
        return;
    }
    store_change_free(change->with);
    for (size_t i = 0; i < change->step_count; i++) {
        free(change->steps[i]);
    }
    free(change->steps);
    free(change->definition);
    free(change->seating);
    free(change->summary);
    free(change->remark);
    free(change);
}

static rd_status cannot_read(const char *cause, rd_error *err) {
    return error_syntax(err, "storage-failed", "the server could not read its database: %s", cause);
}

static rd_status find_row(store *self, sqlite3_stmt *query, rd_error *err) {
    switch (sqlite3_step(query)) {
    case SQLITE_ROW:
        return RD_OK;
    case SQLITE_DONE:
        return error_syntax(err, "no-such-table", "this server has no such table");
    default:
        return cannot_read(sqlite3_errmsg(self->reader), err);
    }
}

static rd_status read_json(sqlite3_stmt *query, int column, json_t **out, rd_error *err) {
    *out = json_loads((const char *)sqlite3_column_text(query, column), 0, NULL);
    return *out ? RD_OK : error_syntax(err, "damaged", "this table's stored data is damaged");
}

rd_status store_read_definition(store *self, const char *id, json_t **out, rd_error *err) {
    sqlite3_stmt *query = statement_for(self, GET_DEFINITION, id);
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
    sqlite3_stmt *query = statement_for(self, GET_STANDING, id);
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

static rd_status read_texts(store *self, sqlite3_stmt *query, json_t **out, rd_error *err) {
    *out = json_array();
    int result = sqlite3_step(query);
    for (; result == SQLITE_ROW; result = sqlite3_step(query)) {
        const char *text = (const char *)sqlite3_column_text(query, 0);
        json_array_append_new(*out, value_text(text ? text : ""));
    }
    rd_status status = RD_OK;
    if (result != SQLITE_DONE) {
        status = cannot_read(sqlite3_errmsg(self->reader), err);
        json_decref(*out);
        *out = NULL;
    }
    sqlite3_reset(query);
    return status;
}

rd_status store_read_steps(store *self, const char *id, json_t **out, rd_error *err) {
    return read_texts(self, statement_for(self, GET_STEPS, id), out, err);
}

rd_status store_read_awaiting_bots(store *self, json_t **out, rd_error *err) {
    return read_texts(self, self->statements[GET_AWAITING_BOTS], out, err);
}

rd_status store_read_remarks(store *self, const char *id, json_t **out, rd_error *err) {
    return read_texts(self, statement_for(self, GET_REMARKS, id), out, err);
}

rd_status store_read_listed(store *self, json_t **out, rd_error *err) {
    return read_texts(self, self->statements[GET_LISTED], out, err);
}

rd_status store_read_overdue(store *self, int64_t now, json_t **out, rd_error *err) {
    sqlite3_bind_int64(self->statements[GET_OVERDUE], 1, now);
    return read_texts(self, self->statements[GET_OVERDUE], out, err);
}

/* Leaves *out alone if there is no row. */
static bool read_number(sqlite3_stmt *query, int64_t *out) {
    const bool found = sqlite3_step(query) == SQLITE_ROW;
    if (found) {
        *out = sqlite3_column_int64(query, 0);
    }
    sqlite3_reset(query);
    return found;
}

int64_t store_next_deadline(store *self) {
    int64_t next = CLOCK_NEVER;
    read_number(self->statements[GET_NEXT_DEADLINE], &next);
    return next;
}

rd_status store_read_reissues(store *self, const char *id, char digests[RD_MAX_SEATS][DIGEST_SIZE],
                              rd_error *err) {
    sqlite3_stmt *query = statement_for(self, GET_REISSUES, id);
    int result = sqlite3_step(query);
    for (; result == SQLITE_ROW; result = sqlite3_step(query)) {
        const int seat = sqlite3_column_int(query, 0);
        if (seat >= 0 && seat < RD_MAX_SEATS) {
            snprintf(digests[seat], DIGEST_SIZE, "%s", sqlite3_column_text(query, 1));
        }
    }
    const rd_status status =
        result == SQLITE_DONE ? RD_OK : cannot_read(sqlite3_errmsg(self->reader), err);
    sqlite3_reset(query);
    return status;
}

static rd_status connect_both(store *self, const char *path, rd_error *err) {
    TRY(database_connect(path, &self->reader, err));
    TRY(database_connect(path, &self->writer, err));
    for (int i = 0; i < STATEMENT_COUNT; i++) {
        sqlite3 *db = i < FIRST_READ ? self->writer : self->reader;
        if (sqlite3_prepare_v2(db, statement_texts[i], -1, &self->statements[i], NULL) !=
            SQLITE_OK) {
            return cannot_read(sqlite3_errmsg(db), err);
        }
    }
    int64_t uptime = 0;
    if (!read_number(self->statements[GET_UPTIME], &uptime)) {
        return cannot_read("its uptime is missing", err);
    }
    self->uptime_offset = uptime - monotonic_ms();
    return RD_OK;
}

rd_status store_open(struct event_base *base, const char *path, store **out, rd_error *err) {
    store *self = must_allocate(sizeof *self);
    *out = NULL;
    const rd_status status = connect_both(self, path, err);
    if (status != RD_OK) {
        store_close(self);
        return status;
    }
    self->writes = work_queue_new_batched(base, commit_batch, self);
    *out = self;
    return RD_OK;
}

void store_close(store *self) {
    if (!self) {
        return;
    }
    if (self->writes) {
        work_queue_close(self->writes);
        write_uptime(self);
    }
    for (int i = 0; i < STATEMENT_COUNT; i++) {
        sqlite3_finalize(self->statements[i]);
    }
    sqlite3_close(self->reader);
    sqlite3_close(self->writer);
    free(self);
}
