/* Powers are data: a variant file can change them, and is told what is wrong with it. Records
 * stop and resume at any decision. */
#include <stdlib.h>
#include <string.h>

#include "core/engine.h"
#include "legends/script.h"

enum { TEXT_SIZE = 16384, FIRST_POWERS_LINE = 4 };

static rd_status with_powers(const char *id, const char *powers, rd_rules **out, rd_error *err) {
    char buffer[TEXT_SIZE];
    text_writer text = text_writer_on(buffer, sizeof buffer);
    text_write(&text, "[game]\nparent = legends\n[piece %s]\npowers = %s\n", id, powers);
    return rd_rules_parse(buffer, text.length, NULL, 0, out, err);
}

static void a_file_changes_a_power(void **state) {
    (void)state;
    static event_log log;
    rd_rules *rules = NULL;
    rd_error err = {0};
    expect_ok(with_powers("7", "ON(!F,+3) act(kill(u2,foe&near),die)", &rules, &err), &err);
    fixture table = fixture_of(rules);
    expect_ok(rd_game_place(table.game, "7@d4 / 137@d6 105@f6 150@a8", &err), &err);
    run_script(&table,
               "d4>11 !d4-d6:charge d4:act !pass pick:d6 d6=137 pass dead=137 dead=7 f6=105", &log);
    fixture_close(&table);
}

static void bad_powers_name_their_line(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {"7", "chrage", "did you mean"},
        {"7", "on(F)", "too few"},
        {"7", "fly(F)", "too many"},
        {"7", "on(F,+1", "does not end"},
        {"7", "on(W,+1)", "does not describe a square"},
        {"7", "vs(elff,+1)", "does not describe a piece"},
        {"7", "vs(#205,+1)", "does not describe a piece"},
        {"7", "act(fly)", "is not an effect"},
        {"7", "act(kill(0,foe))", "is not a count"},
        {"7", "act(kill(1,foe&elf))", "hidden pieces"},
        {"7", "act(may(may(may(may(die)))))", "nested"},
        {"7", "aura(adj,+1)", "where it stands"},
        {"7", "grant(elf,hop)", "a power that fits"},
        {"7", "fly fly", "only once"},
        {"7", "trap", "Magic has one"},
        {"33", "fly", "must be still"},
        {"205", "fly", "no piece"},
        {"Woodland Tower", "still", "write [piece 33]"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rd_rules *rules = NULL;
        rd_error err = {0};
        assert_int_equal(with_powers(cases[i][0], cases[i][1], &rules, &err), RD_ERR_SYNTAX);
        if (!strstr(err.message, cases[i][2]) || err.line != FIRST_POWERS_LINE) {
            fail_msg("%s: line %d: %s", cases[i][1], err.line, err.message);
        }
    }
}

static void bad_settings_are_explained(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"tiles=1A,1B", "takes 4 tiles"},
        {"tiles=1A,1B,1C,9Z", "no tile"},
        {"tiles=1A+4,1B,1C,1D", "0 to 3"},
        {"tile_pool=1A,1B", "at least 4"},
        {"good_tiles=1A", "2 different"},
        {"curse=7", "no death curse"},
        {"graveyard=7,0", "0"},
        {"castle=7", "not a Castle"},
        {"battle=castle", "attacker=good"},
        {"circle=town", "attacker=good"},
        {"banned=1,2,35,36,69,70", "too few"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rd_rules *rules = NULL;
        rd_error err = {0};
        assert_int_equal(rd_rules_load("legends", cases[i], 1, &rules, &err), RD_ERR_SYNTAX);
        if (!strstr(err.message, cases[i][1])) {
            fail_msg("%s: %s", cases[i][0], err.message);
        }
    }
}

static void the_power_tree_can_be_read(void **state) {
    (void)state;
    rd_rules *rules = load_rules("legends", "");
    const rd_legends_card *fray = rd_legends_card_of(rules, rd_rules_find_rank(rules, "80"));
    assert_string_equal(rd_legends_nation_title(rules, fray->nation), "Celestia");
    assert_true(fray->base == 6 && fray->powers->word == RD_LEGENDS_FLY);
    const rd_legends_term *put = fray->powers->next->effects;
    assert_true(put->word == RD_LEGENDS_PUT && put->count == 3 && put->up_to && !put->next);
    assert_int_equal(put->pieces.count, 4);
    assert_string_equal(put->pieces.atoms[1].kind, "nation");
    assert_string_equal(put->pieces.atoms[1].name, "blue");
    assert_string_equal(put->pieces.atoms[3].kind, "self");
    assert_true(put->pieces.atoms[3].negated);
    assert_string_equal(put->squares.atoms[0].kind, "adj");
    rd_rules_free(rules);
}

