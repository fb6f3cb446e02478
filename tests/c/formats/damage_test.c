/* Whatever happens to a file, reading it gives a sound game or a message, as the header promises.
 */
#include <stdlib.h>
#include <string.h>

#include "formats/samples.h"

enum { PLIES = 40, MOST_CHANGES = 3, CUT_ONE_IN = 4, BYTE_VALUES = 256 };

/* The copy has no zero byte after it, so the sanitizer sees any read past its end. */
static file_contents damaged_copy(file_contents file, rd_rng *rng) {
    const uint32_t length = (uint32_t)file.length;
    const uint32_t kept =
        rd_rng_below(rng, CUT_ONE_IN) == 0 ? 1 + rd_rng_below(rng, length) : length;
    const file_contents copy = {malloc(kept), kept};
    memcpy(copy.bytes, file.bytes, kept);
    for (uint32_t left = rd_rng_below(rng, MOST_CHANGES + 1); left > 0; left--) {
        const char familiar = file.bytes[rd_rng_below(rng, length)];
        const char any = (char)rd_rng_below(rng, BYTE_VALUES);
        copy.bytes[rd_rng_below(rng, kept)] = rd_rng_below(rng, 2) == 0 ? familiar : any;
    }
    return copy;
}

static void check_as_game(file_contents file) {
    rd_record *record = NULL;
    rd_error err = {0};
    const rd_status status = format_read_game(file.bytes, file.length, &record, &err);
    assert_int_equal(record != NULL, status == RD_OK || status == RD_ERR_ILLEGAL);
    assert_true(status == RD_OK || err.message[0] != '\0');
    if (record) {
        assert_true(rd_game_is_sound(rd_record_game(record), NULL));
        expect_round_trip(record);
    }
    rd_record_free(record);
}

static void check_as_setup(file_contents file, const rd_rules *rules) {
    rd_setup setup;
    rd_error err = {0};
    if (format_read_setup(file.bytes, file.length, rules, 1, &setup, &err) == RD_OK) {
        expect_ok(rd_setup_check(rules, 1, &setup, &err), &err);
    } else {
        assert_true(err.message[0] != '\0');
    }
}

/* Takes over the file. */
static void survive_damage(file_contents file) {
    rd_rules *rules = load_rules("luzhanqi", "");
    rd_rng rng;
    rd_rng_seed(&rng, file.length);
    for (int round = 0; round < test_rounds(120, 2000); round++) {
        const file_contents copy = damaged_copy(file, &rng);
        check_as_game(copy);
        check_as_setup(copy, rules);
        free(copy.bytes);
    }
    rd_rules_free(rules);
    free(file.bytes);
}

static void damaged_games_of_our_own_are_survived(void **state) {
    (void)state;
    static const struct {
        const char *game;
        file_format format;
    } KINDS[] = {{"barrage", FORMAT_GRAVON},
                 {"barrage", FORMAT_GSN},
                 {"barrage", FORMAT_RECORD},
                 {"luzhanqi-reveal", FORMAT_RECORD}};
    for (size_t index = 0; index < COUNT_OF(KINDS); index++) {
        rd_rng rng;
        rd_rng_seed(&rng, index);
        rd_record *record = record_of(load_rules(KINDS[index].game, "quiet_limit=90"));
        record_random_play(record, &rng, PLIES);
        (void)rd_record_call(record, RD_CALL_RESIGN, 0, NULL); /* Unless it is over already. */
        survive_damage(game_as(record, KINDS[index].format));
        rd_record_free(record);
    }
}

static void a_damaged_setup_is_survived(void **state) {
    (void)state;
    survive_damage(edited("redoubt setup 1\ngame luzhanqi-4\n"
                          "setup east 96317/5.3.5/81.37/B.2.4/6M2MB/4FM21 {mine}\n",
                          "", ""));
}

static void damaged_outside_files_are_survived(void **state) {
    (void)state;
    static const char *const PATHS[] = {"junqi/game03.jgs", "junqi/setup01.jql", "chase/a-002.txt",
                                        "gravon/games/classicfree-2014.2-1181.xml"};
    need_outside_data();
    for (size_t index = 0; index < COUNT_OF(PATHS); index++) {
        survive_damage(load_file(OUTSIDE_DATA "%s", PATHS[index]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damaged_games_of_our_own_are_survived),
        cmocka_unit_test(a_damaged_setup_is_survived),
        cmocka_unit_test(damaged_outside_files_are_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
