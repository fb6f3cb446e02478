#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bot/shipped.h"
#include "cli/arguments.h"
#include "cli/train/session.h"
#include "core/error.h"
#include "jobs/jobs.h"
#include "support/files.h"
#include "train/checkpoint.h"

enum {
    USUAL_SECONDS = 600,
    MOST_SECONDS = 366 * 24 * 3600,
    USUAL_MATCH_GAMES = 200,
    MOST_MATCH_GAMES = 1000000,
    USUAL_RATE = 3000,
    MOST_RATE = 20000,
    IMITATION_PERCENT = 8,
    WHOLE_PERCENT = 100,
};

static const float RATE_UNIT = 1e-6F;

static rd_status read_length(invocation *call, train_session *run) {
    TRY(argument_int(call, "seconds", 1, MOST_SECONDS, &run->seconds));
    TRY(argument_int(call, "plies", 1, INT_MAX, &run->plies));
    if (run->seconds && run->plies) {
        return error_syntax(&call->error, "usage", "give --seconds or --plies, not both");
    }
    run->seconds = run->seconds || run->plies ? run->seconds : USUAL_SECONDS;
    return RD_OK;
}

static rd_status name_files(invocation *call, train_session *run) {
    const char *out = argument_text(call, "out");
    const char *game = rd_rules_describe(call->rules)->name;
    snprintf(run->out, sizeof run->out, "%s%s", out ? out : game, out ? "" : ".weights");
    const int length = snprintf(run->checkpoint, sizeof run->checkpoint, "%s.checkpoint", run->out);
    if (length >= (int)sizeof run->checkpoint) {
        return error_syntax(&call->error, "usage", "the path after --out is too long");
    }
    return RD_OK;
}

static rd_status read_options(invocation *call, train_session *run) {
    int rate = USUAL_RATE;
    run->plan = (training_plan){.rules = call->rules, .games = &run->games, .seed = 1};
    run->match_games = USUAL_MATCH_GAMES;
    run->from = argument_text(call, "from");
    run->imitation_percent = run->from && strcmp(run->from, "none") == 0 ? IMITATION_PERCENT : 0;
    TRY(read_length(call, run));
    TRY(argument_seed(call, &run->plan.seed));
    TRY(argument_workers(call, &run->plan.workers));
    TRY(argument_int(call, "rate", 1, MOST_RATE, &rate));
    TRY(argument_int(call, "imitate", 0, WHOLE_PERCENT, &run->imitation_percent));
    TRY(argument_int(call, "games", 0, MOST_MATCH_GAMES, &run->match_games));
    run->plan.rate = RATE_UNIT * (float)rate;
    const char *folder = argument_text(call, "learn-from");
    if (folder) {
        TRY(blame_file(call, folder, folder_list(folder, true, &run->games, &call->error)));
    }
    return name_files(call, run);
}

static rd_status find_first_weights(invocation *call, train_session *run) {
    if (!run->from) {
        TRY(shipped_weights(call->rules, run->nets, &run->pupil, &call->error));
    } else if (strcmp(run->from, "none") != 0) {
        TRY(blame_file(call, run->from,
                       weights_open(run->from, run->nets, &run->pupil, &call->error)));
    }
    const char *game = rd_rules_describe(call->rules)->name;
    rd_rng rng;
    rd_rng_seed(&rng, run->plan.seed);
    run->pupil = run->pupil ? run->pupil : weights_new(run->nets, game, &rng);
    if (!run->pupil) {
        return error_no_memory(&call->error);
    }
    snprintf(run->pupil->game, sizeof run->pupil->game, "%s", game);
    return RD_OK;
}

static rd_status resume(invocation *call, train_session *run) {
    TRY(checkpoint_open(run->checkpoint, run->nets, &run->progress, &run->pupil, &run->founder,
                        &call->error));
    if (strncmp(run->pupil->game, rd_rules_describe(call->rules)->name,
                sizeof run->pupil->game - 1) != 0) {
        return error_syntax(&call->error, "checkpoint", "this checkpoint is of a run on %s",
                            run->pupil->game);
    }
    return RD_OK;
}

/* Hours of training must not be lost at the end, nor somebody's other file. */
static rd_status check_files(invocation *call, const train_session *run) {
    if (file_exists(run->checkpoint) && !argument_text(call, "resume")) {
        return blame_file(call, run->checkpoint,
                          error_syntax(&call->error, "exists",
                                       "an unfinished run left this; add --resume to go on with "
                                       "it, or remove it"));
    }
    if (!file_exists(run->out)) {
        return RD_OK;
    }
    weights *earlier = NULL;
    const rd_status status = weights_open(run->out, run->nets, &earlier, &call->error);
    net_free(earlier);
    return blame_file(call, run->out, status);
}

rd_status train_prepare(invocation *call, train_session *run) {
    TRY(argument_rules(call, call->words[0]));
    const syllabus *subject = syllabus_for(call->rules);
    if (!subject) {
        return error_syntax(&call->error, "untrainable", "the bots of %s cannot be trained",
                            rd_rules_describe(call->rules)->name);
    }
    run->nets = subject->nets;
    TRY(read_options(call, run));

    /* The others are sent the leader's weights. */
    if (!jobs_is_leader()) {
        run->from = "none";
        return find_first_weights(call, run);
    }
    TRY(check_files(call, run));
    if (argument_text(call, "resume")) {
        return blame_file(call, run->checkpoint, resume(call, run));
    }
    return find_first_weights(call, run);
}
