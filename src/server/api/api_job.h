/* A request whose answer takes thought, and is worked out off the event loop. */
#ifndef SERVER_API_JOB_H
#define SERVER_API_JOB_H

#include "server/api/api.h"

/* The first member of a larger structure, which holds copies of all that `run` needs. */
typedef struct api_job api_job;
struct api_job {
    work item;
    rd_status (*run)(api_job *self, json_t **body, fault *why); /* On another thread. */

    /* On the event loop, exactly once, just before the answer is sent; it frees the structure. */
    void (*release)(api_job *self);

    bool is_brief; /* It needs no bot's thought, so it need not queue behind any. */

    /* May be NULL. On the event loop after `run` has succeeded, in place of sending its body. If it
     * succeeds too, it has seen to it that `reply_to` is answered. */
    rd_status (*answer_itself)(api_job *self, fault *why);

    const table_services *services;
    responder reply_to;
    answer reply;
};

/* Zero it and fill in `run` and `release` first. Clients take turns, so one cannot keep the others
 * waiting. */
void api_job_start(const api_call *call, api_job *job);

#endif
