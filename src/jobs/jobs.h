/* Runs numbered jobs on threads, and under mpirun on many machines, and collects their results in
 * order, so that nothing downstream depends on the number of workers.
 *
 * After jobs_join, every process must call jobs_run, jobs_share, jobs_agree and jobs_leave in the
 * same order, from one thread. A process that never joins is its own leader. */
#ifndef JOBS_JOBS_H
#define JOBS_JOBS_H

#include <stdatomic.h>

#include "redoubt/base.h"

enum { JOBS_MAX_WORKERS = 256 };

typedef struct {
    size_t count;       /* Only the leader's counts. */
    int workers;        /* Threads in this process. */
    size_t result_size; /* A result is plain bytes, owning nothing; it starts as zeroes. */
    void *context;

    /* Called in any process, on any thread, several at once. */
    void (*work)(const void *context, size_t index, void *result);

    /* Called in the leader for index 0, 1, 2..., one call at a time. A failure ends the run. */
    rd_status (*collect)(void *context, size_t index, const void *result, rd_error *err);

    /* The rest may be NULL. */

    /* In place of `work`, for results that differ in size: gives one from malloc, or NULL. */
    void *(*make)(const void *context, size_t index, size_t *size);

    /* Asked in the leader. A job done by an earlier run is collected with NULL for its result. */
    bool (*is_done)(const void *context, size_t index);

    /* Called in the leader as soon as a result exists: in any order, several at once. */
    rd_status (*keep)(const void *context, size_t index, const void *result, rd_error *err);

    /* Set, in every process, once no more results are wanted, so that long jobs can give up. */
    atomic_bool *ended;
} job_list;

/* Every process gets the leader's status and error. */
rd_status jobs_run(const job_list *jobs, rd_error *err);

/* The processors that this process may use, less those of other ranks on its machine. */
int jobs_default_workers(void);

/* Joins the other processes if mpirun started this one, and otherwise costs nothing. Fails under
 * mpirun if Open MPI cannot be used. Once only. */
rd_status jobs_join(rd_error *err);

/* Waits for the others. mpirun stops them all if one then exits with a failure, so leave it to the
 * leader to report one. */
void jobs_leave(void);

/* Only the leader should print or write files. */
bool jobs_is_leader(void);
int jobs_process_count(void);

/* Overwrites the bytes in every process with the leader's. The size is the same in all. */
void jobs_share(void *bytes, size_t size);

/* For a step that may fail in some processes only: all get the first failure, if there is one. */
rd_status jobs_agree(rd_status own, rd_error *err);

#endif
