/* A record as a person types it, pastes it, or gets it wrong. */
#include <stdlib.h>
#include <string.h>

#include "support/records.h"

#define VERSION "redoubt record 1\n"
#define POSITION "position flag@a1 scout@a4 miner@j1 / flag@j10 spy@a7 scout@e10\n"
#define START VERSION "game stratego\n" POSITION

static const char CLEAN[] = VERSION "game stratego\n"
                                    "revision 1\n"
                                    "set two_squares=5\n"
                                    "\n" POSITION "1. a4-a5 2. e10-e9 3. a5-a7\n"
                                    "resign blue\n"
                                    "result red wins (resignation)\n";

static void the_clean_form_is_what_is_written(void **state) {
    (void)state;
    rd_record *record = record_from_text(CLEAN);
    char *text = record_text(record);
    assert_string_equal(text, CLEAN);
    free(text);
    rd_record_free(record);
}

#define HEAD VERSION "game stratego\nset two_squares=5\n" POSITION

static void typed_forms_read_like_the_clean_one(void **state) {
    (void)state;
    static const char *const FORMS[] = {
        HEAD "a4-a5 e10-e9 a5xa7 resign blue",
        HEAD "1.a4-a5 e10-e9\n2) a5-a7 +\nresign blue\nresult red\n",
        HEAD "1 a4-a5,\n1... e10-e9?!;\n2 a5xa7+\nresign blue\nresult Red won by resignation.\n",
        HEAD "a4-a5 {a probe\nresign red} e10-e9 # a4-a3\na5-a7 win\nresign blue # sadly\n",
        HEAD "a4\u2013a5\u00A0e10\u2014e9\u3000a5\u00D7a7\nresign blue\n",
        "\xEF\xBB\xBFREDOUBT RECORD 1\r\n\r\n  Game: Stratego \r\nSET Two_Squares = 5\r\n"
        "POSITION: FLAG@A1 SCOUT@A4 MINER@J1 / FLAG@J10 SPY@A7 SCOUT@E10\r\n"
        "1.\tA4-A5\r2. E10-E9\r\n\r\n3. A5XA7\r\nResign: Blue\r\nResult: RED WINS\r\n\r\n",
        "Game of the week {round 2\n\n```\n" HEAD
        "a4-a5 e10-e9 a5-a7\nresign blue\nresult red\n```",
        "> [code]\n> " VERSION "> game stratego\n> set two_squares=5\n> " POSITION
        ">\n> a4-a5 e10-e9 a5-a7\n> resign blue\n> [/code]\n",
    };
    for (size_t index = 0; index < COUNT_OF(FORMS); index++) {
        rd_record *record = record_from_text(FORMS[index]);
        char *text = record_text(record);
        const char *steps = strstr(CLEAN, "1. a4-a5");
        expect_contains(text, steps);
        expect_contains(text, "game stratego\nrevision 1\nset two_squares=5\n");
        free(text);
        rd_record_free(record);
    }
}

static void all_three_outcome_marks_are_read(void **state) {
    (void)state;
    rd_record *record = record_from_text(
        VERSION
        "game generals\n"
        "position flag@a1 spy@b4 spy@c4 private@d4 / flag@i8 private@b5 spy@c5 sergeant@d5\n"
        "b4-b5 - c5-c4 = d4-d3 d5-d4 a1-a2 d4-d3 +\n");
    assert_int_equal(record_state(record)->ply, 6);
    rd_record_free(record);
}

typedef struct {
    const char *text;
    int line, ply;
    const char *words;
    int plies_kept;
} fault;

static rd_record *expect_fault(const fault *wanted, rd_status status) {
    rd_record *record = NULL;
    const size_t length = strlen(wanted->text);
    assert_int_equal(rd_record_read(wanted->text, length, &record, NULL), status);
    rd_record_free(record);

    rd_error err = {0};
    assert_int_equal(rd_record_read(wanted->text, length, &record, &err), status);
    expect_contains(err.message, wanted->words);
    if (err.line != wanted->line || err.ply != wanted->ply) {
        fail_msg("\"%s\" is at line %d, ply %d", err.message, err.line, err.ply);
    }
    return record;
}

