#include "jobs/jobs.h"

#include <pthread.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/error.h"

enum {
    WINDOW = 4096, /* How far the workers may run ahead of a slow job. */
    STACK_BYTES = 8 * 1024 * 1024,
};

typedef struct {
    const job_list *jobs;
    char *results; /* A ring of WINDOW. */
    bool done[WINDOW];
    size_t started, collected;
    rd_status status;
    rd_error *err;
    pthread_mutex_t lock;
    pthread_cond_t advanced;
} run;

static void *result_of(const run *self, size_t index) {
    return self->results + (index % WINDOW * self->jobs->result_size);
}

static void collect_ready(run *self) {
    while (self->status == RD_OK && self->done[self->collected % WINDOW]) {
        const size_t index = self->collected++;
        self->done[index % WINDOW] = false;
        self->status =
            self->jobs->collect(self->jobs->context, index, result_of(self, index), self->err);
    }
    pthread_cond_broadcast(&self->advanced);
}

static void *worker(void *argument) {
    run *self = argument;
    pthread_mutex_lock(&self->lock);
    while (self->status == RD_OK && self->started < self->jobs->count) {
        if (self->started - self->collected == WINDOW) {
            pthread_cond_wait(&self->advanced, &self->lock);
            continue;
        }
        const size_t index = self->started++;
        pthread_mutex_unlock(&self->lock);
        memset(result_of(self, index), 0, self->jobs->result_size);
        self->jobs->work(self->jobs->context, index, result_of(self, index));
        pthread_mutex_lock(&self->lock);
        self->done[index % WINDOW] = true;
        collect_ready(self);
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

/* The caller is a worker too, so threads that the system refuses only slow the run. */
static int start_helpers(run *self, pthread_t threads[JOBS_MAX_WORKERS]) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    int helpers = 0;
    while (helpers + 1 < self->jobs->workers && helpers + 1 < JOBS_MAX_WORKERS &&
           (size_t)helpers + 1 < self->jobs->count &&
           pthread_create(&threads[helpers], &attributes, worker, self) == 0) {
        helpers++;
    }
    pthread_attr_destroy(&attributes);
    return helpers;
}

rd_status jobs_run(const job_list *jobs, rd_error *err) {
    run self = {
        .jobs = jobs,
        .results = calloc(WINDOW, jobs->result_size),
        .err = err,
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .advanced = PTHREAD_COND_INITIALIZER,
    };
    if (!self.results) {
        return error_no_memory(err);
    }
    pthread_t threads[JOBS_MAX_WORKERS];
    const int helpers = start_helpers(&self, threads);
    worker(&self);
    for (int index = 0; index < helpers; index++) {
        pthread_join(threads[index], NULL);
    }
    free(self.results);
    return self.status;
}

static long processors(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return CPU_COUNT(&allowed);
    }
#endif
    return sysconf(_SC_NPROCESSORS_ONLN);
}

int jobs_default_workers(void) {
    const long count = processors();
    if (count < 1) {
        return 1;
    }
    return count < JOBS_MAX_WORKERS ? (int)count : JOBS_MAX_WORKERS;
}
