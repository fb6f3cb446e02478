/* What is to be written to the database, all or none of it. */
#ifndef SERVER_CHANGE_H
#define SERVER_CHANGE_H

#include <time.h>

#include "server/base/secrets.h"
#include "server/storage/connection.h"

enum { STORE_KEPT_REMARKS = 100 }; /* For each table; older ones are deleted. */

/* One statement, or new state for one table. It owns all that it points to but `sql`. */
typedef struct store_change store_change;
struct store_change {
    store_change *with; /* The next one, which stands or falls with this; or NULL. */

    const char *sql; /* If this is set, only `parameters` counts. */
    json_t *parameters;

    char id[TABLE_ID_SIZE];
    char *definition; /* NULL unless the table is new. */
    char *seating;
    char *summary;
    bool awaits_bot;
    bool listed;
    bool unjoined;
    int64_t deadline; /* In uptime, or CLOCK_NEVER. */
    char *remark;     /* JSON with a "number", or NULL. */
    bool withdraws;   /* The stored steps from first_step on are deleted. */
    size_t first_step, step_count;
    char **steps;
};

/* Puts `more` at the end of *chain, which starts as NULL. */
void store_change_append(store_change **chain, store_change *more);

/* Appends a statement. `sql` must be a constant. It takes over `parameters`, a list or NULL, whose
 * contents nobody may change afterwards:
 *
 *     store_change_add_sql(&change, "INSERT INTO notes VALUES (?, ?)", json_pack("[si]", id, 3));
 */
void store_change_add_sql(store_change **chain, const char *sql, json_t *parameters);

void store_change_free(store_change *change); /* With those that follow. Accepts NULL. */

/* For the writing thread, within a transaction. */
bool store_change_write(const store_change *chain, connection *writer, time_t now);

#endif
