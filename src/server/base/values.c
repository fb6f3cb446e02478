#include "server/base/values.h"

#include <float.h>

#include "support/report.h"

void value_set(json_t *object, const char *key, json_t *value) {
    json_object_set_new_nocheck(object, key, value);
}

void value_set_index(json_t *object, const char *key, uint8_t index) {
    if (index != RD_NONE) {
        value_set(object, key, json_integer(index));
    }
}

json_t *value_text(const char *text) {
    if (!text) {
        return json_null();
    }
    json_t *value = json_string(text);
    if (value) {
        return value;
    }
    char mended[REPORT_SIZE];
    report_valid_utf8(text, mended, sizeof mended);
    return json_string(mended);
}

json_t *value_texts(const char *const *texts, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, value_text(texts[i]));
    }
    return list;
}

json_t *value_index(uint8_t index) {
    return index == RD_NONE ? json_null() : json_integer(index);
}

json_t *value_indexes(const uint8_t *indexes, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, value_index(indexes[i]));
    }
    return list;
}

json_t *value_seats(seat_set seats) {
    json_t *list = json_array();
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        if (seat_set_has(seats, seat)) {
            json_array_append_new(list, json_integer(seat));
        }
    }
    return list;
}
