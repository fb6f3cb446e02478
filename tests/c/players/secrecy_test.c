/* A program is sent the same bytes in two games that its seat cannot tell apart.
 *
 * The program is `cat`, reading out the answers that its seat gave in the twins. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "players/player.h"
#include "protocols/junqi.h"
#include "protocols/ucc.h"
#include "support/records.h"
#include "support/twins.h"
#include "support/variants.h"

enum { NAME_SIZE = 128, PATIENCE_MS = 120000, NATIVE_PLIES = 24, OLD_PLIES = 400 };

typedef struct {
    const char *name, *greeting;
    void (*write_setup)(FILE *script, const rd_rules *rules, rd_seat seat, const rd_setup *setup);
    void (*write_action)(FILE *script, const rd_rules *rules, const rd_step *step, int id);
} dialect;

static told_ply ply_of(const rd_rules *rules, const rd_step *step) {
    rd_action_info move;
    rd_action_describe(rules, step->action, &move);
    return (told_ply){.from = move.from, .to = move.to};
}

static void ucc_setup(FILE *script, const rd_rules *rules, rd_seat seat, const rd_setup *setup) {
    for (int row = 0; row < UCC_SETUP_ROWS; row++) {
        char letters[UCC_LINE_SIZE];
        ucc_write_setup_row(rules, seat, row, setup, letters);
        fprintf(script, "%s\n", letters);
    }
}

static void ucc_action(FILE *script, const rd_rules *rules, const rd_step *step, int id) {
    (void)id;
    char words[UCC_LINE_SIZE];
    const told_ply ply = ply_of(rules, step);
    ucc_write_move(rules, &ply, words);
    fprintf(script, "%s\n", words);
}

static void junqi_setup(FILE *script, const rd_rules *rules, rd_seat seat, const rd_setup *setup) {
    char letters[JUNQI_ARRAY_SIZE];
    junqi_write_array(rules, seat, setup, letters);
    fprintf(script, "ARRAY %s\n", letters);
}

static void junqi_action(FILE *script, const rd_rules *rules, const rd_step *step, int id) {
    (void)id;
    char move[JUNQI_MOVE_SIZE];
    const told_ply ply = ply_of(rules, step);
    junqi_write_move(rules, step->seat, &ply, move);
    fprintf(script, "BESTMOVE %s\n", move);
}

static void native_setup(FILE *script, const rd_rules *rules, rd_seat seat, const rd_setup *setup) {
    char text[RD_SETUP_TEXT_SIZE];
    rd_setup_format(rules, seat, setup, text);
    fprintf(script, "{\"id\": 2, \"setup\": \"%s\"}\n", text);
}

static void native_action(FILE *script, const rd_rules *rules, const rd_step *step, int id) {
    char word[RD_ACTION_TEXT_SIZE];
    rd_action_format(rules, step->action, word);
    fprintf(script, "{\"id\": %d, \"action\": \"%s\"}\n", id, word);
}

static const dialect UCC = {"ucc", "", ucc_setup, ucc_action};
static const dialect JUNQI = {"junqi", "NAME cat\n", junqi_setup, junqi_action};
static const dialect NATIVE = {"redoubt", "{\"id\": 1, \"version\": 1, \"wants\": [\"packed\"]}\n",
                               native_setup, native_action};

static bool is_answer(const rd_step *step, rd_seat seat) {
    return step->seat == seat && (step->kind == RD_STEP_SETUP || step->kind == RD_STEP_ACTION);
}

static void write_script(FILE *script, const dialect *protocol, const rd_record *game,
                         rd_seat seat) {
    const rd_rules *rules = rd_record_rules(game);
    fputs(protocol->greeting, script);
    int id = 1;
    for (size_t index = 0; index < rd_record_step_count(game); index++) {
        const rd_step *step = rd_record_step(game, index);
        id += is_answer(step, seat);
        if (is_answer(step, seat) && step->kind == RD_STEP_ACTION) {
            protocol->write_action(script, rules, step, id);
        } else if (is_answer(step, seat)) {
            rd_setup setup;
            rd_error err;
            const char *text = strchr(rd_record_step_text(game, index), ' ') + 1;
            expect_ok(rd_setup_parse(rules, seat, strchr(text, ' ') + 1, &setup, &err), &err);
            protocol->write_setup(script, rules, seat, &setup);
        }
    }
}

static void referee(player *bot, const rd_record *game, rd_seat seat) {
    rd_record *played = NULL;
    rd_view *view = NULL;
    rd_error err;
    assert_int_equal(rd_record_new(rd_record_rules(game), &played), RD_OK);
    assert_int_equal(rd_view_new(rd_record_rules(game), &view), RD_OK);
    expect_ok(player_start(bot, seat, &err), &err);
    for (size_t index = 0; index < rd_record_step_count(game); index++) {
        const rd_step *step = rd_record_step(game, index);
        player_catch_up(bot, played, seat);
        if (is_answer(step, seat) && step->kind == RD_STEP_ACTION) {
            rd_action action = 0;
            rd_game_observe(rd_record_game(played), seat, view);
            expect_ok(player_choose(bot, view, &action, &err), &err);
            assert_int_equal(action, step->action);
        } else if (is_answer(step, seat)) {
            rd_setup setup;
            expect_ok(player_set_up(bot, seat, &setup, &err), &err);
        }
        expect_ok(rd_record_add_step(played, rd_record_step_text(game, index), &err), &err);
    }
    rd_view_free(view);
    rd_record_free(played);
}

/* The caller frees it. */
static char *transcript_of(const dialect *protocol, const rd_record *game, rd_seat seat) {
    char path[] = "/tmp/redoubt-script-XXXXXX";
    FILE *script = fdopen(mkstemp(path), "w");
    write_script(script, protocol, game, seat);
    fclose(script);

    char name[NAME_SIZE];
    snprintf(name, sizeof name, "%s:cat %s; cat 3>&1 >/dev/null", protocol->name, path);
    char *text = NULL;
    size_t length = 0;
    const player_spec spec = {
        .name = name, .timeout_ms = PATIENCE_MS, .transcript = open_memstream(&text, &length)};
    player *bot = NULL;
    rd_error err;
    expect_ok(player_new(rd_record_rules(game), &spec, &bot, &err), &err);
    referee(bot, game, seat);
    player_free(bot);
    fclose(spec.transcript);
    unlink(path);
    return text;
}

