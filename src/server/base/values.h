/* Writing the JSON values that replies are made of. */
#ifndef SERVER_VALUES_H
#define SERVER_VALUES_H

#include <jansson.h>

#include "redoubt/base.h"

/* A bit for each seat. */
typedef uint8_t seat_set;

static inline seat_set seat_bit(rd_seat seat) {
    return (seat_set)(1U << seat);
}

static inline bool seat_set_has(seat_set seats, rd_seat seat) {
    return seat < RD_MAX_SEATS && (seats & seat_bit(seat)) != 0;
}

/* Takes over the value. The key must be ASCII. */
void value_set(json_t *object, const char *key, json_t *value);

/* Leaves the key out for RD_NONE. */
void value_set_index(json_t *object, const char *key, uint8_t index);

/* Null for NULL. Bytes that are not UTF-8 become "?". */
json_t *value_text(const char *text);
json_t *value_texts(const char *const *texts, int count);

/* A seat, square, rank or piece; null for RD_NONE. */
json_t *value_index(uint8_t index);
json_t *value_indexes(const uint8_t *indexes, int count);

json_t *value_seats(seat_set seats);

/* Compact text, which the caller frees with free(). */
char *value_dump(const json_t *value);

/* The first of the three that is not NULL counts. The text must be UTF-8; the value is only lent.
 */
typedef struct {
    const char *key;
    const char *text;
    const json_t *value;
    int number;
} flat_field;

/* An object that is written out at once, and so takes far less time and memory: for long lists.
 * Only value_dump can read it, and to jansson it is a string. */
json_t *value_flat_object(const flat_field *fields, size_t count);

#endif
