/* Runs numbered jobs in parallel and collects their results in order, so that nothing downstream
 * depends on the number of workers. */
#ifndef JOBS_JOBS_H
#define JOBS_JOBS_H

#include "redoubt/base.h"

enum { JOBS_MAX_WORKERS = 256 };

typedef struct {
    size_t count;
    int workers;
    size_t result_size; /* A result is plain bytes, owning nothing; it starts as zeroes. */
    void *context;

    /* Called on any thread, several at once. */
    void (*work)(const void *context, size_t index, void *result);

    /* Called for index 0, 1, 2..., one call at a time. A failure ends the run. */
    rd_status (*collect)(void *context, size_t index, const void *result, rd_error *err);
} job_list;

rd_status jobs_run(const job_list *jobs, rd_error *err);

/* The processors that this process may use. */
int jobs_default_workers(void);

#endif
