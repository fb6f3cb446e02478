/* The same text as jansson's compact form. Its own writer calls printf for every number and keeps a
 * hash table to look for cycles, which came to a fifth of the cost of a move. */
#include <stdlib.h>
#include <string.h>

#include "server/base/memory.h"
#include "server/base/values.h"

enum { FIRST_CAPACITY = 4096, FLAT_CAPACITY = 256, DECIMAL = 10, MOST_DIGITS = 20 };

typedef struct {
    char *bytes;
    size_t length, capacity;
} output;

static void grow(output *out, size_t count) {
    out->capacity = 2 * (out->length + count);
    out->bytes = must_have(realloc(out->bytes, out->capacity));
}

static inline void put(output *out, const char *bytes, size_t count) {
    if (out->length + count > out->capacity) {
        grow(out, count);
    }
    memcpy(out->bytes + out->length, bytes, count);
    out->length += count;
}

static inline void put_text(output *out, const char *text) {
    put(out, text, strlen(text));
}

/* Whatever is rare or delicate is left to jansson. */
static void put_by_library(output *out, const json_t *value) {
    char *text = must_have(json_dumps(value, JSON_ENCODE_ANY));
    put_text(out, text);
    free(text);
}

static void put_string(output *out, const char *text, size_t length) {
    for (size_t i = 0; i < length; i++) {
        if ((unsigned char)text[i] < ' ' || text[i] == '"' || text[i] == '\\') {
            json_t *value = json_stringn_nocheck(text, length);
            put_by_library(out, value);
            json_decref(value);
            return;
        }
    }
    put_text(out, "\"");
    put(out, text, length);
    put_text(out, "\"");
}

static void put_natural(output *out, json_int_t number) {
    char digits[MOST_DIGITS];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + (number % DECIMAL));
        number /= DECIMAL;
    } while (number > 0);
    put(out, digits + first, sizeof digits - first);
}

static void put_integer(output *out, int number) {
    put(out, "-", number < 0);
    put_natural(out, llabs(number));
}

static void put_value(output *out, const json_t *value);

static void put_array(output *out, const json_t *array) {
    put_text(out, "[");
    for (size_t i = 0; i < json_array_size(array); i++) {
        put(out, ",", i > 0);
        put_value(out, json_array_get(array, i));
    }
    put_text(out, "]");
}

static void put_object(output *out, json_t *object) {
    put_text(out, "{");
    void *first = json_object_iter(object);
    for (void *entry = first; entry; entry = json_object_iter_next(object, entry)) {
        const char *key = json_object_iter_key(entry);
        put(out, ",", entry != first);
        put_string(out, key, strlen(key));
        put_text(out, ":");
        put_value(out, json_object_iter_value(entry));
    }
    put_text(out, "}");
}

/* The mark is a leading zero byte, which neither a request nor a C string can give. */
static bool is_written_already(const json_t *value) {
    return json_string_length(value) > 0 && json_string_value(value)[0] == '\0';
}

static void put_value(output *out, const json_t *value) {
    if (json_is_integer(value) && json_integer_value(value) >= 0) {
        put_natural(out, json_integer_value(value));
    } else if (is_written_already(value)) {
        put(out, json_string_value(value) + 1, json_string_length(value) - 1);
    } else if (json_is_string(value)) {
        put_string(out, json_string_value(value), json_string_length(value));
    } else if (json_is_object(value)) {
        put_object(out, (json_t *)value);
    } else if (json_is_array(value)) {
        put_array(out, value);
    } else if (json_is_boolean(value)) {
        put_text(out, json_is_true(value) ? "true" : "false");
    } else if (json_is_null(value)) {
        put_text(out, "null");
    } else {
        put_by_library(out, value);
    }
}

char *value_dump(const json_t *value) {
    output out = {must_have(malloc(FIRST_CAPACITY)), 0, FIRST_CAPACITY};
    put_value(&out, value);
    put(&out, "", 1);
    return out.bytes;
}

json_t *value_flat_object(const flat_field *fields, size_t count) {
    output out = {must_have(malloc(FLAT_CAPACITY)), 0, FLAT_CAPACITY};
    put(&out, "", 1);
    put_text(&out, "{");
    for (size_t i = 0; i < count; i++) {
        put(&out, ",", i > 0);
        put_string(&out, fields[i].key, strlen(fields[i].key));
        put_text(&out, ":");
        if (fields[i].text) {
            put_string(&out, fields[i].text, strlen(fields[i].text));
        } else if (fields[i].value) {
            put_value(&out, fields[i].value);
        } else {
            put_integer(&out, fields[i].number);
        }
    }
    put_text(&out, "}");
    json_t *written = json_stringn_nocheck(out.bytes, out.length);
    free(out.bytes);
    return written;
}
