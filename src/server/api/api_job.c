#include "server/api/api_job.h"

static void run_job(work *item) {
    api_job *job = (api_job *)item;
    job->reply.status = job->run(job, &job->reply.body, &job->reply.why);
}

static void finish_job(work *item) {
    api_job *job = (api_job *)item;
    answer reply = job->reply;
    const responder reply_to = job->reply_to;
    if (job->services->stopping) {
        reply.status = fault_stopping(&reply.why.cause);
    }
    bool answered = false;
    if (reply.status == RD_OK && job->answer_itself) {
        reply.status = job->answer_itself(job, &reply.why);
        answered = reply.status == RD_OK;
    }
    job->release(job);
    if (!answered) {
        reply_to.send(reply_to.context, &reply);
    }
    json_decref(reply.body);
}

void api_job_start(const api_call *call, api_job *job) {
    const table_services *services = hall_services(call->site->hall);
    job->item = (work){.run = run_job, .finish = finish_job, .owner = call->client};
    job->services = services;
    job->reply_to = http_responder(call->http);
    job->reply = (answer){0};
    work_queue_add(job->is_brief ? services->errands : services->thinkers, &job->item);
}
