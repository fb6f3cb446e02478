/* Our JSON writer gives what jansson's does. */
#include "support/testing.h"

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

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_value),
        cmocka_unit_test(every_ascii_character_at_every_length),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
