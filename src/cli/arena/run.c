#include "cli/arena/run.h"

#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>

#include "arena/arena.h"
#include "arena/book.h"
#include "cli/arena/report.h"
#include "cli/arguments.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "jobs/jobs.h"

typedef struct {
    arena_plan plan;
    arena_results *results;
    progress line;
    int games_a_line; /* For --progress; 0 without it. */
    int resumed_seen;
} session;

static atomic_bool stopping;
static atomic_int caught_signal;

static void note_signal(int number) {
    caught_signal = number;
    stopping = true;
}

/* Each handler serves once, so a second Ctrl-C does not wait for a bot that is still thinking. */
static void catch_signals(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = note_signal,
                                     .sa_flags = SA_RESTART | SA_RESETHAND};
    for (size_t index = 0; index < COUNT_OF(SIGNALS); index++) {
        struct sigaction before;
        if (sigaction(SIGNALS[index], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(SIGNALS[index], &action, NULL);
        }
    }
}

/* Of what this run has to play. A test's share is how far it has come toward a bound. */
static double share_done(const arena_plan *plan, const arena_results *results) {
    const double share = (double)(results->games - results->resumed) /
                         (double)(results->schedule.games - results->resumed);
    if (!plan->has_sprt) {
        return share;
    }
    const sprt_state test = sprt_judge(&plan->test, &results->bots[0].sets);
    return fmax(share, test.llr / (test.llr > 0 ? test.upper : test.lower));
}

static void show_progress(void *context, const arena_results *so_far) {
    session *self = context;
    if (self->resumed_seen < so_far->resumed) {
        self->resumed_seen = so_far->resumed;
        return;
    }
    char note[2 * RD_MESSAGE_SIZE];
    if (self->games_a_line > 0 && so_far->games % self->games_a_line == 0) {
        arena_summarise(&self->plan, so_far, note, sizeof note);
        fprintf(stderr, "%d games: %s\n", so_far->games, note);
    } else if (self->games_a_line == 0 && progress_is_due(&self->line)) {
        arena_summarise(&self->plan, so_far, note, sizeof note);
        progress_show(&self->line, share_done(&self->plan, so_far), note);
    }
}

static rd_status read_plan(invocation *call, session *self) {
    TRY(argument_int(call, "progress", 1, INT_MAX, &self->games_a_line));
    TRY(arena_read_options(call, &self->plan));
    TRY(arena_results_new(&self->plan, &self->results, &call->error));
    if (self->plan.setups == SETUPS_SUPPLIED && jobs_is_leader()) {
        return setup_book_read(argument_text(call, "setups"), self->plan.rules, &self->plan.book,
                               &call->error);
    }
    return RD_OK;
}

static rd_status play(invocation *call, session *self) {
    TRY(jobs_agree(read_plan(call, self), &call->error));
    TRY(setup_book_share(&self->plan.book, &call->error));
    self->line = progress_start();
    catch_signals();
    const arena_watcher watcher = {.stop = &stopping, .report = show_progress, .context = self};
    const rd_status status = arena_run(&self->plan, &watcher, self->results, &call->error);
    progress_hide(&self->line);
    return status;
}

static rd_status report(invocation *call, const session *self) {
    const arena_plan *plan = &self->plan;
    const arena_results *results = self->results;
    if (results->games > 0 && call->json) {
        TRY(print_json(arena_json(plan, results), &call->error));
    } else if (results->games > 0) {
        if (jobs_process_count() > 1) {
            /* mpirun poses as a terminal, even when its own output goes to a file. */
            setenv("NO_COLOR", "1", 0);
        }
        arena_print(plan, results);
    }
    fflush(stdout);
    if (!results->stopped) {
        return RD_OK;
    }
    fprintf(stderr, "redoubt: stopped after %d of %zu games%s\n", results->games,
            results->schedule.games, plan->folder ? "; add --resume to go on" : "");
    call->error_reported = true;
    return RD_ERR_SYNTAX;
}

rd_status arena_command(invocation *call, arena_format format) {
    TRY(jobs_join(&call->error));
    session self = {.plan = {.format = format}};
    rd_status status = play(call, &self);
    if (!jobs_is_leader()) {
        status = RD_OK;
    } else if (status == RD_OK) {
        status = report(call, &self);
    }
    arena_results_free(self.results);
    free(self.plan.book.setups);
    jobs_leave();
    if (caught_signal) {
        raise(caught_signal); /* This tells a shell or a script that the run was cut short. */
    }
    return status;
}
