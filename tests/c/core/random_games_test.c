/* Seeded random games of every variant, with every invariant checked after every ply. */
#include <stdlib.h>
#include <string.h>

#include "core/engine.h"
#include "support/testing.h"
#include "support/variants.h"

enum { PLIES_BETWEEN_SAMPLES = 97, LONGEST_CHECKED_GAME = 500, DRAWS = 3 };

static int compare_actions(const void *a, const void *b) {
    const rd_action first = *(const rd_action *)a;
    const rd_action second = *(const rd_action *)b;
    return (first > second) - (first < second);
}

static void expect_view_lists_the_same_actions(fixture *table) {
    size_t count = 0;
    rd_action *listed = legal_actions(table->game, &count);
    rd_action *seen = calloc(count + 1, sizeof *seen);
    rd_game_observe(table->game, rd_game_state(table->game)->to_move, table->view);
    assert_int_equal(rd_view_actions(table->view, seen, count), count);
    qsort(listed, count, sizeof *listed, compare_actions);
    qsort(seen, count, sizeof *seen, compare_actions);
    assert_memory_equal(listed, seen, count * sizeof *seen);
    for (size_t i = 1; i < count; i++) {
        assert_int_not_equal(listed[i - 1], listed[i]);
    }
    free(seen);
    free(listed);
}

static void expect_text_round_trip(const rd_rules *rules, rd_action action) {
    char word[RD_ACTION_TEXT_SIZE];
    rd_action parsed = 0;
    rd_error err = {0};
    rd_action_format(rules, action, word);
    expect_ok(rd_action_parse(rules, word, &parsed, &err), &err);
    assert_int_equal(parsed, action);
}

/* The view must allow the game's ranks, and put every piece where the game has it. */
static void expect_view_fits(const rd_view *view, const rd_game *game, rd_view *scratch) {
    rd_game_observe(game, RD_REFEREE, scratch);
    for (int piece = 0; piece < rd_view_piece_count(view); piece++) {
        rd_piece_info seen;
        rd_piece_info truth;
        rd_view_piece(view, (rd_piece)piece, &seen);
        rd_view_piece(scratch, (rd_piece)piece, &truth);
        if (seen.place != RD_PLACE_NOWHERE) {
            assert_int_equal(seen.square, truth.square);
            assert_true(rd_rank_set_has(&seen.could_be, truth.rank));
        }
    }
}

static void expect_samples_fit(fixture *table, fixture *world, rd_seat viewer, rd_rng *rng) {
    rd_sampler *sampler = NULL;
    rd_game_observe(table->game, viewer, table->view);
    expect_view_fits(table->view, table->game, world->view);
    assert_int_equal(rd_sampler_new(table->view, &sampler), RD_OK);
    for (int draw = 0; draw < DRAWS; draw++) {
        rd_error err = {0};
        rd_sampler_draw(sampler, rng, world->game);
        if (!rd_game_is_sound(world->game, &err)) {
            fail_msg("a sample for viewer %d is unsound: %s", viewer, err.message);
        }
        expect_view_fits(table->view, world->game, world->view);
    }
    rd_sampler_free(sampler);
}

static void expect_junk_changes_nothing(fixture *table, fixture *copy, rd_action near,
                                        rd_rng *rng) {
    const rd_action junk = near ^ (rd_action)1 << rd_rng_below(rng, 32);
    rd_game_copy(copy->game, table->game);
    if (rd_game_play(copy->game, rd_game_state(copy->game)->to_move, junk, NULL, NULL) != RD_OK) {
        assert_memory_equal(copy->game, table->game, table->rules->engine->game_size);
        return;
    }
    char word[RD_ACTION_TEXT_SIZE];
    rd_action_format(table->rules, junk, word);
    assert_true(is_listed(table, word));
}

static void play_checked_game(fixture *table, fixture *scratch, rd_rng *rng) {
    const rd_state *state = rd_game_state(table->game);
    const int seats = rd_rules_describe(table->rules)->seats;
    const int longest = test_rounds(LONGEST_CHECKED_GAME, INT32_MAX);
    rd_game_reset(table->game);
    for (advance_to_play(table->game, rng); state->phase == RD_PHASE_PLAY && state->ply < longest;
         advance_to_play(table->game, rng)) {
        const rd_action action = random_action(table->game, rng);
        expect_view_lists_the_same_actions(table);
        expect_text_round_trip(table->rules, action);
        expect_junk_changes_nothing(table, scratch, action, rng);
        if (rd_rng_below(rng, PLIES_BETWEEN_SAMPLES) == 0) {
            const uint32_t viewer = rd_rng_below(rng, (uint32_t)seats + 1);
            expect_samples_fit(table, scratch, (int)viewer < seats ? (rd_seat)viewer : RD_SPECTATOR,
                               rng);
        }
        rd_error err = {0};
        expect_ok(rd_game_play(table->game, state->to_move, action, NULL, &err), &err);
        if (!rd_game_is_sound(table->game, &err)) {
            fail_msg("unsound after ply %d: %s", state->ply, err.message);
        }
    }
}

static void random_games_keep_every_invariant(void **context) {
    const test_variant *tested = *context;
    fixture table = fixture_of(load_rules(tested->name, tested->settings));
    fixture scratch = fixture_of(table.rules);
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (int round = test_rounds(2, 30); round > 0; round--) {
        play_checked_game(&table, &scratch, &rng);
    }
    scratch.rules = NULL;
    fixture_close(&scratch);
    fixture_close(&table);
}

int main(void) {
    return run_on_every_variant(random_games_keep_every_invariant);
}
