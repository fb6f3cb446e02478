#include "server/events/documents.h"

#include "core/text.h"
#include "server/base/fields.h"

const char *const document_migrations[] = {
    "CREATE TABLE clubs (id TEXT PRIMARY KEY, body TEXT NOT NULL);"
    "CREATE TABLE club_events ("
    "  id TEXT PRIMARY KEY,"
    "  club TEXT NOT NULL REFERENCES clubs ON DELETE CASCADE,"
    "  game TEXT NOT NULL,"
    "  challenge INTEGER NOT NULL," /* One game for the ladder, and not a tournament. */
    "  finished INTEGER NOT NULL,"
    "  live INTEGER NOT NULL," /* One of its tables has yet to give its result. */
    "  body TEXT NOT NULL);"
    "CREATE INDEX club_events_by_game ON club_events (club, game);"
    "CREATE INDEX club_events_live ON club_events (club) WHERE live;",
    NULL,
};

rd_status document_parse(const json_t *row, json_t **out, fault *why) {
    *out = json_loads(field_peek(row, "body"), 0, NULL);
    return *out ? RD_OK : error_syntax(&why->cause, "damaged", "a club's stored data is damaged");
}

rd_status document_read(store *stored, const char *sql, const char *id, const char *what,
                        json_t **out, fault *why) {
    json_t *rows = NULL;
    TRY(store_query(stored, sql, json_pack("[o]", json_string_nocheck(id)), &rows, &why->cause));
    rd_status status = RD_ERR_SYNTAX;
    if (json_array_size(rows) > 0) {
        status = document_parse(json_array_get(rows, 0), out, why);
    } else {
        char code[RD_CODE_SIZE];
        snprintf(code, sizeof code, "no-such-%s", what);
        error_write(&why->cause, code, "this server has no such %s", what);
    }
    json_decref(rows);
    return status;
}

void document_copy_text(const json_t *object, const char *key, char *out, size_t size) {
    const char *text = field_peek(object, key);
    span_copy(span_of(text ? text : ""), out, size);
}

json_t *values_or_nobody(const int *indexes, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, value_or_nobody(indexes[i]));
    }
    return list;
}
