/* Reading a user's own variant file. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "army/read/read.h"
#include "support/testing.h"

static rd_status parse(const char *text, const char *setting, rd_rules **out, rd_error *err) {
    return rd_rules_parse(text, strlen(text), &setting, setting ? 1 : 0, out, err);
}

static rd_rules *parsed(const char *text, const char *setting) {
    rd_rules *rules = NULL;
    rd_error err = {0};
    expect_ok(parse(text, setting, &rules, &err), &err);
    return rules;
}

#define CHILD "[game]\nparent = stratego\n"

static void a_fault_is_told_with_its_line_and_a_suggestion(void **context) {
    (void)context;
    static const struct {
        const char *text;
        int line;
        const char *says;
    } FAULTS[] = {
        {"[game]\nparent = stratgo\n", 2, "did you mean \"stratego\"?"},
        {CHILD "[bord]\nhome_rows = 3\n", 3, "did you mean \"board\"?"},
        {CHILD "[piece scout]\ncont = 3\n", 4, "did you mean \"count\"?"},
        {CHILD "home_rows = 3\n", 3, "it belongs in [board]"},
        {CHILD "[rules]\ntwo_squares = 5\n", 4, "an option goes in [options]"},
        {CHILD "[options]\ntwo_sqares = 5\n", 4, "did you mean \"two_squares\"?"},
        {CHILD "[options]\ntwo_squares = 99\n", 4, "from 0 to 16"},
        {CHILD "[options]\nrescue = maybe\n", 4, "use off or on"},
        {CHILD "[options]\nrescue = on\n\nrescue = off\n", 6, "already given on line 4"},
        {CHILD "[piece]\ncount = 1\n", 3, "needs a name"},
        {CHILD "[piece scout\n", 3, "must end with \"]\""},
        {CHILD "[piece scout]\ncount 3\n", 4, "expected \"key = value\""},
        {CHILD "[piece scuot]\ncount = 3\n", 3, "did you mean \"scout\"?"},
        {CHILD "[piece scout]\ncount = 9\n", 4, "41 pieces to set up, and red has only 40"},
        {CHILD "[piece scout]\ncount = 80\n", 4, "at most 80 pieces"},
        {CHILD "[piece scout]\nletter = M\n", 4, "both have the letter M"},
        {CHILD "[piece scout]\nmove = slid\n", 4, "did you mean \"slide\"?"},
        {CHILD "[piece scout]\nmove = slide if scout_strik\n", 4, "did you mean \"scout_strike\"?"},
        {CHILD "[piece scout]\nmove = fire\n", 4, "needs its distance"},
        {CHILD "[piece scout]\nmove = rail\n", 4, "no \"rail\" lines"},
        {CHILD "[piece bomb]\nstarts_in_rows = 5\n", 4, "no setup with room for every bomb"},
        {CHILD "[army]\npieces = flag 2*bomb\n", 4, "no piece of the army can move"},
        {CHILD "[army]\npieces = flag 2*minor\n", 4, "did you mean \"miner\"?"},
        {CHILD "[combat]\nfight = spy genral win\n", 4, "did you mean \"general\"?"},
        {CHILD "[combat]\nfight = spy general\n", 4, "three words"},
        {CHILD "[combat]\nfight = spy general win\nfight = spy general loss\n", 5, "as line 4"},
        {CHILD "[combat]\nfight = any bomb both\nfight = miner bomb win\n", 5, "move this one"},
        {CHILD "[rules]\nweather = fine\n", 4, "teams_fall_together and more"},
        {CHILD "[board]\nrow = ....\nrow = ...\n", 5, "has 3 squares, and the first has 4"},
        {CHILD "[board]\nrow = ..x.\n", 4, "\"x\" in column c is no terrain's letter"},
        {CHILD "[board]\nrow = ....\nrow = ....\n", 4, "lower \"home_rows\""},
        {CHILD "[board]\nrow = ...........................\n", 4, "from 1 to 26 squares"},
        {CHILD "[board]\nrail = a1 k1\n", 4, "no square \"k1\""},
        {CHILD "[board]\nrail = c4 c7\n", 4, "one of them is solid"},
        {CHILD "[board]\nwall = a1 c4\n", 4, "between two neighbouring squares"},
        {CHILD "[rules]\nsight = none\n", 4, "use start = dealt"},
        {"parent = generals\n[seats]\nnames = a b\nteam = a b\n", 4, "nobody to play"},
        {CHILD "[seats]\nnames = one all\n", 4, "no seat can be named \"all\""},
        {"parent = luzhanqi-reveal\n[rules]\nobjectives_meet = yes\n", 3, "have no allies"},
        {"parent = land-battle-reconceal\n[rules]\nblind_move = fire 2\nsight = none\n", 4,
         "see their own ranks"},
        {"parent = ultimate\n[options]\nmore_squares = on\n", 3, "for two seats"},
        {"format = 2\nwhat a later version writes\n", 1, "from a newer Redoubt"},
        {CHILD "title = caf\xE9\n", 3, "save it as UTF-8"},
        {"", 0, "has no board"},
    };
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        rd_rules *rules = NULL;
        rd_error err = {0};
        const rd_status status = parse(FAULTS[i].text, NULL, &rules, &err);
        if (status != RD_ERR_SYNTAX || err.line != FAULTS[i].line ||
            !strstr(err.message, FAULTS[i].says)) {
            fail_msg("%s\ngave line %d: %s", FAULTS[i].text, err.line, err.message);
        }
        assert_null(rules);
    }
}

static void a_file_as_people_save_it_reads_like_a_clean_one(void **context) {
    (void)context;
    rd_rules *rules =
        parsed("\xEF\xBB\xBFOur club's game\r\n\r\n[ Game ]\r\nParent=\"Barrage\"  \r\n"
               "Title = Club #1; if you dare\r\n; a note\r\n[Piece Scout]  # fast\r\n"
               "\tCOUNT = 5 ; was 2\r[OPTIONS]\rTwo-Squares\xC2\xA0= OFF\rRescue = Yes",
               NULL);
    assert_string_equal(rd_rules_describe(rules)->title, "Club #1; if you dare");
    assert_int_equal(rd_rules_describe(rules)->setup_pieces, 11);
    assert_string_equal(rd_rules_find_option(rules, "two_squares")->value, "0");
    assert_string_equal(rd_rules_find_option(rules, "rescue")->value, "on");
    rd_rules_free(rules);
}

static void a_game_needs_no_parent(void **context) {
    (void)context;
    static const char *const TEXT = "[board]\nrow = ...\nrow = .~.\nrow = ...\nhome_rows = 1\n"
                                    "[piece rock]\nletter = R\ncount = 1\n"
                                    "[piece paper]\nletter = P\ncount = 1\n"
                                    "[piece crown]\nletter = C\ncount = 1\nobjective = yes\n"
                                    "[combat]\nfight = paper rock $duel\n"
                                    "[option duel]\nvalues = win both\ndefault = win\n";
    rd_rules *rules = parsed(TEXT, "duel=both");
    assert_int_equal(rd_army_fight(rules, 1, 0), RD_OUTCOME_BOTH);
    assert_int_equal(rd_army_fight(rules, 0, 2), RD_OUTCOME_WIN);
    assert_string_equal(rd_rules_find_option(rules, "duel")->usual, "win");
    assert_string_equal(rd_rules_describe(rules)->source, TEXT);
    rd_rules_free(rules);
}

static void a_condition_sees_what_a_child_changed(void **context) {
    (void)context;
    rd_rules *rules = parsed("parent = generals\n[options]\ntournament = on\n", NULL);
    assert_false(rd_rules_describe(rules)->shows_aids);
    rd_rules_free(rules);
    rules = parsed("parent = generals\n[options]\ntournament = on\naids = on\n", NULL);
    assert_true(rd_rules_describe(rules)->shows_aids);
    rd_rules_free(rules);
}

static void a_file_past_the_limit_is_refused(void **context) {
    (void)context;
    char *text = calloc(RD_MAX_VARIANT_BYTES + 2, 1);
    memset(text, '\n', RD_MAX_VARIANT_BYTES + 1);
    rd_rules *rules = NULL;
    rd_error err = {0};
    assert_int_equal(parse(text, NULL, &rules, &err), RD_ERR_SYNTAX);
    assert_string_equal(err.code, "too-large");
    free(text);
}

static void the_manual_names_every_key_and_option(void **context) {
    (void)context;
    enum { MANUAL_SIZE = 65536, NAME_SIZE = 40 };
    static char manual[MANUAL_SIZE];
    FILE *file = fopen(PROJECT_DIR "/docs/variants.md", "r");
    assert_non_null(file);
    assert_true(fread(manual, 1, sizeof manual - 1, file) > 0);
    assert_int_equal(fclose(file), 0);
    char quoted[NAME_SIZE];
    for (const section_spec *section = ARMY_SECTIONS; section->name; section++) {
        for (const char *const *key = section->keys; *key; key++) {
            (void)snprintf(quoted, sizeof quoted, "`%s`", *key + (**key == '*'));
            assert_non_null(strstr(manual, quoted));
        }
    }
    for (const option_spec *option = ARMY_OPTIONS; option->name; option++) {
        (void)snprintf(quoted, sizeof quoted, "`%s`", option->name);
        assert_non_null(strstr(manual, quoted));
    }
}

/* Adds one to three random lines to a random parent. What loads must then play soundly. */
static void any_mix_of_rules_is_refused_or_plays(void **context) {
    (void)context;
    enum { TEXT_SIZE = 1024, PLIES = 150 };
    static const char *const LINES[] = {
        "[rules]\nstart = face-down",
        "[rules]\nstart = dealt",
        "[rules]\nsight = all",
        "[rules]\nsight = none\nblind_move = step\nstart = dealt",
        "[rules]\nfights_show = neither",
        "[rules]\nfights_show = attacker",
        "[rules]\nrescue_limit = 3",
        "[rules]\nspent_loses = no",
        "[rules]\nblind_attacks = yes",
        "[rules]\nobjectives_meet = yes",
        "[rules]\npursuit_length = 4",
        "[rules]\nslow_opening = 9",
        "[rules]\nteams_fall_together = yes",
        "[army]\nreserve = 2",
        "[options]\nmore_squares = on",
        "[options]\nmore_squares = off",
        "[options]\ntwo_squares = 1",
        "[options]\nquiet_limit = 5\nquiet_loses = on",
        "[combat]\nobjective_takers = weakest",
        "[combat]\nequal = repelled",
        "[combat]\nfight = flag any scouted",
        "[piece flag]\nmove = step\nruns = yes",
        "[piece flag]\nmove = fire 2\nmove = slide 2",
        "[piece flag]\nmove = fly\nintercepted = yes\nintercepts = yes",
        "[piece flag]\nspots = yes",
        "[piece flag]\nguards = yes",
        "[piece flag]\nobjective = no",
        "[piece flag]\nmove = two-steps",
    };
    rd_rng rng;
    rd_rng_seed(&rng, 5);
    int played = 0;
    const int rounds = test_rounds(250, 5000);
    for (int round = 0; round < rounds; round++) {
        char text[TEXT_SIZE];
        text_writer out = text_writer_on(text, sizeof text);
        text_write(&out, "parent = %s\n",
                   rd_catalog_name(rd_rng_below(&rng, (uint32_t)rd_catalog_count())));
        for (uint32_t lines = rd_rng_below(&rng, 3) + 1; lines > 0; lines--) {
            text_write(&out, "%s\n", LINES[rd_rng_below(&rng, COUNT_OF(LINES))]);
        }
        rd_rules *rules = NULL;
        rd_error err = {0};
        if (parse(text, NULL, &rules, &err) != RD_OK) {
            continue;
        }
        fixture table = fixture_of(rules);
        const rd_state *state = rd_game_state(table.game);
        for (advance_to_play(table.game, &rng);
             state->phase == RD_PHASE_PLAY && state->ply < PLIES;) {
            rd_game_observe(table.game, state->to_move, table.view);
            const size_t listed = rd_game_actions(table.game, state->to_move, NULL, 0);
            if (rd_view_actions(table.view, NULL, 0) != listed ||
                rd_game_play(table.game, state->to_move, random_action(table.game, &rng), NULL,
                             &err) != RD_OK ||
                !rd_game_is_sound(table.game, &err)) {
                fail_msg("%sfails at ply %d: %s", text, state->ply, err.message);
            }
        }
        fixture_close(&table);
        played++;
    }
    assert_true(played > rounds / 4);
}

