/* Our JSON writer gives what jansson's does. */
#include "support/testing.h"

#include <limits.h>
#include <stdlib.h>

#include "server/base/values.h"

static void expect_as_jansson(json_t *value) {
    assert_non_null(value);
    char *ours = value_dump(value);
    char *theirs = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    assert_string_equal(ours, theirs);
    free(ours);
    free(theirs);
    json_decref(value);
}

static void every_kind_of_value(void **state) {
    (void)state;
    expect_as_jansson(json_loads("{\"z\": [0, 10, -1, 9223372036854775807, -9223372036854775808],"
                                 " \"a\": [0.25, 1e300, true, false, null, [], {}, [[{\"\": 1}]]],"
                                 " \"军旗 \\\"\\n\": \"</script> \\u0000 \\ud83d\\udca3\"}",
                                 JSON_ALLOW_NUL, NULL));
}

static void every_ascii_character_at_every_length(void **state) {
    (void)state;
    enum { ASCII = 128, LONG_ENOUGH_TO_GROW = 300 };
    json_t *list = json_array();
    for (int i = 0; i < LONG_ENOUGH_TO_GROW; i++) {
        const char text[] = {'a', (char)(i % ASCII), 'b'};
        json_array_append_new(list, json_stringn(text, sizeof text));
        expect_as_jansson(json_incref(list));
    }
    json_decref(list);
}

static void a_flat_object_is_written_as_any_other(void **state) {
    (void)state;
    json_t *route = json_pack("[i, n]", 1);
    const flat_field fields[] = {{"text", .text = "\"军旗\""},
                                 {"least", .number = INT_MIN},
                                 {"none", .number = 0},
                                 {"route", .value = route}};
    json_t *list = json_pack("[o, o, s]", value_flat_object(fields, COUNT_OF(fields)),
                             value_flat_object(NULL, 0), "");
    char *text = value_dump(list);
    assert_string_equal(text, "[{\"text\":\"\\\"军旗\\\"\",\"least\":-2147483648,\"none\":0,"
                              "\"route\":[1,null]},{},\"\"]");
    free(text);
    json_decref(list);
    json_decref(route);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value),
        cmocka_unit_test(every_ascii_character_at_every_length),
        cmocka_unit_test(a_flat_object_is_written_as_any_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
