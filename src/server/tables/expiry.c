#include "server/tables/expiry.h"

#include "server/base/fields.h"
#include "server/contests/game_contest.h"

enum { SECONDS_AN_HOUR = 60 * 60 };

bool table_is_unjoined(const table *self) {
    const rd_record *record = game_contest_record(self->contest);
    return record && seating_of_kind(&self->seating, SEAT_OPEN) &&
           rd_game_state(rd_record_game(record))->ply == 0;
}

void expiry_sweep(hall *served, time_t now) {
    const table_services *services = hall_services(served);
    const json_int_t before = now - ((json_int_t)services->limits.unjoined_hours * SECONDS_AN_HOUR);
    json_t *rows = NULL;
    if (store_query(services->store, "SELECT id FROM vacancies WHERE since < ? LIMIT 500",
                    json_pack("[I]", before), &rows, NULL) != RD_OK) {
        return;
    }
    for (size_t i = 0; i < json_array_size(rows); i++) {
        const char *id = field_peek(json_array_get(rows, i), "id");
        if (hall_dismiss(served, id)) {
            store_change *change = NULL;
            store_change_add_sql(&change, "DELETE FROM tables WHERE id = ?", json_pack("[s]", id));
            store_write(services->store, change, NULL, NULL);
        }
    }
    json_decref(rows);
}
