#include "server/base/work_queue.h"

#include <pthread.h>
#include <stdlib.h>

#include "server/base/memory.h"

/* The default is as little as 128 kB on some systems, and a search recurses. */
enum { THREAD_STACK_BYTES = 8 * 1024 * 1024 };

typedef struct {
    work *first, *last;
} work_list;

struct work_queue {
    pthread_mutex_t lock; /* Guards the two lists and `closing`. */
    pthread_cond_t has_work;
    work_list waiting, done;
    bool closing;
    struct event *wake_loop;
    void (*run_batch)(void *context, work *first);
    void *context;
    int thread_count;
    pthread_t threads[];
};

static void append(work_list *list, work_list more) {
    *(list->last ? &list->last->next : &list->first) = more.first;
    list->last = more.last;
}

static work_list take_all(work_list *list) {
    const work_list all = *list;
    *list = (work_list){0};
    return all;
}

static work_list take_first(work_list *list) {
    work *item = list->first;
    if (item == list->last) {
        return take_all(list);
    }
    list->first = item->next;
    item->next = NULL;
    return (work_list){item, item};
}

/* Empty once the queue closes. */
static work_list wait_for_work(work_queue *queue) {
    work_list taken = {0};
    pthread_mutex_lock(&queue->lock);
    while (!queue->closing && !queue->waiting.first) {
        pthread_cond_wait(&queue->has_work, &queue->lock);
    }
    if (!queue->closing) {
        taken = queue->run_batch ? take_all(&queue->waiting) : take_first(&queue->waiting);
    }
    pthread_mutex_unlock(&queue->lock);
    return taken;
}

static void *keep_working(void *context) {
    work_queue *queue = context;
    for (work_list taken = wait_for_work(queue); taken.first; taken = wait_for_work(queue)) {
        if (queue->run_batch) {
            queue->run_batch(queue->context, taken.first);
        } else {
            taken.first->run(taken.first);
        }
        for (work *item = taken.first; item; item = item->next) {
            item->ran = true;
        }
        pthread_mutex_lock(&queue->lock);
        append(&queue->done, taken);
        pthread_mutex_unlock(&queue->lock);
        event_active(queue->wake_loop, 0, 0);
    }
    return NULL;
}

static void finish_all(work_list list) {
    while (list.first) {
        work *item = list.first;
        list.first = item->next;
        item->finish(item);
    }
}

static void on_work_done(evutil_socket_t unused, short what, void *context) {
    (void)unused;
    (void)what;
    work_queue *queue = context;
    pthread_mutex_lock(&queue->lock);
    const work_list done = take_all(&queue->done);
    pthread_mutex_unlock(&queue->lock);
    finish_all(done);
}

static work_queue *start(struct event_base *base, int threads,
                         void (*run_batch)(void *context, work *first), void *context) {
    work_queue *queue = must_allocate(sizeof *queue + (size_t)threads * sizeof(pthread_t));
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->has_work, NULL);
    queue->wake_loop = must_make_event(base, -1, 0, on_work_done, queue);
    queue->run_batch = run_batch;
    queue->context = context;

    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    while (queue->thread_count < threads && pthread_create(&queue->threads[queue->thread_count],
                                                           &attributes, keep_working, queue) == 0) {
        queue->thread_count++;
    }
    pthread_attr_destroy(&attributes);
    /* Fewer threads than asked for will do, but not none. */
    if (queue->thread_count == 0) {
        memory_ran_out();
    }
    return queue;
}

work_queue *work_queue_new(struct event_base *base, int threads) {
    return start(base, threads, NULL, NULL);
}

work_queue *work_queue_new_batched(struct event_base *base, void (*run)(void *context, work *first),
                                   void *context) {
    return start(base, 1, run, context);
}

void work_queue_add(work_queue *queue, work *item) {
    item->next = NULL;
    pthread_mutex_lock(&queue->lock);
    append(&queue->waiting, (work_list){item, item});
    pthread_cond_signal(&queue->has_work);
    pthread_mutex_unlock(&queue->lock);
}

void work_queue_close(work_queue *queue) {
    pthread_mutex_lock(&queue->lock);
    queue->closing = true;
    pthread_cond_broadcast(&queue->has_work);
    pthread_mutex_unlock(&queue->lock);
    for (int i = 0; i < queue->thread_count; i++) {
        pthread_join(queue->threads[i], NULL);
    }
    finish_all(take_all(&queue->done));
    finish_all(take_all(&queue->waiting));
    event_free(queue->wake_loop);
    pthread_cond_destroy(&queue->has_work);
    pthread_mutex_destroy(&queue->lock);
    free(queue);
}
