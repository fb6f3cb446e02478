#include "cli/bench/random_play.h"

#include <stdlib.h>

#include "core/error.h"

rd_status random_play_open(random_play *play, const rd_rules *rules, uint64_t seed, rd_error *err) {
    *play = (random_play){.capacity = rd_rules_describe(rules)->max_actions};
    rd_rng_seed(&play->rng, seed);
    play->actions = calloc(play->capacity, sizeof *play->actions);
    const bool ready = play->actions && rd_game_new(rules, &play->game) == RD_OK &&
                       rd_view_new(rules, &play->view) == RD_OK;
    return ready ? RD_OK : error_no_memory(err);
}

void random_play_close(random_play *play) {
    rd_view_free(play->view);
    rd_game_free(play->game);
    free(play->actions);
}

rd_status random_play_prepare(random_play *play, const rd_listener *listener, rd_error *err) {
    const rd_state *state = rd_game_state(play->game);
    if (state->phase == RD_PHASE_OVER) {
        play->games++;
        rd_game_reset(play->game);
        return RD_OK;
    }
    if (state->phase == RD_PHASE_CHANCE) {
        char outcome[RD_CHANCE_TEXT_SIZE];
        rd_game_roll(play->game, &play->rng, outcome);
        return rd_game_chance(play->game, outcome, listener, err);
    }
    const rd_seat seat = (rd_seat)__builtin_ctz(state->pending);
    rd_setup setup;
    rd_setup_random(rd_game_rules(play->game), seat, &play->rng, &setup);
    return rd_game_set_up(play->game, seat, &setup, listener, err);
}

rd_status random_play_run(random_play *play, int steps, rd_error *err) {
    rd_game *game = play->game;
    const rd_state *state = rd_game_state(game);
    for (int step = 0; step < steps; step++) {
        if (state->phase != RD_PHASE_PLAY) {
            TRY(random_play_prepare(play, NULL, err));
            continue;
        }
        const rd_seat seat = state->to_move;
        const size_t count = rd_game_actions(game, seat, play->actions, play->capacity);
        const rd_action action = play->actions[rd_rng_below(&play->rng, (uint32_t)count)];
        TRY(rd_game_play(game, seat, action, NULL, err));
        play->plies++;
    }
    return RD_OK;
}
