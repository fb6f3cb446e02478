#include "server/storage/store.h"

#include <stdlib.h>

#include "server/base/fault.h"
#include "server/base/memory.h"
#include "server/base/work_queue.h"
#include "server/storage/checkpointer.h"
#include "support/clock.h"

struct store {
    connection *reader; /* The event loop's. */
    connection *writer; /* The writing thread's. */
    work_queue *writes;
    checkpointer *checkpointer;
    int64_t uptime_offset; /* From the machine's own monotonic time. */
};

typedef struct {
    work item;
    store_change *change; /* NULL to store the uptime alone. */
    bool failed;
    rd_error failure;
    void (*done)(void *context, const rd_error *failure);
    void *context;
} pending_write;

int64_t store_uptime(const store *self) {
    return clock_now_ms() + self->uptime_offset;
}

static bool write_uptime(store *self) {
    sqlite3_stmt *put = connection_statement(self->writer, "UPDATE uptime SET ms = ?");
    sqlite3_bind_int64(put, 1, store_uptime(self));
    return statement_run(put);
}

static bool writer_runs(store *self, const char *sql) {
    return statement_run(connection_statement(self->writer, sql));
}

static void note_failure(const store *self, pending_write *write) {
    write->failed = true;
    error_write(&write->failure,
                connection_met_duplicate(self->writer) ? "conflict" : "storage-failed",
                "the server could not save this: %s", connection_message(self->writer));
}

/* Tries the writes that have not failed yet. False if one of them was at fault, and the rest
 * deserve another try. */
static bool try_batch(store *self, work *first) {
    const time_t now = time(NULL);
    bool written = writer_runs(self, "BEGIN IMMEDIATE");
    for (work *item = first; written && item; item = item->next) {
        pending_write *write = (pending_write *)item;
        written = write->failed || store_change_write(write->change, self->writer, now);
        if (!written && connection_broke_constraint(self->writer)) {
            note_failure(self, write);
            return false;
        }
    }
    if (written && write_uptime(self) && writer_runs(self, "COMMIT")) {
        return true;
    }
    for (work *item = first; item; item = item->next) {
        note_failure(self, (pending_write *)item);
    }
    return true;
}

static void commit_batch(void *context, work *first) {
    store *self = context;
    bool settled = false;
    while (!settled) {
        settled = try_batch(self, first);
        if (connection_in_transaction(self->writer)) {
            writer_runs(self, "ROLLBACK");
        }
    }
}

static void finish_write(work *item) {
    pending_write *write = (pending_write *)item;
    if (!item->ran) {
        write->failed = true;
        fault_stopping(&write->failure);
    }
    if (write->done) {
        write->done(write->context, write->failed ? &write->failure : NULL);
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

rd_status store_query(store *self, const char *sql, json_t *parameters, json_t **rows,
                      rd_error *err) {
    sqlite3_stmt *query = connection_bind(self->reader, sql, parameters);
    json_decref(parameters);
    return connection_rows(self->reader, query, rows, err);
}

connection *store_reader(store *self) {
    return self->reader;
}

static rd_status connect_both(store *self, const char *path, rd_error *err) {
    TRY(connection_open(path, &self->reader, err));
    TRY(connection_open(path, &self->writer, err));
    json_t *rows = NULL;
    TRY(store_query(self, "SELECT ms FROM uptime", NULL, &rows, err));
    const json_t *uptime = json_object_get(json_array_get(rows, 0), "ms");
    const bool found = json_is_integer(uptime);
    self->uptime_offset = json_integer_value(uptime) - clock_now_ms();
    json_decref(rows);
    return found ? RD_OK : error_syntax(err, "storage-failed", "the database has lost its uptime");
}

rd_status store_open(struct event_base *base, const char *path, store **out, rd_error *err) {
    store *self = must_allocate(sizeof *self);
    *out = NULL;
    rd_status status = connect_both(self, path, err);
    if (status == RD_OK) {
        status = checkpointer_open(base, path, self->writer, &self->checkpointer, err);
    }
    if (status != RD_OK) {
        store_close(self);
        return status;
    }
    self->writes = work_queue_new_batched(base, commit_batch, self);
    *out = self;
    return RD_OK;
}

rd_status store_open_reader(const store *from, const char *path, store **out, rd_error *err) {
    connection *reader = NULL;
    TRY(connection_open(path, &reader, err));
    *out = must_allocate(sizeof **out);
    **out = (store){.reader = reader, .uptime_offset = from->uptime_offset};
    return RD_OK;
}

void store_close(store *self) {
    if (!self) {
        return;
    }
    if (self->writes) {
        work_queue_close(self->writes);
        checkpointer_close(self->checkpointer);
        write_uptime(self);
    }
    connection_close(self->reader);
    connection_close(self->writer);
    free(self);
}
