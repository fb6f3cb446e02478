/* The leader's side of a run: hands out numbers, and puts the results back in order. */
#ifndef JOBS_QUEUE_H
#define JOBS_QUEUE_H

#include <pthread.h>

#include "jobs/jobs.h"

typedef struct {
    void *result;
    bool done;
} queue_slot;

typedef struct {
    const job_list *jobs;
    queue_slot *slots; /* A ring. */
    size_t window;     /* Its size: how far the workers may run ahead of a slow job. */
    size_t started, collected;
    bool collecting;
    rd_status status;
    rd_error error;
    pthread_mutex_t lock;
    pthread_cond_t advanced;
} queue;

/* A failure to open shows as a run that has already failed. Closing gives the run's status. */
void queue_open(queue *self, const job_list *jobs);
rd_status queue_close(queue *self, rd_error *err);

typedef enum { QUEUE_JOB, QUEUE_NOT_YET, QUEUE_NO_MORE } queue_answer;

queue_answer queue_take(queue *self, bool wait, size_t *index);

/* Takes over the result. NULL means that there was no memory for it. */
void queue_deliver(queue *self, size_t index, void *result);

/* Whether everything has been collected, or the run has failed. */
bool queue_has_ended(queue *self);

#endif
