#include "server/api/api_job.h"

static void run_job(work *item) {
    api_job *job = (api_job *)item;
    job->reply.status = job->run(job, &job->reply.body, &job->reply.why);
}

static void finish_job(work *item) {
    api_job *job = (api_job *)item;
    answer reply = job->reply;
    const responder reply_to = job->reply_to;
    if (!item->ran) {
        reply.status = fault_stopping(&reply.why.cause);
    }
    job->release(job);
    reply_to.send(reply_to.context, &reply);
    json_decref(reply.body);
}

void api_job_start(const api_call *call, api_job *job) {
    job->item = (work){.run = run_job, .finish = finish_job};
    job->reply_to = http_responder(call->http);
    job->reply = (answer){0};
    work_queue_add(hall_services(call->site->hall)->thinkers, &job->item);
}
