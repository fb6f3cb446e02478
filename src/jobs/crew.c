#include "jobs/crew.h"

#include <stdlib.h>

enum { STACK_BYTES = 8 * 1024 * 1024 };

void crew_start(crew *self, int wanted, void *(*task)(void *), void *argument) {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    self->count = 0;
    while (self->count < wanted && self->count < JOBS_MAX_WORKERS &&
           pthread_create(&self->threads[self->count], &attributes, task, argument) == 0) {
        self->count++;
    }
    pthread_attr_destroy(&attributes);
}

void crew_join(crew *self) {
    for (int index = 0; index < self->count; index++) {
        pthread_join(self->threads[index], NULL);
    }
}

void *crew_do_job(const job_list *jobs, size_t index, size_t *size) {
    if (jobs->make) {
        return jobs->make(jobs->context, index, size);
    }
    *size = jobs->result_size;
    void *result = calloc(1, *size > 0 ? *size : 1);
    if (result) {
        jobs->work(jobs->context, index, result);
    }
    return result;
}

void *crew_work_through(void *jobs_queue) {
    queue *self = jobs_queue;
    size_t index = 0;
    while (queue_take(self, true, &index) == QUEUE_JOB) {
        size_t size = 0;
        queue_deliver(self, index, crew_do_job(self->jobs, index, &size));
    }
    return NULL;
}
