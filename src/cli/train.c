#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/arguments.h"
#include "cli/train/session.h"
#include "core/error.h"
#include "jobs/jobs.h"
#include "train/checkpoint.h"

static atomic_bool stopping;

static void note_signal(int number) {
    atomic_store(&stopping, true);
    signal(number, SIG_DFL);
}

static rd_status start(invocation *call, train_session *run) {
    TRY(trainer_new(&run->plan, run->pupil, run->founder ? run->founder : run->pupil, &run->coach,
                    &call->error));
    const char *folder = argument_text(call, "learn-from");
    const size_t usable = trainer_people_games(run->coach);
    if (folder && jobs_is_leader() && usable > 0) {
        fprintf(stderr, "Learning from %zu of the %zu files in %s too.\n", usable, run->games.count,
                folder);
    }
    const rd_status status = folder && usable == 0
                                 ? error_syntax(&call->error, "no-games",
                                                "there is no finished game of %s to learn from",
                                                rd_rules_describe(call->rules)->name)
                                 : RD_OK;
    return jobs_agree(blame_file(call, folder, status), &call->error);
}

static rd_status save(invocation *call, const train_session *run) {
    if (!jobs_is_leader()) {
        return RD_OK;
    }
    if (run->progress.share < 1) {
        return blame_file(call, run->checkpoint,
                          error_syntax(&call->error, "stopped",
                                       "the run was stopped here; add --resume to go on"));
    }
    TRY(blame_file(call, run->out,
                   weights_save(run->out, run->nets, trainer_pupil(run->coach), &call->error)));
    remove(run->checkpoint);
    return RD_OK;
}

static rd_status train(invocation *call, train_session *run) {
    TRY(jobs_agree(train_prepare(call, run), &call->error));
    if (argument_text(call, "examine")) {
        return jobs_is_leader() ? train_examine(call, run) : RD_OK;
    }
    TRY(start(call, run));
    signal(SIGINT, note_signal);
    signal(SIGTERM, note_signal);
    TRY(train_rounds(call, run));
    TRY(jobs_agree(save(call, run), &call->error));
    return train_final_match(call, run);
}

static rd_status run(invocation *call) {
    TRY(jobs_join(&call->error));
    train_session session = {.stopping = &stopping};
    const rd_status status = train(call, &session);
    const bool leads = jobs_is_leader();
    trainer_free(session.coach);
    net_free(session.pupil);
    net_free(session.founder);
    path_list_free(&session.games);
    jobs_leave();
    return leads ? status : RD_OK;
}

const command TRAIN_COMMAND = {
    .name = "train",
    .summary = "teach a bot a game, by self-play",
    .usage = "GAME [OPTIONS]",
    .about =
        "Trains the nets of the levels on a built-in game or a variant file, against a pool of\n"
        "styles, on every processor and under mpirun on every rank. It saves a checkpoint\n"
        "twice a minute, and ends with a match against the weights it started from and\n"
        "against greedy.",
    .examples = "train tiny --plies 5000 --games 2 --out tiny.weights\n"
                "match tiny level4@tiny.weights greedy --games 2",
    .flags =
        (const flag[]){
            {"out", "FILE", "where to save the weights (default GAME.weights)", false},
            {"seconds", "N", "how long to train (default 600)", false},
            {"plies", "N", "the same as a count, which is repeatable", false},
            {"from", "FILE", "weights to start from, or none (default: the nearest shipped)",
             false},
            {"resume", NULL, "go on from the checkpoint of an unfinished run", false},
            {"learn-from", "DIR", "people's games, in any format, to learn from as well", false},
            {"imitate", "PERCENT", "how much of the run copies those (default 8 from none)", false},
            {"examine", NULL, "train nothing; test the beliefs on those held out", false},
            {"rate", "N", "the first learning rate, in millionths (default 3000)", false},
            {"games", "N", "of the final match, against each (default 200; 0 for none)", false},
            {"seed", "N", "picks the games (default 1)", false},
            FLAG_JOBS,
            FLAG_SET,
            FLAG_JSON,
            {0}},
    .least_words = 1,
    .most_words = 1,
    .run = run,
};
