/* A club and each of its events is stored as one JSON object. Nothing of them is kept in memory:
 * each request reads what has been committed, so a restart has nothing to rebuild. */
#ifndef SERVER_DOCUMENTS_H
#define SERVER_DOCUMENTS_H

#include "server/base/fault.h"
#include "server/storage/store.h"

extern const char *const document_migrations[];

/* `sql` selects a `body` by the id. `what` completes the code "no-such-". */
rd_status document_read(store *stored, const char *sql, const char *id, const char *what,
                        json_t **out, fault *why);

/* The `body` of a row of store_query. */
rd_status document_parse(const json_t *row, json_t **out, fault *why);

/* What is missing reads as "", 0 or false. */
void document_copy_text(const json_t *object, const char *key, char *out, size_t size);

static inline json_int_t document_number(const json_t *object, const char *key) {
    return json_integer_value(json_object_get(object, key));
}

static inline bool document_flag(const json_t *object, const char *key) {
    return json_is_true(json_object_get(object, key));
}

/* Null for NOBODY. */
static inline json_t *value_or_nobody(int index) {
    return index < 0 ? json_null() : json_integer(index);
}

json_t *values_or_nobody(const int *indexes, int count);

#endif
