/* The nets' arithmetic, and their file. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bot/learned/nets.h"
#include "bot/net/kernels.h"
#include "bot/playing.h"
#include "bot/shipped.h"
#include "core/embedded.h"

extern const embedded_file built_in_weights[];

enum { FACTS = 50 };

static const blueprint SMALL = {"army", 1, 1, {FACTS}};

static weights *random_weights(const blueprint *nets) {
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    weights *learned = weights_new(nets, "duel", &rng);
    assert_non_null(learned);
    return learned;
}

static double score_by_definition(const net *scorer, fact_list facts) {
    double score = scorer->head_bias.at[0];
    for (int unit = 0; unit < NET_UNITS; unit++) {
        double level = scorer->bias.at[unit];
        for (int input = 0; input < NET_WIDTH; input++) {
            double sum = 0;
            for (int i = 0; i < facts.count; i++) {
                sum += scorer->table[facts.facts[i]].at[input];
            }
            level += fmax(sum, 0) * scorer->dense[input].at[unit];
        }
        score += fmax(level, 0) * scorer->heads[0].at[unit];
    }
    return score;
}

static void test_every_path_scores_by_the_definition(void **state) {
    (void)state;
    weights *learned = random_weights(&SMALL);
    const net *scorer = weights_net(learned, &SMALL, 0);
    fact facts[FACTS];
    for (int count = 1; count <= FACTS; count++) {
        facts[count - 1] = (fact)(count * 7 % FACTS);
        const fact_list listed = {facts, count};
        const double expected = score_by_definition(scorer, listed);
        for (cpu_level level = CPU_PLAIN; level <= cpu_detect(); level++) {
            const kernel_set *kernels = kernels_for(level);
            net_row sum;
            net_units units;
            kernels->add_rows(scorer->table, listed, &NET_ZERO_ROW, &sum);
            kernels->find_units(scorer, &sum, &units);
            assert_float_equal(kernels->score(scorer, listed, &NET_ZERO_ROW), expected, 1e-5);
            assert_float_equal(net_head(scorer, &units, 0), expected, 1e-5);
        }
    }
    net_free(learned);
}

static uint8_t *file_of(const blueprint *nets, const weights *learned) {
    uint8_t *file = malloc(weights_file_size(nets));
    assert_non_null(file);
    weights_write(nets, learned, file);
    return file;
}

static void test_weights_come_back_from_their_file(void **state) {
    (void)state;
    weights *learned = random_weights(&SMALL);
    learned->plies = UINT64_C(5000000000);
    uint8_t *file = file_of(&SMALL, learned);
    weights *read = NULL;
    rd_error err;
    expect_ok(weights_read(&SMALL, file, weights_file_size(&SMALL), &read, &err), &err);
    assert_string_equal(read->game, "duel");
    assert_int_equal(read->plies, learned->plies);
    for (size_t row = 0; row < blueprint_rows(&SMALL); row++) {
        for (int i = 0; i < NET_WIDTH; i++) {
            assert_true(fabsf(read->rows[row].at[i] - learned->rows[row].at[i]) < 0.001F);
        }
    }
    net_free(read);
    free(file);
    net_free(learned);
}

static void expect_refusal(const blueprint *nets, const uint8_t *file, size_t length,
                           const char *words) {
    weights *read = NULL;
    rd_error err;
    assert_int_equal(weights_read(nets, file, length, &read, &err), RD_ERR_SYNTAX);
    assert_null(read);
    assert_non_null(strstr(err.message, words));
}

static void test_damaged_weights_are_refused_with_the_cause(void **state) {
    (void)state;
    enum { VERSION_AT = 8 };
    weights *learned = random_weights(&SMALL);
    uint8_t *file = file_of(&SMALL, learned);
    const size_t length = weights_file_size(&SMALL);
    for (size_t kept = 0; kept < length; kept += 1 + kept / 8) {
        expect_refusal(&SMALL, file, kept, kept < VERSION_AT + 4 ? "not a file" : "cut off");
    }
    for (size_t at = 0; at < length; at += 1 + at / 8) {
        file[at] ^= 1;
        expect_refusal(&SMALL, file, length, "weights");
        file[at] ^= 1;
    }
    expect_refusal(&(blueprint){"legends", 1, 1, {FACTS}}, file, length, "another kind");
    expect_refusal(&(blueprint){"army", 2, 1, {FACTS}}, file, length, "revision 1");
    file[VERSION_AT] = 2;
    expect_refusal(&SMALL, file, length, "format 2");
    file[VERSION_AT] = 0;
    expect_refusal(&SMALL, file, length, "name no format");

    learned->rows[3].at[0] = INFINITY;
    weights_write(&SMALL, learned, file);
    expect_refusal(&SMALL, file, length, "row 3");
    free(file);
    net_free(learned);
}

static void test_shipped_weights_are_small_and_each_game_gets_its_own(void **state) {
    (void)state;
    size_t total = 0;
    for (const embedded_file *file = built_in_weights; file->name; file++) {
        rd_rules *rules = load_rules(file->stem, "");
        char game[RD_WEIGHTS_GAME_SIZE];
        rd_error err;
        expect_ok(rd_weights_game(file->start, (size_t)(file->end - file->start), game, &err),
                  &err);
        assert_string_equal(game, file->stem);
        if (is_army_game(rules)) {
            weights *learned = NULL;
            expect_ok(shipped_weights(rules, &army_blueprint, &learned, &err), &err);
            assert_string_equal(learned->game, file->stem);
            net_free(learned);
        }
        total += (size_t)(file->end - file->start);
        rd_rules_free(rules);
    }
    assert_in_range(total, 1, 10 * 1000 * 1000);
}

static void test_other_games_borrow_from_their_nearest_relative(void **state) {
    (void)state;
    const char *const kin[][3] = {
        {"thirty", "", "stratego"},
        {"quick-arena", "", "duel"},
        {"stratego", "scout_strike=off", "stratego"},
        {"luzhanqi-reconceal", "", "land-battle-reconceal"},
    };
    for (size_t i = 0; i < COUNT_OF(kin); i++) {
        rd_rules *rules = load_rules(kin[i][0], kin[i][1]);
        weights *learned = NULL;
        assert_int_equal(shipped_weights(rules, &army_blueprint, &learned, NULL), RD_OK);
        assert_string_equal(learned->game, kin[i][2]);
        net_free(learned);
        rd_rules_free(rules);
    }
}

static void test_loaded_weights_decide_and_refused_ones_change_nothing(void **state) {
    (void)state;
    rd_rules *rules = load_rules("stratego", "");
    weights *learned = random_weights(&army_blueprint);
    uint8_t *file = file_of(&army_blueprint, learned);
    const size_t length = weights_file_size(&army_blueprint);
    char texts[3][RD_SETUP_TEXT_SIZE];
    for (int i = 0; i < 3; i++) {
        rd_bot *bot = new_bot(rules, "level4", 1);
        if (i > 0) {
            assert_int_equal(rd_bot_load_weights(bot, file, length + i - 2, NULL),
                             i == 1 ? RD_ERR_SYNTAX : RD_OK);
        }
        rd_setup setup;
        rd_bot_setup(bot, 0, &setup);
        rd_setup_format(rules, 0, &setup, texts[i]);
        rd_bot_free(bot);
    }
    assert_string_equal(texts[0], texts[1]);
    assert_string_not_equal(texts[0], texts[2]);

    rd_bot *greedy = new_bot(rules, "greedy", 1);
    assert_int_equal(rd_bot_load_weights(greedy, file, length, NULL), RD_ERR_SYNTAX);
    rd_bot_free(greedy);
    free(file);
    net_free(learned);
    rd_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_every_path_scores_by_the_definition),
        cmocka_unit_test(test_weights_come_back_from_their_file),
        cmocka_unit_test(test_damaged_weights_are_refused_with_the_cause),
        cmocka_unit_test(test_shipped_weights_are_small_and_each_game_gets_its_own),
        cmocka_unit_test(test_other_games_borrow_from_their_nearest_relative),
        cmocka_unit_test(test_loaded_weights_decide_and_refused_ones_change_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
