#include "cli/json.h"

#include "core/error.h"
#include "support/report.h"

enum { SIGNIFICANT_DIGITS = 10 };

json_t *text_json(const char *text) {
    if (!text) {
        return json_null();
    }
    char valid[REPORT_SIZE];
    report_valid_utf8(text, valid, sizeof valid);
    return json_string(valid);
}

json_t *seat_json(rd_seat seat) {
    return seat == RD_NONE ? json_null() : json_integer(seat);
}

json_t *seats_json(unsigned seats) {
    json_t *list = json_array();
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        if (seats >> seat & 1U) {
            json_array_append_new(list, json_integer(seat));
        }
    }
    return list;
}

static json_t *place_json(int number) {
    return number > 0 ? json_integer(number) : json_null();
}

void add_json_error(json_t *object, const rd_error *error) {
    json_object_set_new(object, "error", text_json(error ? error->message : NULL));
    json_object_set_new(object, "code", text_json(error ? error->code : NULL));
    json_object_set_new(object, "line", place_json(error ? error->line : 0));
    json_object_set_new(object, "ply", place_json(error ? error->ply : 0));
}

rd_status write_json(json_t *value, rd_error *err) {
    if (!value) {
        return error_no_memory(err);
    }
    /* ASCII alone, so that no control character of any kind reaches a terminal. */
    json_dumpf(value, stdout, JSON_ENSURE_ASCII | JSON_REAL_PRECISION(SIGNIFICANT_DIGITS));
    json_decref(value);
    return RD_OK;
}

rd_status print_json(json_t *value, rd_error *err) {
    TRY(write_json(value, err));
    putchar('\n');
    return RD_OK;
}
