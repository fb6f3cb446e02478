/* Gravon's two formats, on small games of our own. */
#include <stdlib.h>
#include <string.h>

#include "formats/samples.h"

/* Barrage: Red's Scouts are on A4 and B4, and Blue's Flag is on A7. */
#define FIELD                                                                                      \
    "MBAAAAAAAAAAAAAAAAAACEAAAAAAAADDAAKLAAAAAA__AA__AA"                                           \
    "AA__AA__AAYAAAWXAAPPAAAAAAAAOQAAAAAAAAAANAAAAAAAAA"
#define MOVES                                                                                      \
    "  <move id=\"1\" source=\"B4\" target=\"B5\"/>\n"                                             \
    "  <move id=\"2\" source=\"K7\" target=\"K6\"/>\n"                                             \
    "  <move id=\"3\" source=\"A4\" target=\"A7\"/>\n"

static const char XML[] =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
    "<stratego>\n"
    " <game type=\"barrage\">\n"
    "  <field content=\"" FIELD "\"/>\n" MOVES "  <player id=\"1\">Player 1</player>\n"
    "  <player id=\"2\">Player 2</player>\n"
    "  <result type=\"1\" winner=\"1\"/>\n"
    " </game>\n"
    "</stratego>\n";

static const char GSN[] = "#X38FA11 Stratego-Notation v2\ntype 1\n" FIELD "\nB4-B5\nK7-K6\nA4-A7\n"
                          "END\nred vs blue result 1 winner 0\n";

typedef struct {
    const char *text, *old, *replacement;
    rd_status status;
    int line;
    const char *words;
} edit;

static rd_record *edited_game(const char *text, const char *old, const char *replacement) {
    const file_contents file = edited(text, old, replacement);
    rd_record *record = game_from(file);
    free(file.bytes);
    return record;
}

