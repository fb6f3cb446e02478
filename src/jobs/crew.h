/* The threads that do one process's jobs. */
#ifndef JOBS_CREW_H
#define JOBS_CREW_H

#include "jobs/queue.h"

typedef struct {
    pthread_t threads[JOBS_MAX_WORKERS];
    int count;
} crew;

/* Starts as many of the threads as the system allows. */
void crew_start(crew *self, int wanted, void *(*task)(void *), void *argument);
void crew_join(crew *self);

/* Does one job. The caller frees the result, which is NULL if there was no memory. */
void *crew_do_job(const job_list *jobs, size_t index, size_t *size);

/* A task that does the jobs of a queue until there are no more. */
void *crew_work_through(void *jobs_queue);

#endif
