#include "cli/bench/search_costs.h"

#include <time.h>

#include "cli/bench/random_play.h"
#include "core/error.h"

enum {
    POSITIONS = 64,
    MOST_GAMES = 16 * POSITIONS,
    DRAWS_PER_SAMPLER = 32,
    MICROSECONDS_PER_SECOND = 1000000,
};

typedef struct {
    random_play play; /* Its game and view are scratch space once the positions are found. */
    rd_game *positions[POSITIONS];
    rd_sampler *samplers[POSITIONS];
    int count;
} workbench;

/* Plays a game to learn its length, then the first half of it again. */
static rd_status play_half_a_game(random_play *play, rd_error *err) {
    const rd_state *state = rd_game_state(play->game);
    const rd_rng at_start = play->rng;
    int steps = 0;
    for (rd_game_reset(play->game); state->phase != RD_PHASE_OVER; steps++) {
        TRY(random_play_run(play, 1, err));
    }
    play->rng = at_start;
    rd_game_reset(play->game);
    return random_play_run(play, steps / 2, err);
}

static rd_status find_positions(workbench *bench, rd_error *err) {
    rd_game *game = bench->play.game;
    for (int games = 0; games < MOST_GAMES && bench->count < POSITIONS; games++) {
        TRY(play_half_a_game(&bench->play, err));
        if (rd_game_state(game)->phase != RD_PHASE_PLAY) {
            continue;
        }
        if (rd_game_new(rd_game_rules(game), &bench->positions[bench->count]) != RD_OK) {
            return error_no_memory(err);
        }
        rd_game_copy(bench->positions[bench->count++], game);
    }
    if (bench->count == 0) {
        return error_illegal(err, "no-middle-game", "these games end too soon to have a middle");
    }
    return RD_OK;
}

static rd_status use_position(workbench *bench, int index, cost_kind kind) {
    random_play *play = &bench->play;
    const rd_game *position = bench->positions[index];
    if (kind == COST_COPY) {
        rd_game_copy(play->game, position);
    }
    if (kind == COST_VIEW || kind == COST_SAMPLER) {
        rd_game_observe(position, rd_game_state(position)->to_move, play->view);
    }
    if (kind == COST_SAMPLER) {
        rd_sampler_free(bench->samplers[index]);
        return rd_sampler_new(play->view, &bench->samplers[index]);
    }
    for (int draw = 0; kind == COST_DRAW && draw < DRAWS_PER_SAMPLER; draw++) {
        rd_sampler_draw(bench->samplers[index], &play->rng, play->game);
    }
    return RD_OK;
}

static rd_status time_kind(workbench *bench, cost_kind kind, double seconds, double *microseconds) {
    const clock_t start = clock();
    double used = 0;
    long long calls = 0;
    do {
        for (int index = 0; index < bench->count; index++) {
            TRY(use_position(bench, index, kind));
        }
        calls += bench->count * (kind == COST_DRAW ? DRAWS_PER_SAMPLER : 1);
        used = (double)(clock() - start) / CLOCKS_PER_SEC;
    } while (used < seconds);
    *microseconds = used * MICROSECONDS_PER_SECOND / (double)calls;
    return RD_OK;
}

static rd_status time_all(workbench *bench, double seconds, search_costs *out, rd_error *err) {
    TRY(find_positions(bench, err));
    for (cost_kind kind = COST_COPY; kind < COST_KINDS; kind++) {
        if (time_kind(bench, kind, seconds / COST_KINDS, &out->microseconds[kind]) != RD_OK) {
            return error_no_memory(err);
        }
    }
    return RD_OK;
}

rd_status search_costs_measure(const rd_rules *rules, uint64_t seed, double seconds,
                               search_costs *out, rd_error *err) {
    workbench bench = {0};
    rd_status status = random_play_open(&bench.play, rules, seed, err);
    if (status == RD_OK) {
        status = time_all(&bench, seconds, out, err);
    }
    for (int index = 0; index < bench.count; index++) {
        rd_sampler_free(bench.samplers[index]);
        rd_game_free(bench.positions[index]);
    }
    random_play_close(&bench.play);
    return status;
}