/* Gives each numbered piece the powers of two others, wherever those can go together. */
static rd_rules *crossbred(const rd_rules *usual, rd_rng *rng) {
    char buffer[TEXT_SIZE];
    text_writer text = text_writer_on(buffer, sizeof buffer);
    text_write(&text, "[game]\nparent = legends\n");
    const uint32_t ranks = (uint32_t)rd_rules_describe(usual)->ranks;
    for (uint32_t rank = 0; rank < ranks; rank++) {
        const rd_legends_card *one = rd_legends_card_of(usual, (rd_rank)rd_rng_below(rng, ranks));
        const rd_legends_card *two = rd_legends_card_of(usual, (rd_rank)rd_rng_below(rng, ranks));
        if (rd_legends_card_of(usual, (rd_rank)rank)->base && one->slot != RD_LEGENDS_MAGIC &&
            two->slot != RD_LEGENDS_MAGIC && !(one->words & two->words)) {
            text_write(&text, "[piece %u]\npowers = %s %s\n", rank + 1, one->notation,
                       two->notation);
        }
    }
    rd_rules *rules = NULL;
    rd_error err = {0};
    expect_ok(rd_rules_parse(buffer, text.length, NULL, 0, &rules, &err), &err);
    return rules;
}

static void any_mixture_of_powers_plays_soundly(void **state) {
    (void)state;
    rd_rules *usual = load_rules("legends", "");
    for (int round = 0; round < test_rounds(20, 1000); round++) {
        rd_rng rng;
        rd_rng_seed(&rng, (uint64_t)round);
        fixture table = fixture_of(crossbred(usual, &rng));
        const rd_state *now = rd_game_state(table.game);
        for (advance_to_play(table.game, &rng); now->phase != RD_PHASE_OVER;) {
            rd_error err = {0};
            const rd_action action = random_action(table.game, &rng);
            expect_ok(rd_game_play(table.game, now->to_move, action, NULL, &err), &err);
            if (!rd_game_is_sound(table.game, &err)) {
                fail_msg("seed %d, ply %d: %s", round, now->ply, err.message);
            }
        }
        fixture_close(&table);
    }
    rd_rules_free(usual);
}

static void expect_resumes(const rd_record *record) {
    char *text = NULL;
    rd_record *read = NULL;
    rd_error err = {0};
    assert_int_equal(rd_record_write(record, &text), RD_OK);
    expect_ok(rd_record_read(text, strlen(text), &read, &err), &err);
    /* All but the pointer to the rules, which comes first. */
    const size_t size = rd_record_rules(record)->engine->game_size - offsetof(rd_game, state);
    assert_memory_equal(&rd_record_game(record)->state, &rd_record_game(read)->state, size);
    rd_record_free(read);
    free(text);
}

static void a_record_resumes_in_mid_turn(void **state) {
    (void)state;
    fixture table = fixture_of(load_rules("legends", "battle=castle attacker=evil circle=town"));
    rd_record *record = NULL;
    rd_rng rng;
    rd_rng_seed(&rng, 2);
    assert_int_equal(rd_record_new(table.rules, &record), RD_OK);
    for (rd_seat seat = 0; seat < 2; seat++) {
        rd_setup list;
        rd_setup_random(table.rules, seat, &rng, &list);
        assert_int_equal(rd_record_set_up(record, seat, &list, NULL), RD_OK);
    }
    int resumed = 0;
    for (rd_legends_prompt prompt; resumed < 30;) {
        assert_int_equal(rd_record_roll(record, &rng, NULL), RD_OK);
        const rd_game *game = rd_record_game(record);
        rd_game_observe(game, RD_REFEREE, table.view);
        assert_true(rd_legends_view_prompt(table.view, &prompt));
        if (strcmp(prompt.kind, "turn") != 0 && strcmp(prompt.kind, "end") != 0) {
            expect_resumes(record);
            resumed++;
        }
        const rd_seat seat = rd_game_state(game)->to_move;
        assert_int_equal(rd_record_play(record, seat, random_action(game, &rng), NULL), RD_OK);
    }
    rd_record_free(record);
    fixture_close(&table);
}

static void a_bad_setting_is_not_blamed_on_the_line_that_it_overrides(void **state) {
    (void)state;
    static const char TEXT[] = "parent = legends\n[options]\ncurse = 22\n";
    rd_rules *rules = NULL;
    rd_error err = {0};
    assert_int_equal(
        rd_rules_parse(TEXT, strlen(TEXT), (const char *[]){"curse=7"}, 1, &rules, &err),
        RD_ERR_SYNTAX);
    assert_non_null(strstr(err.message, "no death curse"));
    assert_int_equal(err.line, 0);
}

static void names_that_a_record_could_not_carry_are_refused(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"parent = legends\n[tiles]\ntile = {A DMMT MMMW FFMM TPSM\n", "cannot be a name"},
        {"parent = legends\n[roster]\npiece = +1|G|green|elf|Scout|1|\n", "must be 1"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        rd_rules *rules = NULL;
        rd_error err = {0};
        assert_int_equal(rd_rules_parse(cases[i][0], strlen(cases[i][0]), NULL, 0, &rules, &err),
                         RD_ERR_SYNTAX);
        assert_non_null(strstr(err.message, cases[i][1]));
        assert_int_equal(err.line, 3);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_changes_a_power),
        cmocka_unit_test(bad_powers_name_their_line),
        cmocka_unit_test(bad_settings_are_explained),
        cmocka_unit_test(the_power_tree_can_be_read),
        cmocka_unit_test(any_mixture_of_powers_plays_soundly),
        cmocka_unit_test(a_record_resumes_in_mid_turn),
        cmocka_unit_test(a_bad_setting_is_not_blamed_on_the_line_that_it_overrides),
        cmocka_unit_test(names_that_a_record_could_not_carry_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
