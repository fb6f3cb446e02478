/* Files that hold one setup. */
#include <stdlib.h>
#include <string.h>

#include "formats/samples.h"

#define ROWS "96317/5.3.5/81.37/B.2.4/6M2MB/4FM21"
#define SAVED "redoubt setup 1\ngame luzhanqi\nsetup red " ROWS "\n"

static rd_setup setup_from(const char *bytes, size_t length, const rd_rules *rules, rd_seat seat) {
    rd_setup setup;
    rd_error err = {0};
    expect_ok(format_read_setup(bytes, length, rules, seat, &setup, &err), &err);
    return setup;
}

static file_contents setup_as(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                              file_format format) {
    file_contents file;
    rd_error err = {0};
    expect_ok(format_write_setup(rules, seat, setup, format, &file, &err), &err);
    assert_int_equal(format_detect(file.bytes, file.length), format);
    return file;
}

/* Saved by one seat, used and saved by another, and used by the first again. */
static void check_passing_between(const rd_rules *rules, rd_seat seat, rd_seat other, rd_rng *rng) {
    rd_setup setup;
    rd_setup_random(rules, seat, rng, &setup);
    const file_contents first = setup_as(rules, seat, &setup, FORMAT_SETUP);
    setup = setup_from(first.bytes, first.length, rules, other);
    const file_contents passed = setup_as(rules, other, &setup, FORMAT_SETUP);
    setup = setup_from(passed.bytes, passed.length, rules, seat);
    const file_contents back = setup_as(rules, seat, &setup, FORMAT_SETUP);
    assert_string_equal(back.bytes, first.bytes);

    char game[RD_CODE_SIZE];
    assert_int_equal(format_setup_game(first.bytes, first.length, game, NULL), RD_OK);
    assert_string_equal(game, rd_rules_describe(rules)->name);
    free(back.bytes);
    free(passed.bytes);
    free(first.bytes);
}

static void every_variants_setups_are_saved_and_suit_its_other_seats(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (size_t index = 0; index < rd_catalog_count(); index++) {
        rd_rules *rules = load_rules(rd_catalog_name(index), "");
        const rd_rules_info *info = rd_rules_describe(rules);
        const bool armies_are_alike = strcmp(info->engine, "army") == 0;
        for (int seat = 0; seat < info->seats && info->has_setup; seat++) {
            check_passing_between(rules, (rd_seat)seat, armies_are_alike ? 0 : (rd_seat)seat, &rng);
        }
        rd_rules_free(rules);
    }
}

static rd_square square_of_flag(const rd_rules *rules, const rd_setup *setup) {
    int index = 0;
    while (!rd_rules_rank(rules, setup->pieces[index].rank)->objective) {
        index++;
    }
    return setup->pieces[index].square;
}

static void a_setup_turns_with_the_seat(void **state) {
    (void)state;
    static const char *const FLAGS[] = {"h1", "q8", "j17", "a10"};
    rd_rules *rules = load_rules("luzhanqi-4", "");
    for (size_t seat = 0; seat < COUNT_OF(FLAGS); seat++) {
        const rd_setup setup = setup_from(SAVED, strlen(SAVED), rules, (rd_seat)seat);
        assert_string_equal(rd_rules_square(rules, square_of_flag(rules, &setup))->name,
                            FLAGS[seat]);
    }
    rd_rules_free(rules);
}

static void typed_forms_read_like_the_saved_one(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        SAVED,
        ROWS,
        "\xEF\xBB\xBF# Mine\r\n96317\r\n5.3.5\r\n81.37\r\n\r\nb.2.4\r\n6m2mb \r\n4fm21\r\n",
        "My best\r\nREDOUBT SETUP 1\r\n\r\nGame: Luzhanqi # today's\r\nSetup Black: " ROWS,
        "redoubt setup 1\ngame luzhanqi-4\nsetup west " ROWS,
    };
    rd_rules *rules = load_rules("luzhanqi", "");
    for (size_t index = 0; index < COUNT_OF(FORMS); index++) {
        const rd_setup setup = setup_from(FORMS[index], strlen(FORMS[index]), rules, 0);
        const file_contents file = setup_as(rules, 0, &setup, FORMAT_SETUP);
        assert_string_equal(file.bytes, SAVED);
        free(file.bytes);
    }
    rd_rules_free(rules);
}

