#include <stdlib.h>
#include <time.h>

#include "cli/arguments.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/terminal.h"
#include "core/text.h"

enum { PLIES_BETWEEN_CLOCKS = 1 << 14, USUAL_SECONDS = 2, MOST_SECONDS = 3600 };

typedef struct {
    rd_game *game;
    rd_action *actions;
    size_t capacity;
    rd_rng rng;
    long long plies, games;
} bench;

/* Everything but a ply: a setup, a roll, or the start of the next game. */
static rd_status prepare(bench *self, const rd_state *state, rd_error *err) {
    if (state->phase == RD_PHASE_OVER) {
        self->games++;
        rd_game_reset(self->game);
        return RD_OK;
    }
    if (state->phase == RD_PHASE_CHANCE) {
        char outcome[RD_CHANCE_TEXT_SIZE];
        rd_game_roll(self->game, &self->rng, outcome);
        return rd_game_chance(self->game, outcome, NULL, err);
    }
    const rd_seat seat = (rd_seat)__builtin_ctz(state->pending);
    rd_setup setup;
    rd_setup_random(rd_game_rules(self->game), seat, &self->rng, &setup);
    return rd_game_set_up(self->game, seat, &setup, NULL, err);
}

static rd_status play_batch(bench *self, rd_error *err) {
    rd_game *game = self->game;
    const rd_state *state = rd_game_state(game);
    int plies = 0;
    for (int step = 0; step < PLIES_BETWEEN_CLOCKS; step++) {
        if (state->phase != RD_PHASE_PLAY) {
            TRY(prepare(self, state, err));
            continue;
        }
        const rd_seat seat = state->to_move;
        const size_t count = rd_game_actions(game, seat, self->actions, self->capacity);
        const rd_action action = self->actions[rd_rng_below(&self->rng, (uint32_t)count)];
        TRY(rd_game_play(game, seat, action, NULL, err));
        plies++;
    }
    self->plies += plies;
    return RD_OK;
}

static rd_status read_seconds(invocation *call, double *out) {
    const char *text = argument_text(call, "seconds");
    char *end = NULL;
    *out = text ? strtod(text, &end) : USUAL_SECONDS;
    if (text && (*end != '\0' || !(*out > 0 && *out <= MOST_SECONDS))) {
        return usage_error(call,
                           "--seconds takes a number above 0, up to %d, not \"" SPAN_FORMAT "\"",
                           MOST_SECONDS, SPAN_ARGS(span_of(text)));
    }
    return RD_OK;
}

static rd_status report(invocation *call, const bench *self, double used) {
    const char *name = rd_rules_describe(call->rules)->name;
    const long long rate = (long long)((double)self->plies / used);
    if (call->json) {
        return print_json(json_pack("{s:I, s:o, s:I, s:I, s:f}", "plies_per_second",
                                    (json_int_t)rate, "game", text_json(name), "plies",
                                    (json_int_t)self->plies, "games", (json_int_t)self->games,
                                    "seconds", used),
                          &call->error);
    }
    say("%s: %lld plies a second\n%lld plies and %lld game%s in %.2f s of processor time\n", name,
        rate, self->plies, self->games, plural(self->games), used);
    return RD_OK;
}

static rd_status measure(invocation *call, bench *self, double seconds) {
    progress line = progress_start();
    const clock_t start = clock();
    rd_status status = RD_OK;
    double share = 0;
    while (status == RD_OK && share < 1) {
        status = play_batch(self, &call->error);
        share = (seconds_now() - line.started) / seconds;
        progress_show(&line, share, "");
    }
    const clock_t ticks = clock() - start;
    progress_hide(&line);
    TRY(status);
    return report(call, self, (double)(ticks > 0 ? ticks : 1) / CLOCKS_PER_SEC);
}

static rd_status run(invocation *call) {
    double seconds = 0;
    uint64_t seed = 1;
    TRY(read_seconds(call, &seconds));
    TRY(argument_seed(call, &seed));
    TRY(argument_rules(call, call->words[0]));
    bench self = {.capacity = rd_rules_describe(call->rules)->max_actions};
    rd_rng_seed(&self.rng, seed);
    self.actions = calloc(self.capacity, sizeof *self.actions);
    const bool ready = self.actions && rd_game_new(call->rules, &self.game) == RD_OK;
    const rd_status status = ready ? measure(call, &self, seconds) : error_no_memory(&call->error);
    rd_game_free(self.game);
    free(self.actions);
    return status;
}

const command BENCH_COMMAND = {
    .name = "bench",
    .summary = "measure the engine's speed",
    .usage = "GAME [OPTIONS]",
    .about = "Plays random games through the public API on one thread, listing every legal action\n"
             "at each ply. The rate is per second of processor time, setups included.",
    .examples = "bench stratego --seconds 0.5",
    .flags = (const flag[]){{"seconds", "N", "how long to run (default 2)", false},
                            {"seed", "N", "picks the games (default 1)", false},
                            FLAG_SET,
                            FLAG_JSON,
                            {0}},
    .least_words = 1,
    .most_words = 1,
    .run = run,
};
