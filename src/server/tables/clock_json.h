/* Clocks in requests, replies and the database: see web/src/api/clocks.ts. */
#ifndef SERVER_CLOCK_JSON_H
#define SERVER_CLOCK_JSON_H

#include "server/base/fault.h"
#include "server/tables/clock.h"

/* Reads a ClockRequest. `skips` is how many skipped turns the rules allow. */
rd_status time_control_from_request(const json_t *request, int skips, time_control *out,
                                    fault *why);

/* Each gives null for a table that has no limit of any kind. */
json_t *time_control_to_json(const time_control *control);
json_t *clock_reading_to_json(const game_clock *self, int seats, int64_t now);
json_t *clock_to_stored_json(const game_clock *self);

/* False if it is damaged. */
bool clock_from_stored_json(const json_t *stored, game_clock *out);

#endif