static void files_as_people_save_them_are_the_same_game(void **state) {
    (void)state;
    static const struct {
        const char *text, *old, *replacement;
    } EDITS[] = {
        {XML, "<?xml", "\xEF\xBB\xBF\r\nOur final\r\n  <?xml"},
        {XML, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", ""},
        {XML, "<move id=\"1\" source=\"B4\" target=\"B5\"/>", "<MOVE Target='b5' Source='b4'/>"},
        {XML, "type=\"barrage\"", "type=\"Barrage\" site=\"x\""},
        {GSN, "", ""},
        {GSN, "#X38FA11 Stratego-Notation v2\ntype 1\n",
         "\xEF\xBB\xBFOur final\n#x38fa11 stratego-notation V1\r\n\r\nTYPE1\r\n"},
        {GSN, "K7-K6\n", " k7 - k6 \r\n\r\n"},
        {GSN, "winner 0\n", "winner 0\nEND\nred vs blue result 1 winner 0"},
    };
    rd_record *clean = edited_game(XML, "", "");
    assert_int_equal(record_state(clean)->ply, 3);
    assert_int_equal(record_state(clean)->winner, 0);
    assert_string_equal(rd_record_step_text(clean, 3), "j7-j6");
    for (size_t index = 0; index < COUNT_OF(EDITS); index++) {
        rd_record *record =
            edited_game(EDITS[index].text, EDITS[index].old, EDITS[index].replacement);
        expect_same_steps(record, clean);
        rd_record_free(record);
    }
    rd_record_free(clean);
}

static void damage_is_named_with_its_line(void **state) {
    (void)state;
    static const edit EDITS[] = {
        {XML, "\"K6\"", "\"I6\"", RD_ERR_ILLEGAL, 6, "j7-i6 is refused"},
        {XML, "\"K6\"", "\"J6\"", RD_ERR_SYNTAX, 6, "without J"},
        {XML, "id=\"2\"", "id=\"4\"", RD_ERR_SYNTAX, 6, "move 2 should come here"},
        {XML, "\"MB", "\"M", RD_ERR_SYNTAX, 4, "99 letters"},
        {XML, "\"MB", "\"MZ", RD_ERR_SYNTAX, 4, "B1"},
        {XML, "AA__", "AAA_", RD_ERR_SYNTAX, 4, "C5 must be a lake"},
        {XML, "\"MB", "\"MA", RD_ERR_ILLEGAL, 4, "red's setup"},
        {XML, "\"MB", "\"MH", RD_ERR_ILLEGAL, 4, "captain"},
        {XML, "barrage", "barage", RD_ERR_SYNTAX, 3, "\"barrage\""},
        {XML, "barrage", "ultimate lightning", RD_ERR_SYNTAX, 0, "Ultimate Lightning"},
        {XML, "winner=\"1\"", "winner=\"2\"", RD_ERR_ILLEGAL, 10, "on the board red wins"},
        {XML, "winner=\"1\"", "winner=\"0\"", RD_ERR_SYNTAX, 10, "1 (Red)"},
        {XML, "type=\"1\"", "type=\"7\"", RD_ERR_SYNTAX, 10, "result code"},
        {XML, "\"A7\"", "\"A6\"", RD_ERR_ILLEGAL, 10, "not over after ply 3"},
        {XML, " </game>\n</stratego>\n", "", RD_ERR_SYNTAX, 11, "cut off"},
        {XML, " </game>\n", " </game><game type=\"classic\"/>", RD_ERR_SYNTAX, 11, "second game"},
        {XML, "<stratego>", "<!DOCTYPE stratego [<!ENTITY a \"b\">]><stratego>", RD_ERR_SYNTAX, 2,
         "DOCTYPE"},
        {XML, "Player 1", "&a;", RD_ERR_SYNTAX, 8, "entity"},
        {XML, "Player 1", "<a><a><a><a><a><a><a><a><a><a><a><a><a><a>", RD_ERR_SYNTAX, 8, "deep"},
        {"<?xml version=\"1.0\"?><svg/>", "", "", RD_ERR_SYNTAX, 0, "not a Gravon game"},
        {GSN, "v2", "v3", RD_ERR_SYNTAX, 1, "v3"},
        {GSN, "type 1", "type 11", RD_ERR_SYNTAX, 2, "type"},
        {GSN, "type 1", "type 3", RD_ERR_SYNTAX, 0, "Ultimate Lightning"},
        {GSN, "K7-K6", "K7:K6", RD_ERR_SYNTAX, 5, "neither a move"},
        {GSN, "K7-K6", "K7-I7", RD_ERR_ILLEGAL, 5, "j7-i7 is refused"},
        {GSN, "END\nred vs blue result 1 winner 0\n", "", RD_ERR_SYNTAX, 6, "cut off"},
        {GSN, " winner 0", "", RD_ERR_SYNTAX, 8, "winner NUMBER"},
        {GSN, "winner 0\n", "winner 0\nK6-K5\n", RD_ERR_SYNTAX, 9, "follows the result"},
    };
    for (size_t index = 0; index < COUNT_OF(EDITS); index++) {
        const edit *change = &EDITS[index];
        const file_contents file = edited(change->text, change->old, change->replacement);
        const rd_error err = expect_game_refused(file, change->status, change->words);
        if (err.line != change->line) {
            fail_msg("\"%s\" is at line %d", err.message, err.line);
        }
        free(file.bytes);
    }
}

static void a_side_said_to_be_stuck_must_be(void **state) {
    (void)state;
    const file_contents file =
        edited(GSN, "A4-A7\nEND\nred vs blue result 1", "END\nred vs blue result 0");
    expect_game_refused(file, RD_ERR_ILLEGAL, "not over");
    free(file.bytes);
}

#define SHUTTLE_3 "B4-B5\nK7-K6\nB5-B4\nK6-K5\nB4-B5\nK5-K4\n"
#define SHUTTLE_5 SHUTTLE_3 "B5-B4\nK4-K3\nB4-B5\nK3-K2\n"

static void the_older_two_squares_limit_is_used_only_where_needed(void **state) {
    (void)state;
    rd_record *record = edited_game(GSN, "B4-B5\nK7-K6\n", SHUTTLE_3);
    assert_string_equal(option_value(record, "two_squares"), "3");
    rd_record_free(record);

    record = edited_game(GSN, "B4-B5\nK7-K6\n", SHUTTLE_5);
    assert_string_equal(option_value(record, "two_squares"), "5");
    expect_round_trip(record);
    rd_record_free(record);

    const file_contents file = edited(GSN, "B4-B5\nK7-K6\n", SHUTTLE_5 "B5-B4\nK2-K1\n");
    const rd_error err = expect_game_refused(file, RD_ERR_ILLEGAL, "");
    assert_string_equal(err.code, "two-squares");
    assert_int_equal(err.ply, 11);
    free(file.bytes);
}

static void a_free_setup_may_outgrow_the_army(void **state) {
    (void)state;
    rd_record *record =
        edited_game(GSN, "type 1\nMBAAAAAAAAAAAAAAAAAA", "type 2\nMBDDDDDDDDDDLLAAAAAA");
    const rd_rules *rules = rd_record_rules(record);
    assert_int_equal(rd_rules_rank(rules, rd_rules_find_rank(rules, "scout"))->count, 12);
    assert_int_equal(record_state(record)->winner, 0);
    expect_round_trip(record);
    rd_record_free(record);
}

static void names_stay_text(void **state) {
    (void)state;
    static const char NAME[] = "<Zoë & co> result 3";
    static const file_format FORMATS[] = {FORMAT_GRAVON, FORMAT_GSN};
    rd_record *record = edited_game(XML, "", "");
    assert_int_equal(rd_record_tag_count(record), 0);
    assert_int_equal(rd_record_set_tag(record, "player blue", NAME, NULL), RD_OK);
    for (size_t index = 0; index < COUNT_OF(FORMATS); index++) {
        const file_contents file = game_as(record, FORMATS[index]);
        rd_record *again = game_from(file);
        assert_string_equal(rd_record_tag(again, "player blue"), NAME);
        assert_null(rd_record_tag(again, "player red"));
        rd_record_free(again);
        free(file.bytes);
    }
    rd_record_free(record);
}

static void a_name_that_xml_cannot_hold_leaves_the_file_readable(void **state) {
    (void)state;
    rd_record *record = edited_game(XML, "", "");
    assert_int_equal(rd_record_set_tag(record, "player red", "Jo\xEF\xBF\xBFn\xEF\xBF\xBE", NULL),
                     RD_OK);
    const file_contents file = game_as(record, FORMAT_GRAVON);
    rd_record *again = game_from(file);
    assert_string_equal(rd_record_tag(again, "player red"), "Jo?n?");
    rd_record_free(again);
    free(file.bytes);
    rd_record_free(record);
}

static void our_games_go_to_gravon_and_back(void **state) {
    (void)state;
    static const char *const GAMES[] = {"stratego", "barrage", "duel"};
    enum { PLIES = 1500 };
    for (int seed = 0; seed < test_rounds(12, 600); seed++) {
        rd_rng rng;
        rd_rng_seed(&rng, (uint64_t)seed);
        rd_record *record = record_of(load_rules(GAMES[seed % 3], "quiet_limit=0"));
        record_random_play(record, &rng, PLIES);
        const file_contents file = game_as(record, FORMAT_GRAVON);
        rd_record *again = game_from(file);
        expect_same_steps(record, again);
        rd_record_free(again);
        free(file.bytes);
        rd_record_free(record);
    }
}

static void a_game_that_does_not_fit_is_not_written(void **state) {
    (void)state;
#define PIECES "position flag@a1 miner@a4 spy@j1 / flag@j10 miner@a5 spy@e10\n"
    static const struct {
        const char *text;
        file_format format;
        const char *words;
    } CASES[] = {
        {"redoubt record 1\ngame generals\n", FORMAT_GRAVON, "Generals"},
        {"redoubt record 1\ngame stratego\n" PIECES, FORMAT_GSN, "unfinished"},
        {"redoubt record 1\ngame stratego\nset aggressor=on\n" PIECES "a4-a5\n", FORMAT_GRAVON,
         "fights end otherwise"},
        {"redoubt record 1\ngame stratego\nset aggressor=on\n" PIECES "a4-a5 e10-e9 a5-a6\n",
         FORMAT_GRAVON, "does not replay"},
        {"redoubt record 1\ngame luzhanqi-4\n", FORMAT_JGS, "not as jgs"},
        {"redoubt record 1\ngame luzhanqi\n", FORMAT_JQL, "not as jql"},
    };
    for (size_t index = 0; index < COUNT_OF(CASES); index++) {
        rd_record *record = record_from_text(CASES[index].text);
        file_contents file;
        rd_error err = {0};
        assert_int_equal(format_write_game(record, CASES[index].format, &file, &err),
                         RD_ERR_SYNTAX);
        expect_contains(err.message, CASES[index].words);
        assert_null(file.bytes);
        rd_record_free(record);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_save_them_are_the_same_game),
        cmocka_unit_test(damage_is_named_with_its_line),
        cmocka_unit_test(a_side_said_to_be_stuck_must_be),
        cmocka_unit_test(the_older_two_squares_limit_is_used_only_where_needed),
        cmocka_unit_test(a_free_setup_may_outgrow_the_army),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(a_name_that_xml_cannot_hold_leaves_the_file_readable),
        cmocka_unit_test(our_games_go_to_gravon_and_back),
        cmocka_unit_test(a_game_that_does_not_fit_is_not_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
