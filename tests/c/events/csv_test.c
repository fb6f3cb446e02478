#include "events/csv.h"

#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

/* Without the byte-order mark. The caller frees it. */
static char *written(void (*write)(csv_writer *, const char *), const char *text) {
    char *bytes = NULL;
    size_t length = 0;
    csv_writer csv = csv_start(open_memstream(&bytes, &length));
    write(&csv, text);
    fclose(csv.out);
    assert_memory_equal(bytes, "\xEF\xBB\xBF", 3);
    return memmove(bytes, bytes + 3, length - 2);
}

static void text_stays_text(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"Ana-Luz", "\"Ana-Luz\""},
        {"a \"b\", c", "\"a \"\"b\"\", c\""},
        {"=1+1", "\"'=1+1\""},
        {" @SUM(A1)", "\"' @SUM(A1)\""},
        {"-2", "\"'-2\""},
        {"＝1", "\"'＝1\""},
        {"x;+1", "\"x;'+1\""},
        {"\t=1", "\"\t'=1\""},
        {"", "\"\""},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *cell = written(csv_text, cases[i][0]);
        assert_string_equal(cell, cases[i][1]);
        free(cell);
    }
}

static void a_long_text_goes_on_in_the_next_cell_after_a_whole_line(void **state) {
    (void)state;
    static char text[CSV_MAX_CELL_BYTES + 3];
    memset(text, 'a', sizeof text - 1);
    text[CSV_MAX_CELL_BYTES - 3] = '\n';
    char *cells = written(csv_long_text, text);
    assert_string_equal(strchr(cells, '\n'), "\n\",\"aaaa\"");
    free(cells);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_stays_text),
        cmocka_unit_test(a_long_text_goes_on_in_the_next_cell_after_a_whole_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
