#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "cli/arguments.h"
#include "cli/bench/random_play.h"
#include "cli/bench/search_costs.h"
#include "cli/bench/signature.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "core/engine.h"
#include "display/terminal.h"
#include "support/clock.h"

enum { STEPS_BETWEEN_CLOCKS = 1 << 14, USUAL_SECONDS = 2, MOST_SECONDS = 3600 };
enum { SIGNATURE_TEXT_SIZE = 17 };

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

static rd_status report(invocation *call, const random_play *self, double used) {
    uint64_t hash = 0;
    TRY(signature_of(call->rules, &hash, &call->error));
    char signature[SIGNATURE_TEXT_SIZE];
    (void)snprintf(signature, sizeof signature, "%016" PRIx64, hash);
    const char *name = rd_rules_describe(call->rules)->name;
    const char *cpu = cpu_level_name(call->rules->cpu);
    const long long rate = (long long)((double)self->plies / used);
    if (call->json) {
        return print_json(json_pack("{s:I, s:o, s:I, s:I, s:f, s:s, s:s}", "plies_per_second",
                                    (json_int_t)rate, "game", text_json(name), "plies",
                                    (json_int_t)self->plies, "games", (json_int_t)self->games,
                                    "seconds", used, "cpu", cpu, "signature", signature),
                          &call->error);
    }
    say("%s: %lld plies a second\n%lld plies and %lld game%s in %.2f s of processor time\n", name,
        rate, self->plies, self->games, plural(self->games), used);
    say("Instruction set: %s\nSignature: %s\n", cpu, signature);
    return RD_OK;
}

static rd_status measure(invocation *call, random_play *self, double seconds) {
    progress line = progress_start();
    const clock_t start = clock();
    rd_status status = RD_OK;
    double share = 0;
    while (status == RD_OK && share < 1) {
        status = random_play_run(self, STEPS_BETWEEN_CLOCKS, &call->error);
        share = (clock_now_seconds() - line.started) / seconds;
        progress_show(&line, share, "");
    }
    const clock_t ticks = clock() - start;
    progress_hide(&line);
    TRY(status);
    return report(call, self, (double)(ticks > 0 ? ticks : 1) / CLOCKS_PER_SEC);
}

static rd_status measure_search(invocation *call, uint64_t seed, double seconds) {
    search_costs costs;
    TRY(search_costs_measure(call->rules, seed, seconds, &costs, &call->error));
    const char *name = rd_rules_describe(call->rules)->name;
    const double *cost = costs.microseconds;
    if (call->json) {
        return print_json(json_pack("{s:o, s:{s:f, s:f, s:f, s:f}}", "game", text_json(name),
                                    "microseconds", "copy", cost[COST_COPY], "view",
                                    cost[COST_VIEW], "sampler", cost[COST_SAMPLER], "draw",
                                    cost[COST_DRAW]),
                          &call->error);
    }
    say("%s, halfway through random games, in microseconds:\n", name);
    say("%9.2f  to copy a game\n%9.2f  to make a view\n", cost[COST_COPY], cost[COST_VIEW]);
    say("%9.2f  to make a view and a sampler\n", cost[COST_SAMPLER]);
    say("%9.2f  to draw a game from it\n", cost[COST_DRAW]);
    return RD_OK;
}

static rd_status run(invocation *call) {
    double seconds = 0;
    uint64_t seed = 1;
    TRY(read_seconds(call, &seconds));
    TRY(argument_seed(call, &seed));
    TRY(argument_rules(call, call->words[0]));
    if (argument_text(call, "search")) {
        return measure_search(call, seed, seconds);
    }
    random_play self;
    rd_status status = random_play_open(&self, call->rules, seed, &call->error);
    if (status == RD_OK) {
        status = measure(call, &self, seconds);
    }
    random_play_close(&self);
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
                            {"search", NULL, "time copies, views and samplers instead", false},
                            FLAG_SET,
                            FLAG_JSON,
                            {0}},
    .least_words = 1,
    .most_words = 1,
    .run = run,
};
