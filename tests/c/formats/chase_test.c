/* Games played elsewhere that end with a verdict of the more-squares rule. */
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "formats/samples.h"

enum { GAMES = 111, PLIES = 101012 };

/* The opposite verdict must fail, or the verdict was never tested. */
static void check_opposite_verdict(file_contents file) {
    const bool is_refused = strstr(file.bytes, "refused") != NULL;
    const file_contents opposite = is_refused ? edited(file.bytes, "refused", "allowed")
                                              : edited(file.bytes, "allowed", "refused");
    const rd_error err = expect_game_refused(opposite, RD_ERR_ILLEGAL, "should be");
    assert_int_equal(err.line, 3);
    free(opposite.bytes);
}

static void every_game_gets_its_verdict(void **state) {
    (void)state;
    need_outside_data();
    glob_t found;
    assert_int_equal(glob(OUTSIDE_DATA "chase/*.txt", 0, NULL, &found), 0);
    assert_int_equal(found.gl_pathc, GAMES);
    int plies = 0;
    for (size_t index = 0; index < found.gl_pathc; index++) {
        const file_contents file = load_file("%s", found.gl_pathv[index]);
        rd_record *record = NULL;
        rd_error err = {0};
        if (format_read_game(file.bytes, file.length, &record, &err) != RD_OK) {
            fail_msg("%s, ply %d: %s", found.gl_pathv[index], err.ply, err.message);
        }
        plies += record_state(record)->ply;
        check_opposite_verdict(file);
        rd_record_free(record);
        free(file.bytes);
    }
    assert_int_equal(plies, PLIES);
    globfree(&found);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_game_gets_its_verdict)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
