#include "arena/arena.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "arena/blame.h"
#include "arena/folder.h"
#include "arena/game.h"
#include "jobs/jobs.h"
#include "support/folders.h"

/* The job layer ends a run early only for a failure, so a finished test poses as one. */
static const char DECIDED[] = "decided";

typedef struct {
    const arena_plan *plan;
    const arena_watcher *watcher;
    arena_results *results;
    int lock;
} run;

typedef struct {
    rd_status status;
    rd_error error;
    arena_outcome outcome;
    char record[]; /* Empty unless it is to be saved. */
} game_report;

static rd_status play(const run *self, size_t number, game_report *report, char **text) {
    rd_record *record = NULL;
    if (rd_record_new(self->plan->rules, &record) != RD_OK) {
        return error_no_memory(&report->error);
    }
    const arena_fixture fixture = arena_schedule_game(&self->results->schedule, number);
    rd_status status =
        arena_game_play(self->plan, &fixture, self->watcher->stop, record, &report->error);
    if (status == RD_OK) {
        arena_outcome_of(record, &report->outcome);
        if (self->plan->folder && rd_record_write(record, text) != RD_OK) {
            status = error_no_memory(&report->error);
        }
    }
    rd_record_free(record);
    return status;
}

static void *make_report(const void *context, size_t number, size_t *size) {
    game_report head = {0};
    char *text = NULL;
    head.status = play(context, number, &head, &text);
    const size_t text_size = (text ? strlen(text) : 0) + 1;
    *size = sizeof head + text_size;
    game_report *report = malloc(*size);
    if (report) {
        *report = head;
        memcpy(report->record, text ? text : "", text_size);
    }
    free(text);
    return report;
}

static bool was_played(const void *context, size_t number) {
    const arena_plan *plan = ((const run *)context)->plan;
    return plan->resumes && arena_folder_has(plan, number);
}

static rd_status save(const void *context, size_t number, const void *result, rd_error *err) {
    const arena_plan *plan = ((const run *)context)->plan;
    const game_report *report = result;
    if (report->status != RD_OK || !plan->folder) {
        return RD_OK;
    }
    return arena_folder_save(plan, number, report->record, err);
}

static bool is_decided(const run *self) {
    return self->plan->has_sprt && self->results->open_set_games == 0 &&
           sprt_judge(&self->plan->test, &self->results->bots[0].sets).verdict != SPRT_UNDECIDED;
}

static rd_status count(void *context, size_t number, const void *result, rd_error *err) {
    run *self = context;
    const game_report *report = result;
    arena_outcome saved;
    if (!report) {
        const arena_fixture fixture = arena_schedule_game(&self->results->schedule, number);
        TRY(arena_folder_load(self->plan, &fixture, &saved, err));
        self->results->resumed++;
    } else if (report->status != RD_OK) {
        *err = report->error;
        return report->status;
    }
    arena_results_add(self->results, self->plan->rules, report ? &report->outcome : &saved);
    self->watcher->report(self->watcher->context, self->results);
    return is_decided(self) ? error_syntax(err, DECIDED, "the test has its answer") : RD_OK;
}

static rd_status check_process(const arena_plan *plan, const char *description, bool same_plan,
                               rd_error *err) {
    if (!description) {
        return error_no_memory(err);
    }
    if (!same_plan) {
        return error_syntax(err, "another-run", "the options or the rules are not the leader's");
    }
    TRY(arena_plan_check_bots(plan, err));
    const char *transcripts = plan->transcripts;
    return transcripts ? arena_blame(transcripts, folder_make(transcripts, err), err) : RD_OK;
}

static rd_status prepare(run *self, const char *description, rd_error *err) {
    const uint32_t own = description ? arena_checksum(description, strlen(description)) : 0;
    uint32_t leaders = own;
    jobs_share(&leaders, sizeof leaders);
    TRY(jobs_agree(check_process(self->plan, description, own == leaders, err), err));
    const bool saves = jobs_is_leader() && self->plan->folder;
    return jobs_agree(saves ? arena_folder_open(self->plan, description, &self->lock, err) : RD_OK,
                      err);
}

static rd_status play_all(run *self, rd_error *err) {
    const job_list jobs = {
        .count = self->results->schedule.games,
        .workers = self->plan->workers,
        .context = self,
        .make = make_report,
        .is_done = was_played,
        .keep = save,
        .collect = count,
        .ended = self->watcher->stop,
    };
    rd_error cause = {0};
    const rd_status status = jobs_run(&jobs, &cause);
    arena_results_close(self->results);
    self->results->stopped = strcmp(cause.code, PLAYER_STOPPED) == 0;
    if (status == RD_OK || self->results->stopped || strcmp(cause.code, DECIDED) == 0) {
        return RD_OK;
    }
    error_write(err, cause.code, "%s", cause.message);
    return status;
}

rd_status arena_run(const arena_plan *plan, const arena_watcher *watcher, arena_results *results,
                    rd_error *err) {
    run self = {.plan = plan, .watcher = watcher, .results = results, .lock = -1};
    char *description = NULL;
    (void)arena_plan_describe(plan, &description, err); /* A failure is agreed on with the rest. */
    rd_status status = prepare(&self, description, err);
    free(description);
    if (status == RD_OK) {
        status = play_all(&self, err);
    }
    if (self.lock >= 0) {
        close(self.lock);
    }
    return status;
}
