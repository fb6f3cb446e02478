#include "bot/playing.h"

#include <string.h>

rd_bot *new_bot(const rd_rules *rules, const char *name, uint64_t seed) {
    rd_bot *bot = NULL;
    rd_error err;
    expect_ok(rd_bot_new(rules, name, seed, &bot, &err), &err);
    return bot;
}

bool is_army_game(const rd_rules *rules) {
    return strcmp(rd_rules_describe(rules)->engine, "army") == 0;
}

static rd_action ask(rd_bot *bot, const rd_game *game, rd_view *view, rd_budget budget) {
    rd_action action = 0;
    rd_error err;
    rd_game_observe(game, rd_game_state(game)->to_move, view);
    expect_ok(rd_bot_choose(bot, view, budget, &action, &err), &err);
    return action;
}

rd_action bot_decision(const rd_game *game, const char *name, uint64_t seed) {
    rd_bot *bot = new_bot(rd_game_rules(game), name, seed);
    rd_view *view = NULL;
    assert_int_equal(rd_view_new(rd_game_rules(game), &view), RD_OK);
    const rd_action action = ask(bot, game, view, SMALL_BUDGET);
    rd_view_free(view);
    rd_bot_free(bot);
    return action;
}

static void decide(fixture *table, rd_bot *const *bots, rd_budget budget, rd_rng *rng) {
    const rd_state *state = rd_game_state(table->game);
    rd_error err;
    if (state->phase == RD_PHASE_SETUP) {
        const rd_seat seat = (rd_seat)__builtin_ctz(state->pending);
        rd_setup setup;
        rd_bot_setup(bots[seat % 2], seat, &setup);
        expect_ok(rd_game_set_up(table->game, seat, &setup, NULL, &err), &err);
    } else if (state->phase == RD_PHASE_CHANCE) {
        char outcome[RD_CHANCE_TEXT_SIZE];
        rd_game_roll(table->game, rng, outcome);
        expect_ok(rd_game_chance(table->game, outcome, NULL, &err), &err);
    } else {
        const rd_action action = ask(bots[state->to_move % 2], table->game, table->view, budget);
        expect_ok(rd_game_play(table->game, state->to_move, action, NULL, &err), &err);
    }
}

void play_bots(fixture *table, const char *even, const char *odd, uint64_t seed, int plies) {
    play_bots_within(table, SMALL_BUDGET, even, odd, seed, plies);
}

void play_bots_within(fixture *table, rd_budget budget, const char *even, const char *odd,
                      uint64_t seed, int plies) {
    rd_bot *bots[] = {new_bot(table->rules, even, seed), new_bot(table->rules, odd, ~seed)};
    rd_rng rng;
    rd_rng_seed(&rng, seed);
    const rd_state *state = rd_game_state(table->game);
    while (state->phase != RD_PHASE_OVER && (state->phase != RD_PHASE_PLAY || state->ply < plies)) {
        decide(table, bots, budget, &rng);
    }
    rd_bot_free(bots[0]);
    rd_bot_free(bots[1]);
}
