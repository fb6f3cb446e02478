/* Lines of Redoubt's own protocol. */
#include <string.h>

#include "protocols/native.h"
#include "support/testing.h"

static void test_a_complaint_never_quotes_half_a_character(void **state) {
    (void)state;
    json_t *message = NULL;
    rd_error err;
    assert_int_equal(native_parse(span_of("\"\\司令\""), &message, &err), RD_ERR_SYNTAX);
    assert_non_null(strstr(err.message, "invalid escape near '\"\\?'"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_complaint_never_quotes_half_a_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
