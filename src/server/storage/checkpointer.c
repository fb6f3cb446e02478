#include "server/storage/checkpointer.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "core/error.h"
#include "server/base/memory.h"
#include "server/base/work_queue.h"
#include "server/storage/database.h"

enum { LONG_LOG_PAGES = 2000 };

/* The log starts afresh only when all of it has been copied, which a busy writer never allows. So
 * the thread copies the bulk, and the writer the few pages that came meanwhile. The two never
 * overlap, and the thread starts only on a log that has just grown, so never as it starts afresh:
 * SQLite before 3.51.3 can lose a write in that race. */
typedef enum { LOG_GROWING, LOG_BEING_COPIED, LOG_NEARLY_COPIED } log_stage;

struct checkpointer {
    sqlite3 *db;
    sqlite3 *writer;
    work_queue *thread;
    _Atomic(log_stage) stage;
};

typedef struct {
    work item;
    checkpointer *owner;
} copying;

static void copy_log(sqlite3 *db) {
    sqlite3_wal_checkpoint_v2(db, NULL, SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}

static void copy_bulk(work *item) {
    checkpointer *self = ((copying *)item)->owner;
    /* A connection opens the log when it first reads. */
    sqlite3_exec(self->db, "PRAGMA user_version", NULL, NULL, NULL);
    copy_log(self->db);

    /* After a partial copy SQLite leaves the wait for the disk to whoever completes it. */
    sqlite3_file *file = NULL;
    if (sqlite3_file_control(self->db, NULL, SQLITE_FCNTL_FILE_POINTER, (void *)&file) ==
        SQLITE_OK) {
        file->pMethods->xSync(file, SQLITE_SYNC_NORMAL);
    }
    self->stage = LOG_NEARLY_COPIED;
}

static void free_copying(work *item) {
    free(item);
}

static int on_commit(void *context, sqlite3 *writer, const char *name, int log_pages) {
    (void)name;
    checkpointer *self = context;
    if (self->stage == LOG_NEARLY_COPIED) {
        copy_log(writer);
        self->stage = LOG_GROWING;
    } else if (self->stage == LOG_GROWING && log_pages >= LONG_LOG_PAGES) {
        self->stage = LOG_BEING_COPIED;
        copying *job = must_allocate(sizeof *job);
        *job = (copying){{.run = copy_bulk, .finish = free_copying}, self};
        work_queue_add(self->thread, &job->item);
    }
    return SQLITE_OK;
}

rd_status checkpointer_open(struct event_base *base, const char *path, connection *writer,
                            checkpointer **out, rd_error *err) {
    sqlite3 *db = NULL;
    TRY(database_connect(path, &db, err));
    checkpointer *self = must_allocate(sizeof *self);
    self->db = db;
    self->writer = connection_handle(writer);
    self->thread = work_queue_new(base, 1, WORK_IN_FOREGROUND);
    sqlite3_wal_hook(self->writer, on_commit, self);
    *out = self;
    return RD_OK;
}

void checkpointer_close(checkpointer *self) {
    if (self) {
        sqlite3_wal_hook(self->writer, NULL, NULL);
        work_queue_close(self->thread);
        sqlite3_close(self->db);
        free(self);
    }
}
