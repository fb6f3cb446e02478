/* The bitboard path against the graph path, move for move. */
#include <stdlib.h>
#include <string.h>

#include "army/notation.h"
#include "army/state.h"
#include "support/testing.h"
#include "support/variants.h"

static bool on_grid(const rd_rules *rules) {
    return strcmp(rules->info.engine, "army") == 0 && army_rules_of(rules)->grid.on;
}

static void mark_moves(const rd_game *game, bool *listed) {
    size_t count = 0;
    rd_action *actions = legal_actions(game, &count);
    for (size_t i = 0; i < count; i++) {
        assert_true(action_is_plain(actions[i]) && !listed[actions[i]]);
        listed[actions[i]] = true;
    }
    free(actions);
}

/* Random play seldom chases or shuttles, so this mostly moves the piece that moved last. */
static rd_action restless_action(const rd_game *game, rd_rng *rng) {
    enum { TRIES = 30 };
    const army_game *army = (const army_game *)game;
    const rd_piece last = army->pub.sides[game->state.to_move].run_piece;
    rd_action action = random_action(game, rng);
    for (uint32_t left = rd_rng_below(rng, TRIES);
         left > 0 && army->pub.at[action_from(action)] != last; left--) {
        action = random_action(game, rng);
    }
    return action;
}

static void expect_same_verdicts_from(fixture *fast, rd_game *scratch, rd_square from,
                                      const bool *listed) {
    for (int to = 0; to < fast->rules->info.squares; to++) {
        const rd_action move = action_move(from, (unsigned)to);
        const rd_status status = rd_game_play(scratch, scratch->state.to_move, move, NULL, NULL);
        assert_int_equal(status == RD_OK, listed[move]);
        if (status == RD_OK) {
            rd_game_copy(scratch, fast->game);
        }
    }
}

static void play_on_both_paths(fixture *fast, fixture *plain, rd_game *scratch, rd_rng *rng) {
    static bool listed[2][BITBOARD_SQUARES << ACTION_FROM_SHIFT];
    rd_rng same = *rng;
    rd_game_reset(fast->game);
    rd_game_reset(plain->game);
    advance_to_play(fast->game, rng);
    advance_to_play(plain->game, &same);
    const rd_state *state = rd_game_state(fast->game);
    while (state->phase == RD_PHASE_PLAY) {
        memset(listed, 0, sizeof listed);
        mark_moves(fast->game, listed[0]);
        mark_moves(plain->game, listed[1]);
        assert_int_equal(memcmp(listed[0], listed[1], sizeof listed[0]), 0);

        const rd_action action = restless_action(fast->game, rng);
        rd_game_copy(scratch, fast->game);
        expect_same_verdicts_from(fast, scratch, action_from(action), listed[1]);
        assert_int_equal(rd_game_play(plain->game, state->to_move, action, NULL, NULL), RD_OK);
        assert_int_equal(rd_game_play(fast->game, state->to_move, action, NULL, NULL), RD_OK);
        assert_memory_equal(state, rd_game_state(plain->game), sizeof *state);
        assert_memory_equal(&((army_game *)fast->game)->pub, &((army_game *)plain->game)->pub,
                            sizeof(army_public));
    }
}

static void both_paths_play_the_same_game(void **context) {
    const test_variant *tested = *context;
    fixture fast = fixture_of(load_rules(tested->name, tested->settings));
    const bool must_be_fast =
        strcmp(tested->name, "stratego") == 0 || strcmp(tested->name, "generals") == 0;
    assert_true(on_grid(fast.rules) || !must_be_fast);
    if (!on_grid(fast.rules)) {
        fixture_close(&fast);
        skip();
    }
    rd_rules *graph_rules = load_rules(tested->name, tested->settings);
    ((army_rules *)graph_rules)->grid.on = false;
    fixture plain = fixture_of(graph_rules);
    rd_game *scratch = NULL;
    assert_int_equal(rd_game_new(fast.rules, &scratch), RD_OK);
    rd_rng rng;
    rd_rng_seed(&rng, 4);
    for (int round = test_rounds(2, 60); round > 0; round--) {
        play_on_both_paths(&fast, &plain, scratch, &rng);
    }
    rd_game_free(scratch);
    fixture_close(&plain);
    fixture_close(&fast);
}

int main(void) {
    return run_on_every_variant(both_paths_play_the_same_game);
}
