#include <math.h>
#include <stdio.h>

#include "cli/arguments.h"
#include "cli/progress.h"
#include "cli/train/session.h"
#include "core/error.h"
#include "jobs/jobs.h"
#include "support/clock.h"
#include "train/checkpoint.h"

static const double CHECKPOINT_SECONDS = 30, PERCENT = 100, MILLION = 1e6;

static double per(double sum, double count) {
    return count > 0 ? sum / count : 0;
}

static void report(const train_session *run, const tally *lately, double seconds) {
    fprintf(stderr,
            "%3.0f%%  %.1f M plies, %.0f a second; %.0f plies a game, %.0f%% drawn; entropy %.2f; "
            "%.2f bits a hidden rank\n",
            PERCENT * run->progress.share, (double)run->progress.plies / MILLION,
            per(lately->plies, seconds), per(lately->plies, lately->games),
            PERCENT * per(lately->draws, lately->games), per(lately->entropy, lately->decisions),
            per(lately->guess_bits, lately->guesses));
}

static rd_status save_checkpoint(invocation *call, const train_session *run) {
    if (!jobs_is_leader()) {
        return RD_OK;
    }
    return blame_file(
        call, run->checkpoint,
        checkpoint_save(run->checkpoint, run->nets, run->coach, &run->progress, &call->error));
}

/* What the leader decides before each round. */
typedef struct {
    bool goes_on, imitates, saves;
} verdict;

static verdict decide(train_session *run, double seconds_unsaved) {
    training_progress *done = &run->progress;
    const double share =
        run->plies ? (double)done->plies / run->plies : done->seconds / run->seconds;
    done->share = fmin(share, 1);
    verdict next = {.goes_on = share < 1 && !atomic_load(run->stopping),
                    .imitates = PERCENT * share < run->imitation_percent,
                    .saves = seconds_unsaved >= CHECKPOINT_SECONDS};
    jobs_share(&next, sizeof next);
    return next;
}

rd_status train_rounds(invocation *call, train_session *run) {
    TRY(jobs_agree(save_checkpoint(call, run), &call->error));
    progress line = progress_start();
    tally lately = {0};
    double saved_at = run->progress.seconds;
    const double origin = clock_now_seconds() - run->progress.seconds;
    for (verdict next = decide(run, 0); next.goes_on;
         next = decide(run, run->progress.seconds - saved_at)) {
        TRY(trainer_round(run->coach, &run->progress, next.imitates, &lately, &call->error));
        run->progress.seconds = clock_now_seconds() - origin;
        if (next.saves) {
            progress_hide(&line);
            TRY(jobs_agree(save_checkpoint(call, run), &call->error));
        }
        if (next.saves && jobs_is_leader()) {
            report(run, &lately, run->progress.seconds - saved_at);
            saved_at = run->progress.seconds;
            lately = (tally){0};
        }
        if (jobs_is_leader()) {
            progress_show(&line, run->progress.share, "training");
        }
    }
    progress_hide(&line);
    if (lately.plies > 0) {
        report(run, &lately, run->progress.seconds - saved_at);
    }
    return jobs_agree(save_checkpoint(call, run), &call->error);
}
