/* Copies the write-ahead log into the database on a thread of its own. SQLite would do it within
 * some commit, and under load every move in that commit would wait tens of milliseconds. */
#ifndef SERVER_CHECKPOINTER_H
#define SERVER_CHECKPOINTER_H

#include <event2/event.h>

#include "server/storage/connection.h"

typedef struct checkpointer checkpointer;

/* Takes the place of the writer's own checkpoints. */
rd_status checkpointer_open(struct event_base *base, const char *path, connection *writer,
                            checkpointer **out, rd_error *err);

/* Once the writer has stopped. Accepts NULL. */
void checkpointer_close(checkpointer *self);

#endif
