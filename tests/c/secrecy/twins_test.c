/* The secrecy test: in two games that a viewer cannot tell apart, everything that the library
 * gives that viewer is the same, to the byte. */
#include <stdlib.h>
#include <string.h>

#include "core/engine.h"
#include "support/testing.h"
#include "support/twins.h"
#include "support/variants.h"

enum { MOST_PLIES = 400, CHECKED_MOMENTS = 6, TRIED_ACTIONS = 60 };

static void expect_same_events(const twins *pair) {
    size_t next[2] = {0, 0};
    for (;;) {
        rd_event heard[2];
        bool more[2] = {false, false};
        for (int twin = 0; twin < 2; twin++) {
            const rd_record *record = pair->records[twin];
            while (!more[twin] && next[twin] < rd_record_event_count(record)) {
                more[twin] = rd_event_observe(rd_record_event(record, next[twin]++), pair->viewer,
                                              &heard[twin]);
            }
        }
        assert_int_equal(more[0], more[1]);
        if (!more[0]) {
            return;
        }
        assert_memory_equal(&heard[0], &heard[1], sizeof heard[0]);
    }
}

static void expect_same_actions(fixture *tables) {
    size_t counts[2];
    rd_action *first = legal_actions(tables[0].game, &counts[0]);
    rd_action *second = legal_actions(tables[1].game, &counts[1]);
    assert_int_equal(counts[0], counts[1]);
    assert_memory_equal(first, second, counts[0] * sizeof *first);
    free(first);
    free(second);
}

/* Tries moves between random squares, nearly all of them illegal, in or out of turn. */
static void expect_same_refusals(const twins *pair, fixture *tables, rd_rng *rng) {
    const rd_rules *rules = tables[0].rules;
    for (int tried = 0; tried < TRIED_ACTIONS; tried++) {
        char word[RD_ACTION_TEXT_SIZE];
        text_writer out = text_writer_on(word, sizeof word);
        const uint32_t squares = (uint32_t)rd_rules_describe(rules)->squares;
        const uint32_t from = rd_rng_below(rng, squares);
        const uint32_t to = tried % 2 ? rd_rng_below(rng, squares) : (from + 1) % squares;
        text_write(&out, "%s-%s", rd_rules_square(rules, (rd_square)from)->name,
                   rd_rules_square(rules, (rd_square)to)->name);
        rd_action action = 0;
        if (rd_action_parse(rules, word, &action, NULL) != RD_OK) {
            continue;
        }
        rd_error errors[2];
        memset(errors, 0, sizeof errors);
        for (int twin = 0; twin < 2; twin++) {
            (void)rd_game_play(tables[twin].game, pair->viewer, action, NULL, &errors[twin]);
            rd_game_copy(tables[twin].game, rd_record_game(pair->records[twin]));
        }
        assert_memory_equal(&errors[0], &errors[1], sizeof errors[0]);
    }
}

/* Overwrites the tables' games, whose secrets must then be gone. */
static void expect_same_samples(fixture *tables, const rd_rng *rng) {
    for (int twin = 0; twin < 2; twin++) {
        rd_rng same = *rng;
        rd_sampler *sampler = NULL;
        assert_int_equal(rd_sampler_new(tables[twin].view, &sampler), RD_OK);
        rd_sampler_draw(sampler, &same, tables[twin].game);
        rd_sampler_free(sampler);
    }
    assert_memory_equal(tables[0].game, tables[1].game, tables[0].rules->engine->game_size);
}

/* Returns whether the true games differ, without which the comparison would show nothing. */
static bool expect_alike_now(const twins *pair, fixture *tables, rd_rng *rng) {
    const engine *maker = tables[0].rules->engine;
    for (int twin = 0; twin < 2; twin++) {
        rd_game_copy(tables[twin].game, rd_record_game(pair->records[twin]));
        rd_game_observe(tables[twin].game, pair->viewer, tables[twin].view);
    }
    const bool differ = memcmp(tables[0].game, tables[1].game, maker->game_size) != 0;
    assert_memory_equal(tables[0].view, tables[1].view, maker->view_size);
    if (rd_game_state(tables[0].game)->to_move == pair->viewer) {
        expect_same_actions(tables);
    }
    expect_same_refusals(pair, tables, rng);
    expect_same_samples(tables, rng);
    return differ;
}

/* From the end backwards, ever closer to the setups. Returns at how many moments the games
 * differed. */
static int expect_alike_throughout(twins *pair, fixture *tables, rd_rng *rng) {
    expect_same_events(pair);
    int differing = 0;
    size_t steps = rd_record_step_count(pair->records[0]);
    for (int moment = CHECKED_MOMENTS; steps > 0; moment--) {
        rd_record_truncate(pair->records[0], steps);
        rd_record_truncate(pair->records[1], steps);
        differing += expect_alike_now(pair, tables, rng);
        steps = moment > 1 ? (moment % 2 ? steps / 2 : steps - 1) : (size_t)(steps > 1);
    }
    return differing;
}

static void twin_games_look_the_same(void **context) {
    const test_variant *tested = *context;
    rd_rules *rules = load_rules(tested->name, tested->settings);
    fixture tables[2] = {fixture_of(rules), fixture_of(rules)};
    const int seats = rd_rules_describe(rules)->seats;
    rd_rng rng;
    rd_rng_seed(&rng, 2);
    int differing = 0;
    for (int round = 0; round < test_rounds(3, 60) * (seats + 1); round++) {
        const int viewer = round % (seats + 1);
        twins pair =
            twins_make(rules, viewer < seats ? (rd_seat)viewer : RD_SPECTATOR, MOST_PLIES, &rng);
        differing += expect_alike_throughout(&pair, tables, &rng);
        twins_free(&pair);
    }
    assert_true(differing > 0);
    tables[1].rules = NULL;
    fixture_close(&tables[1]);
    fixture_close(&tables[0]);
}

int main(void) {
    return run_on_every_variant(twin_games_look_the_same);
}