static void unreadable_text_is_refused_with_its_line(void **state) {
    (void)state;
    static const fault FAULTS[] = {
        {"", 0, 0, "empty", 0},
        {"game stratego\n", 1, 0, "redoubt record 1", 0},
        {"A title\nredoubt record 2\nanything at all\n", 2, 0, "format version 2", 0},
        {VERSION POSITION, 2, 0, "game NAME", 0},
        {VERSION "gane stratego\n", 2, 0, "did you mean \"game\"", 0},
        {VERSION "\ngame stratega\nset two_squares=5\n", 3, 0, "stratego", 0},
        {VERSION "game stratego\ngame barrage\n", 3, 0, "line 2", 0},
        {VERSION "game stratego\nrevision new\n", 3, 0, "number", 0},
        {VERSION "game stratego\nset two_squares\n", 3, 0, "OPTION=VALUE", 0},
        {VERSION "game stratego\nset rescue=on\nset two_square=5\nset aggressor=on\n", 4, 0,
         "two_squares", 0},
        {VERSION "| format = 1\n\n| [game]\n| name = x\n| parent = stratego\n| titel = X\n", 7, 0,
         "title", 0},
        {VERSION "game stratego\ntag date\n", 3, 0, "colon", 0},
        {VERSION "game stratego\nsetup rad FB\n", 3, 0, "red", 0},
        {START "set two_squares=5\n", 4, 0, "at the top", 0},
        {START "a4-a5\ne10-e\n", 5, 2, "e10-e", 0},
        {START "a4-a5 resing blue\n", 4, 0, "did you mean \"resign\"", 0},
        {START "+\n", 4, 0, "follows no move", 0},
        {START "a4-a5 {never closed\n\ne10-e9\n", 4, 0, "\"}\"", 0},
        {START "resign red\nresult blue wins (resi", 5, 0, "cannot read the result", 0},
        {START "result maybe\n", 4, 0, "cannot read the result", 0},
        {START "result unfinished\na4-a5\n", 5, 0, "follows the result", 0},
        {START "a4-a5\n" START, 5, 0, "second record", 0},
        {START "tag event: caf\xE9\n", 4, 0, "UTF-8", 0},
    };
    for (size_t index = 0; index < COUNT_OF(FAULTS); index++) {
        assert_null(expect_fault(&FAULTS[index], RD_ERR_SYNTAX));
    }
}

static void a_game_that_breaks_the_rules_opens_up_to_there(void **state) {
    (void)state;
    static const fault FAULTS[] = {
        {START "a4-a5 e10-e9 a5-a4 e9-e8\na4-a5 e8-e7 a5-a4 e7-e6\n", 5, 7, "two-squares", 6},
        {START "a4-a5 e10-e9\na5-a7 -\n", 5, 3, "\"win\"", 2},
        {START "a4-a5 =\n", 4, 1, "no fight", 0},
        {START "a4-a5\nresign red\ne10-e9\n", 6, 2, "over", 1},
        {START "a4-a5\nresult red wins\n", 5, 0, "not over after ply 1", 1},
        {START "a4-a5\nresign red\nresult red wins\n", 6, 0, "blue wins (resignation)", 1},
        {START "a4-a5\nresign red\nresult blue wins (timeout)\n", 6, 0, "(resignation)", 1},
        {START "a4-a5\nresign red\nresult draw\n", 6, 0, "blue wins", 1},
        {START "a4-a5\ndraw agreed\nresult unfinished\n", 6, 0, "draw (agreement)", 1},
        {VERSION "game stratego\na4-a5\n", 3, 1, "not started", 0},
        {VERSION "game stratego\nrevision 99\n" POSITION "a4-a5 e10-e9 a5:jump\n", 5, 3,
         "revision 99", 2},
    };
    for (size_t index = 0; index < COUNT_OF(FAULTS); index++) {
        rd_record *record = expect_fault(&FAULTS[index], RD_ERR_ILLEGAL);
        assert_non_null(record);
        assert_int_equal(record_state(record)->ply, FAULTS[index].plies_kept);
        rd_record_free(record);
    }
}

static void a_text_over_the_limit_is_refused(void **state) {
    (void)state;
    char *text = malloc(RD_MAX_RECORD_BYTES + 1);
    assert_non_null(text);
    memset(text, '\n', RD_MAX_RECORD_BYTES + 1);
    memcpy(text, CLEAN, sizeof CLEAN - 1);
    rd_record *record = NULL;
    rd_error err = {0};
    assert_int_equal(rd_record_read(text, RD_MAX_RECORD_BYTES + 1, &record, &err), RD_ERR_SYNTAX);
    assert_string_equal(err.code, "too-large");
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_clean_form_is_what_is_written),
        cmocka_unit_test(typed_forms_read_like_the_clean_one),
        cmocka_unit_test(all_three_outcome_marks_are_read),
        cmocka_unit_test(unreadable_text_is_refused_with_its_line),
        cmocka_unit_test(a_game_that_breaks_the_rules_opens_up_to_there),
        cmocka_unit_test(a_text_over_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
