#include "jobs/ranks.h"

#include <stdlib.h>

#include "core/error.h"
#include "jobs/crew.h"
#include "jobs/link.h"
#include "jobs/pause.h"

enum {
    TAG_VERDICT,
    TAG_EVEN_REQUEST,
    TAG_ODD_REQUEST,
    TAG_JOB, /* Plus the number of a follower's thread: its next job one way, its result back. */
    FAREWELL = -1,
};

static const uint64_t NO_JOB = UINT64_MAX;

typedef struct {
    uint64_t finished; /* The job whose result follows, or NO_JOB. */
    uint64_t size;
    int32_t thread; /* Or FAREWELL, once all of a follower's have ended. */
    int32_t has_result;
} request;

typedef struct {
    rd_status status;
    rd_error error;
} verdict;

typedef struct {
    int rank, thread;
} asker;

typedef struct {
    queue jobs;
    asker *waiting;
    int waiting_count;
    int followers_left;
    int request_tag;
} leader;

typedef struct {
    const job_list *jobs;
    atomic_int threads;
    int request_tag;
} follower;

/* A follower can be one run ahead of a leader that still waits for another's farewell. */
static int next_request_tag(void) {
    static unsigned runs;
    return runs++ % 2 == 0 ? TAG_EVEN_REQUEST : TAG_ODD_REQUEST;
}

static rd_status pass_on(const verdict *heard, rd_error *err) {
    if (heard->status != RD_OK && err) {
        *err = heard->error;
    }
    return heard->status;
}

static void *allocate_or_abort(size_t size) {
    void *bytes = malloc(size > 0 ? size : 1);
    if (!bytes) {
        link_abort();
    }
    return bytes;
}

static bool hear_request(leader *self) {
    int rank = LINK_ANY_RANK;
    if (!link_has_message(&rank, self->request_tag)) {
        return false;
    }
    request heard;
    link_receive(rank, self->request_tag, &heard, sizeof heard);
    if (heard.thread == FAREWELL) {
        self->followers_left--;
        return true;
    }
    void *result = NULL;
    if (heard.has_result) {
        result = allocate_or_abort(heard.size);
        link_receive(rank, TAG_JOB + heard.thread, result, heard.size);
    }
    if (heard.finished != NO_JOB) {
        queue_deliver(&self->jobs, heard.finished, result);
    } else {
        free(result);
    }
    self->waiting[self->waiting_count++] = (asker){rank, heard.thread};
    return true;
}

static void answer_requests(leader *self) {
    while (self->waiting_count > 0) {
        size_t index = 0;
        const queue_answer answer = queue_take(&self->jobs, false, &index);
        if (answer == QUEUE_NOT_YET) {
            return;
        }
        const asker next = self->waiting[--self->waiting_count];
        const uint64_t job = answer == QUEUE_JOB ? index : NO_JOB;
        link_send(next.rank, TAG_JOB + next.thread, &job, sizeof job);
    }
}

static void serve(leader *self, long *pause) {
    if (hear_request(self)) {
        *pause = 0;
    } else {
        pause_longer(pause);
    }
    answer_requests(self);
}

static void tell_followers(const verdict *told) {
    for (int rank = LINK_LEADER + 1; rank < jobs_process_count(); rank++) {
        link_send(rank, TAG_VERDICT, told, sizeof *told);
    }
}

rd_status ranks_lead(const job_list *jobs, rd_error *err) {
    leader self = {.followers_left = jobs_process_count() - 1, .request_tag = next_request_tag()};
    self.waiting = allocate_or_abort(sizeof(asker) * JOBS_MAX_WORKERS * self.followers_left);
    queue_open(&self.jobs, jobs);
    crew own;
    crew_start(&own, jobs->workers, crew_work_through, &self.jobs);
    if (own.count == 0) {
        link_abort();
    }
    long pause = 0;
    while (!queue_has_ended(&self.jobs)) {
        serve(&self, &pause);
    }
    /* Neither changes once the run has ended. */
    tell_followers(&(verdict){self.jobs.status, self.jobs.error});
    while (self.followers_left > 0) {
        serve(&self, &pause);
    }
    crew_join(&own);
    free(self.waiting);
    return queue_close(&self.jobs, err);
}

static void *work_for_leader(void *argument) {
    follower *self = argument;
    request asked = {.finished = NO_JOB, .thread = self->threads++};
    const int job_tag = TAG_JOB + asked.thread;
    void *result = NULL;
    for (;;) {
        link_send(LINK_LEADER, self->request_tag, &asked, sizeof asked);
        if (result) {
            link_send(LINK_LEADER, job_tag, result, asked.size);
            free(result);
        }
        link_receive(LINK_LEADER, job_tag, &asked.finished, sizeof asked.finished);
        if (asked.finished == NO_JOB) {
            return NULL;
        }
        size_t size = 0;
        result = crew_do_job(self->jobs, asked.finished, &size);
        asked.size = size;
        asked.has_result = result != NULL;
    }
}

rd_status ranks_follow(const job_list *jobs, rd_error *err) {
    follower self = {.jobs = jobs, .request_tag = next_request_tag()};
    crew own;
    crew_start(&own, jobs->workers, work_for_leader, &self);
    verdict heard;
    link_receive(LINK_LEADER, TAG_VERDICT, &heard, sizeof heard);
    if (jobs->ended && heard.status != RD_OK) {
        *jobs->ended = true;
    }
    crew_join(&own);
    const request farewell = {.finished = NO_JOB, .thread = FAREWELL};
    link_send(LINK_LEADER, self.request_tag, &farewell, sizeof farewell);
    return pass_on(&heard, err);
}

rd_status ranks_agree(rd_status own, rd_error *err) {
    verdict first = {.status = own};
    if (own != RD_OK && err) {
        first.error = *err;
    }
    if (!jobs_is_leader()) {
        link_send(LINK_LEADER, TAG_VERDICT, &first, sizeof first);
        link_receive(LINK_LEADER, TAG_VERDICT, &first, sizeof first);
        return pass_on(&first, err);
    }
    for (int rank = LINK_LEADER + 1; rank < jobs_process_count(); rank++) {
        verdict heard;
        link_receive(rank, TAG_VERDICT, &heard, sizeof heard);
        if (first.status == RD_OK && heard.status != RD_OK) {
            first = heard;
            error_append(&first.error, " (on rank %d)", rank);
        }
    }
    tell_followers(&first);
    return pass_on(&first, err);
}
