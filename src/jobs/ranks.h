/* A run spread over processes. Each thread of a follower asks the leader for a number, does that
 * job, and sends the result with its next request, so fast machines do more. */
#ifndef JOBS_RANKS_H
#define JOBS_RANKS_H

#include "jobs/jobs.h"

rd_status ranks_lead(const job_list *jobs, rd_error *err);
rd_status ranks_follow(const job_list *jobs, rd_error *err);

rd_status ranks_agree(rd_status own, rd_error *err);

#endif