static void compare_twins(const dialect *protocol, rd_rules *rules, int plies, int rounds) {
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (int round = 0; round < rounds; round++) {
        const rd_seat seat = (rd_seat)((round + 1) % rd_rules_describe(rules)->seats);
        twins pair = twins_make(rules, seat, plies, &rng);
        char *first = transcript_of(protocol, pair.records[0], seat);
        char *second = transcript_of(protocol, pair.records[1], seat);
        assert_non_null(strstr(first, "> "));
        assert_string_equal(first, second);
        free(first);
        free(second);
        twins_free(&pair);
    }
    rd_rules_free(rules);
}

static void redoubt_keeps_secrets(void **context) {
    const test_variant *variant = *context;
    compare_twins(&NATIVE, load_rules(variant->name, variant->settings),
                  test_rounds(NATIVE_PLIES, 4 * NATIVE_PLIES), test_rounds(1, 4));
}

static void ucc_keeps_secrets(void **context) {
    (void)context;
    compare_twins(&UCC, load_rules(UCC_GAME, ""), OLD_PLIES, test_rounds(6, 60));
}

static void junqi_keeps_secrets(void **context) {
    (void)context;
    compare_twins(&JUNQI, load_rules(JUNQI_GAME, ""), OLD_PLIES, test_rounds(6, 60));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(ucc_keeps_secrets),
                                       cmocka_unit_test(junqi_keeps_secrets)};
    return cmocka_run_group_tests(tests, NULL, NULL) + run_on_every_variant(redoubt_keeps_secrets);
}
