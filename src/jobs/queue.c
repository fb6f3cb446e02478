#include "jobs/queue.h"

#include <stdlib.h>

#include "core/error.h"

enum {
    WIDEST_WINDOW = 4096,
    WAITING_BYTES = 256 * 1024 * 1024, /* Of results that wait for an earlier one. */
    JOBS_AHEAD_A_WORKER = 4,
};

static size_t window_for(const job_list *jobs) {
    size_t window = WIDEST_WINDOW;
    if (jobs->result_size > WAITING_BYTES / WIDEST_WINDOW) {
        window = WAITING_BYTES / jobs->result_size;
    }
    const size_t least = (size_t)jobs->workers * (size_t)jobs_process_count() * JOBS_AHEAD_A_WORKER;
    window = window > least ? window : least;
    return 1 + (window < jobs->count ? window : jobs->count);
}

void queue_open(queue *self, const job_list *jobs) {
    *self = (queue){.jobs = jobs, .window = window_for(jobs)};
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->advanced, NULL);
    self->slots = calloc(self->window, sizeof *self->slots);
    if (!self->slots) {
        self->status = error_no_memory(&self->error);
    }
}

rd_status queue_close(queue *self, rd_error *err) {
    for (size_t index = self->collected; index < self->started; index++) {
        free(self->slots[index % self->window].result);
    }
    free(self->slots);
    pthread_cond_destroy(&self->advanced);
    pthread_mutex_destroy(&self->lock);
    if (self->status != RD_OK && err) {
        *err = self->error;
    }
    return self->status;
}

static void note_status(queue *self, rd_status status, const rd_error *error) {
    if (status != RD_OK && self->status == RD_OK) {
        self->status = status;
        self->error = *error;
        if (self->jobs->ended) {
            *self->jobs->ended = true;
        }
    }
    pthread_cond_broadcast(&self->advanced);
}

/* Called with the lock, which it lets go while collecting, so that the other workers go on. */
static void collect_ready(queue *self) {
    if (self->collecting) {
        return;
    }
    self->collecting = true;
    while (self->status == RD_OK && self->slots[self->collected % self->window].done) {
        const size_t index = self->collected;
        queue_slot *slot = &self->slots[index % self->window];
        pthread_mutex_unlock(&self->lock);
        rd_error error = {0};
        const rd_status status =
            self->jobs->collect(self->jobs->context, index, slot->result, &error);
        free(slot->result);
        pthread_mutex_lock(&self->lock);
        *slot = (queue_slot){0};
        self->collected++;
        note_status(self, status, &error);
    }
    self->collecting = false;
}

static queue_answer take_locked(queue *self, bool wait, size_t *index) {
    const job_list *jobs = self->jobs;
    while (self->status == RD_OK && self->started < jobs->count) {
        if (self->started - self->collected == self->window) {
            if (!wait) {
                return QUEUE_NOT_YET;
            }
            pthread_cond_wait(&self->advanced, &self->lock);
            continue;
        }
        *index = self->started++;
        if (!jobs->is_done || !jobs->is_done(jobs->context, *index)) {
            return QUEUE_JOB;
        }
        self->slots[*index % self->window].done = true;
        collect_ready(self);
    }
    return QUEUE_NO_MORE;
}

queue_answer queue_take(queue *self, bool wait, size_t *index) {
    pthread_mutex_lock(&self->lock);
    const queue_answer answer = take_locked(self, wait, index);
    pthread_mutex_unlock(&self->lock);
    return answer;
}

void queue_deliver(queue *self, size_t index, void *result) {
    rd_error error = {0};
    rd_status status = RD_OK;
    if (!result) {
        status = error_no_memory(&error);
    } else if (self->jobs->keep) {
        status = self->jobs->keep(self->jobs->context, index, result, &error);
    }
    pthread_mutex_lock(&self->lock);
    self->slots[index % self->window] = (queue_slot){result, true};
    note_status(self, status, &error);
    collect_ready(self);
    pthread_mutex_unlock(&self->lock);
}

bool queue_has_ended(queue *self) {
    pthread_mutex_lock(&self->lock);
    const bool ended = self->status != RD_OK || self->collected == self->jobs->count;
    pthread_mutex_unlock(&self->lock);
    return ended;
}
