/* Slow work done on other threads, whose results come back to the event loop. */
#ifndef SERVER_WORK_QUEUE_H
#define SERVER_WORK_QUEUE_H

#include <stdbool.h>
#include <stdint.h>

#include <event2/event.h>

/* The first member of a larger structure. */
typedef struct work work;
struct work {
    work *next;
    void (*run)(work *self);    /* On a thread. Unused in a queue that works in batches. */
    void (*finish)(work *self); /* On the event loop, exactly once. It frees the structure. */
    bool ran;                   /* False in `finish` if the queue closed first. */
    uint64_t owner; /* Owners take turns, so a long line of one's work holds up no other's. */
};

typedef struct work_queue work_queue;

typedef enum {
    WORK_IN_FOREGROUND,
    WORK_IN_BACKGROUND, /* Its threads get less of a busy processor than the event loop does. */
    WORK_IN_SPARE_TIME, /* Less again, for long work that nobody at a table is waiting for. */
} work_priority;

/* The event base must have been made after evthread_use_pthreads. */
work_queue *work_queue_new(struct event_base *base, int threads, work_priority priority);

/* One thread, which takes all the waiting work at once, as a list in the order it was added. Its
 * work must have no owner. */
work_queue *work_queue_new_batched(struct event_base *base, void (*run)(void *context, work *first),
                                   void *context);

void work_queue_add(work_queue *queue, work *item);

/* How much of an owner's work is waiting or running. */
int work_queue_load(work_queue *queue, uint64_t owner);

/* How many rounds its threads need for all the work that is there, and one more piece. */
int work_queue_rounds(work_queue *queue);

/* Waits for work that has started, then finishes everything. A `finish` must add no more. */
void work_queue_close(work_queue *queue);

#endif
