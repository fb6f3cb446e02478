#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena/arena.h"
#include "cli/arena/report.h"
#include "cli/json.h"
#include "cli/train/session.h"
#include "core/error.h"
#include "display/terminal.h"
#include "jobs/jobs.h"

/* Enough for a short look ahead, and quick. */
enum { MATCH_NODES = 300, NAME_SIZE = PATH_MAX + 32 };

static void ignore_game(void *context, const arena_results *so_far) {
    (void)context, (void)so_far;
}

static rd_status print_outcome(invocation *call, const train_session *run, const arena_plan *plan,
                               const arena_results *results) {
    const bool played = results && results->games > 0;
    if (call->json) {
        return print_json(json_pack("{s:o, s:I, s:f, s:o}", "weights", text_json(run->out), "plies",
                                    (json_int_t)run->progress.plies, "seconds",
                                    run->progress.seconds, "match",
                                    played ? arena_json(plan, results) : json_null()),
                          &call->error);
    }
    if (played) {
        arena_print(plan, results);
    }
    say("Saved %s. Play it as level5@%s, or with serve --weights.\n", run->out, run->out);
    return RD_OK;
}

rd_status train_final_match(invocation *call, const train_session *run) {
    if (run->match_games == 0) {
        return jobs_is_leader() ? print_outcome(call, run, NULL, NULL) : RD_OK;
    }
    char trained[NAME_SIZE];
    char previous[NAME_SIZE];
    const bool from_file = run->from && strcmp(run->from, "none") != 0;
    snprintf(trained, sizeof trained, "trained=level5@%s", run->out);
    snprintf(previous, sizeof previous, "previous=level5%s%s", from_file ? "@" : "",
             from_file ? run->from : "");
    jobs_share(previous, sizeof previous);
    arena_plan plan = {
        .rules = call->rules,
        .format = ARENA_GAUNTLET,
        .bots = {arena_bot_of(trained), arena_bot_of(previous), arena_bot_of("greedy")},
        .bot_count = 3,
        .games = run->match_games,
        .seed = run->plan.seed,
        .setups = SETUPS_OWN,
        .workers = run->plan.workers};
    plan.bots[0].budget.nodes = plan.bots[1].budget.nodes = MATCH_NODES;
    arena_results *results = NULL;
    rd_status status = jobs_agree(arena_results_new(&plan, &results, &call->error), &call->error);
    if (status == RD_OK) {
        const arena_watcher watcher = {.stop = run->stopping, .report = ignore_game};
        status = arena_run(&plan, &watcher, results, &call->error);
    }
    if (status == RD_OK && jobs_is_leader()) {
        status = print_outcome(call, run, &plan, results);
    }
    arena_results_free(results);
    return status;
}