static void a_condition_may_be_typed_in_any_case(void **context) {
    (void)context;
    rd_rules *rules = parsed(CHILD "[piece scout]\ncount = 8\ncount = 7\tIF rescue\n", "rescue=on");
    assert_int_equal(rd_rules_describe(rules)->setup_pieces, 39);
    rd_rules_free(rules);
}

static void the_largest_armies_with_the_longest_names_are_dealt(void **context) {
    (void)context;
#define ROWS "row = ....................\nrow = ....................\n"
    fixture table = fixture_of(parsed("[board]\n" ROWS ROWS ROWS ROWS ROWS ROWS "home_rows = 4\n"
                                      "[piece twenty-four-letters-long]\nletter = T\ncount = 80\n"
                                      "[rules]\nstart = dealt\n",
                                      NULL));
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    advance_to_play(table.game, &rng);
    assert_int_equal(rd_game_state(table.game)->phase, RD_PHASE_PLAY);
    fixture_close(&table);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_is_told_with_its_line_and_a_suggestion),
        cmocka_unit_test(a_file_as_people_save_it_reads_like_a_clean_one),
        cmocka_unit_test(a_game_needs_no_parent),
        cmocka_unit_test(a_condition_sees_what_a_child_changed),
        cmocka_unit_test(a_file_past_the_limit_is_refused),
        cmocka_unit_test(the_manual_names_every_key_and_option),
        cmocka_unit_test(any_mix_of_rules_is_refused_or_plays),
        cmocka_unit_test(a_condition_may_be_typed_in_any_case),
        cmocka_unit_test(the_largest_armies_with_the_longest_names_are_dealt),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
