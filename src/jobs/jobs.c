#include "jobs/jobs.h"

#include <limits.h>
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "core/text.h"
#include "jobs/crew.h"
#include "jobs/link.h"
#include "jobs/ranks.h"

/* MPI itself is one for each process. */
static int own_rank = LINK_LEADER;
static int process_count = 1;

/* The caller is a worker too, so threads that the system refuses only slow the run. */
static rd_status run_alone(const job_list *jobs, rd_error *err) {
    queue waiting;
    queue_open(&waiting, jobs);
    const int workers = (size_t)jobs->workers < jobs->count ? jobs->workers : (int)jobs->count;
    crew helpers;
    crew_start(&helpers, workers - 1, crew_work_through, &waiting);
    crew_work_through(&waiting);
    crew_join(&helpers);
    return queue_close(&waiting, err);
}

rd_status jobs_run(const job_list *jobs, rd_error *err) {
    if (process_count > 1) {
        return jobs_is_leader() ? ranks_lead(jobs, err) : ranks_follow(jobs, err);
    }
    return run_alone(jobs, err);
}

static int count_from_mpirun(const char *variable) {
    const char *text = getenv(variable);
    int count = 1;
    return text && span_to_int(span_of(text), 1, INT_MAX, &count) ? count : 1;
}

int jobs_default_workers(void) {
    long count = sysconf(_SC_NPROCESSORS_ONLN) / count_from_mpirun("OMPI_COMM_WORLD_LOCAL_SIZE");
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0 && CPU_COUNT(&allowed) < count) {
        count = CPU_COUNT(&allowed);
    }
#endif
    if (count < 1) {
        return 1;
    }
    return count < JOBS_MAX_WORKERS ? (int)count : JOBS_MAX_WORKERS;
}

rd_status jobs_join(rd_error *err) {
    if (count_from_mpirun("OMPI_COMM_WORLD_SIZE") == 1) {
        return RD_OK;
    }
    return link_open(&own_rank, &process_count, err);
}

bool jobs_is_leader(void) {
    return own_rank == LINK_LEADER;
}

int jobs_process_count(void) {
    return process_count;
}

void jobs_leave(void) {
    if (process_count > 1) {
        link_close();
    }
}

void jobs_share(void *bytes, size_t size) {
    if (process_count > 1) {
        link_broadcast(bytes, size);
    }
}

rd_status jobs_agree(rd_status own, rd_error *err) {
    return process_count > 1 ? ranks_agree(own, err) : own;
}
