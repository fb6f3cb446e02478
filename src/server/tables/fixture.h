/* What ties a table to a club's event or ladder. Such a game is played by those who were paired,
 * under their names, with no second chances. */
#ifndef SERVER_FIXTURE_H
#define SERVER_FIXTURE_H

#include "server/base/fault.h"
#include "server/base/secrets.h"

/* All zeroes at any other table. */
typedef struct {
    char club[TABLE_ID_SIZE];
    char event[TABLE_ID_SIZE];
    bool chat;
} table_fixture;

static inline bool fixture_is_set(const table_fixture *self) {
    return self->event[0] != '\0';
}

rd_status fixture_check_command(const table_fixture *self, const json_t *command, fault *why);

/* Fixture of web/src/api/types.ts, or null. It is stored in the same form. */
json_t *fixture_to_json(const table_fixture *self);
table_fixture fixture_from_json(const json_t *stored);

#endif
