#include "server/base/fields.h"

#include <stdio.h>
#include <string.h>

#include "core/text.h"

/* jansson sets no limit, and a value of three bytes can take it over 200. */
enum { MOST_VALUES = 10000 };

/* Each but the outermost follows a comma or an opening bracket. */
static size_t count_values(span json) {
    size_t count = 0;
    bool in_string = false;
    for (size_t i = 0; i < json.length; i++) {
        const char next = json.start[i];
        if (next == '"') {
            in_string = !in_string;
        } else if (in_string) {
            i += next == '\\';
        } else {
            count += next == ',' || next == '[' || next == '{';
        }
    }
    return count;
}

rd_status fields_parse(const char *text, size_t length, json_t **out, fault *why) {
    json_error_t problem;
    const span json = span_skip_mark((span){length > 0 ? text : "", length});
    *out = NULL;
    if (count_values(json) > MOST_VALUES) {
        return fault_too_large(why, "the number of JSON values", MOST_VALUES);
    }
    *out = json_loadb(json.start, json.length, JSON_REJECT_DUPLICATES, &problem);
    if (!*out) {
        return error_at_line(
            &why->cause, problem.line,
            error_syntax(&why->cause, "bad-request", "the request is not JSON: %s", problem.text));
    }
    if (!json_is_object(*out)) {
        json_decref(*out);
        *out = NULL;
        return error_syntax(&why->cause, "bad-request", "the request must be a JSON object");
    }
    return RD_OK;
}

bool field_given(const json_t *request, const char *name) {
    const json_t *value = json_object_get(request, name);
    return value && !json_is_null(value);
}

const char *field_peek(const json_t *request, const char *name) {
    return json_string_value(json_object_get(request, name));
}

bool field_is(const json_t *request, const char *name, const char *text) {
    const char *value = field_peek(request, name);
    return value && strcmp(value, text) == 0;
}

rd_status field_text(const json_t *request, const char *name, const char **out, fault *why) {
    *out = field_peek(request, name);
    return *out ? RD_OK : fault_bad_field(why, name, "a string");
}

rd_status field_number(const json_t *request, const char *name, int most, int *out, fault *why) {
    const json_t *value = json_object_get(request, name);
    const json_int_t number = json_integer_value(value);
    if (!json_is_integer(value) || number < 0 || number > most) {
        char expected[RD_MESSAGE_SIZE];
        snprintf(expected, sizeof expected, "a whole number from 0 to %d", most);
        return fault_bad_field(why, name, expected);
    }
    *out = (int)number;
    return RD_OK;
}

rd_status field_optional_number(const json_t *request, const char *name, int most, int *out,
                                fault *why) {
    return field_given(request, name) ? field_number(request, name, most, out, why) : RD_OK;
}

rd_status field_index(const json_t *request, const char *name, int count, uint8_t *out,
                      fault *why) {
    int number = 0;
    TRY(field_number(request, name, count - 1, &number, why));
    *out = (uint8_t)number;
    return RD_OK;
}

rd_status field_flag(const json_t *request, const char *name, bool *out, fault *why) {
    const json_t *value = json_object_get(request, name);
    *out = json_is_true(value);
    if (field_given(request, name) && !json_is_boolean(value)) {
        return fault_bad_field(why, name, "true or false");
    }
    return RD_OK;
}

rd_status field_list(const json_t *request, const char *name, size_t most, const json_t **out,
                     fault *why) {
    *out = json_object_get(request, name);
    if (!json_is_array(*out)) {
        return fault_bad_field(why, name, "a list");
    }
    if (json_array_size(*out) > most) {
        why->field = name;
        return fault_too_large(why, "the length of a list", most);
    }
    return RD_OK;
}