static void expect_setup_refused(const char *bytes, size_t length, const char *game,
                                 const char *words) {
    rd_rules *rules = load_rules(game, "");
    rd_setup setup;
    rd_error err = {0};
    assert_int_not_equal(format_read_setup(bytes, length, rules, 0, &setup, &err), RD_OK);
    expect_contains(err.message, words);
    rd_rules_free(rules);
}

static void a_text_that_is_no_setup_for_the_game_is_refused(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {"redoubt setup 2\n", "luzhanqi", "format version 2"},
        {"redoubt setup 1\ngame luzhanqi\n", "luzhanqi", "\"setup\" line"},
        {SAVED "setup black " ROWS, "luzhanqi", "does not belong"},
        {SAVED, "stratego", "saved for luzhanqi"},
        {SAVED, "luzhanqi-reveal", "no setups"},
        {"redoubt record 1\ngame luzhanqi\n", "luzhanqi", "not a setup"},
        {"<stratego/>", "stratego", "not a setup"},
        {"", "stratego", "empty"},
    };
    for (size_t index = 0; index < COUNT_OF(CASES); index++) {
        expect_setup_refused(CASES[index][0], strlen(CASES[index][0]), CASES[index][1],
                             CASES[index][2]);
    }
}

static void a_damaged_or_misused_jql_is_refused(void **state) {
    (void)state;
    enum { FIRST_PIECE = 20, FLAG_AT = FIRST_PIECE + 26, FLAG = 0x02, COMMANDER = 0x05 };
    rd_rules *rules = load_rules("luzhanqi", "");
    rd_setup setup = setup_from(ROWS, strlen(ROWS), rules, 0);
    const file_contents file = setup_as(rules, 0, &setup, FORMAT_JQL);
    expect_game_refused(file, RD_ERR_SYNTAX, "not a game");
    expect_setup_refused(file.bytes, file.length, "generals", "Land Battle Chess");
    expect_setup_refused(file.bytes, file.length, "sea-land-air", "Land Battle Chess");
    expect_setup_refused(file.bytes, file.length - 1, "luzhanqi", "this one has 49");

    file.bytes[FIRST_PIECE] = FLAG;
    file.bytes[FLAG_AT] = COMMANDER;
    assert_int_equal(format_read_setup(file.bytes, file.length, rules, 0, &setup, NULL),
                     RD_ERR_ILLEGAL);
    file.bytes[FIRST_PIECE] = 1;
    expect_setup_refused(file.bytes, file.length, "luzhanqi", "byte 01, in row 1 at place 1");
    free(file.bytes);
    rd_rules_free(rules);
}

static void formats_are_found_by_name_or_extension(void **state) {
    (void)state;
    file_format format = FORMAT_COUNT;
    for (int wanted = 0; wanted < FORMAT_COUNT; wanted++) {
        const format_info *info = format_describe((file_format)wanted);
        assert_true(format_find(info->name, &format, NULL) == RD_OK && (int)format == wanted);
        assert_true(format_find(info->extension, &format, NULL) == RD_OK && (int)format == wanted);
    }
    assert_true(format_find("XML", &format, NULL) == RD_OK && format == FORMAT_GRAVON);
    rd_error err = {0};
    assert_int_equal(format_find("gravan", &format, &err), RD_ERR_SYNTAX);
    expect_contains(err.message, "\"gravon\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_variants_setups_are_saved_and_suit_its_other_seats),
        cmocka_unit_test(a_setup_turns_with_the_seat),
        cmocka_unit_test(typed_forms_read_like_the_saved_one),
        cmocka_unit_test(a_text_that_is_no_setup_for_the_game_is_refused),
        cmocka_unit_test(a_damaged_or_misused_jql_is_refused),
        cmocka_unit_test(formats_are_found_by_name_or_extension),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
