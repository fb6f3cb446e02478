#include "server/base/fault.h"

#include "server/base/values.h"

json_t *fault_to_json(const fault *why) {
    json_t *params = json_object();
    if (why->cause.line > 0) {
        value_set(params, "line", json_integer(why->cause.line));
    }
    if (why->cause.ply > 0) {
        value_set(params, "ply", json_integer(why->cause.ply));
    }
    if (why->field) {
        value_set(params, "field", value_text(why->field));
    }
    if (why->limit > 0) {
        value_set(params, "limit", json_integer((json_int_t)why->limit));
    }
    json_t *error = json_object();
    value_set(error, "code", value_text(why->cause.code));
    value_set(error, "message", value_text(why->cause.message));
    value_set(error, "params", params);
    return error;
}
