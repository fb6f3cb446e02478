/* Playing, observing and sampling allocate nothing. The sanitizer's hooks do the counting. */
#include <stdlib.h>

#include "support/testing.h"
#include "support/variants.h"

enum { MOST_PLIES = 300 };

/* Weak, so that a build without the sanitizers links, and skips. */
int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void *, size_t),
                                              void (*on_free)(const volatile void *))
    __attribute__((weak));

static volatile size_t allocations;

static void count_allocation(const volatile void *block, size_t size) {
    (void)block;
    (void)size;
    allocations++;
}

static void ignore_release(const volatile void *block) {
    (void)block;
}

static void a_ply_allocates_nothing(void **context) {
    if (!__sanitizer_install_malloc_and_free_hooks) {
        skip();
    }
    const test_variant *tested = *context;
    const size_t at_first = allocations;
    fixture table = fixture_of(load_rules(tested->name, tested->settings));
    const size_t capacity = rd_rules_describe(table.rules)->max_actions;
    rd_action *actions = malloc(capacity * sizeof *actions);
    rd_rng rng;
    rd_rng_seed(&rng, 6);
    advance_to_play(table.game, &rng);
    rd_sampler *sampler = NULL;
    rd_game_observe(table.game, 0, table.view);
    assert_int_equal(rd_sampler_new(table.view, &sampler), RD_OK);
    assert_true(allocations > at_first);

    const size_t before = allocations;
    const rd_state *state = rd_game_state(table.game);
    rd_sampler_draw(sampler, &rng, table.game);
    while (state->phase == RD_PHASE_PLAY && state->ply < MOST_PLIES) {
        const size_t count = rd_game_actions(table.game, state->to_move, actions, capacity);
        rd_game_observe(table.game, state->to_move, table.view);
        const rd_action action = actions[rd_rng_below(&rng, (uint32_t)count)];
        assert_int_equal(rd_game_play(table.game, state->to_move, action, NULL, NULL), RD_OK);
    }
    assert_int_equal(allocations, before);
    rd_sampler_free(sampler);
    free(actions);
    fixture_close(&table);
}

int main(void) {
    if (__sanitizer_install_malloc_and_free_hooks) {
        __sanitizer_install_malloc_and_free_hooks(count_allocation, ignore_release);
    }
    return run_on_every_variant(a_ply_allocates_nothing);
}
