#include "server/base/work_queue.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "server/base/memory.h"

/* The default is as little as 128 kB on some systems, and a search recurses. */
enum { THREAD_STACK_BYTES = 8 * 1024 * 1024 };

/* Beside a busy event loop, the first gets a twentieth of the processor. The second is the most
 * that there is. */
enum { BACKGROUND_NICENESS = 14, SPARE_TIME_NICENESS = 19 };

typedef struct {
    work *first, *last;
} work_list;

/* One owner's work. It exists while any of that is waiting or running. */
typedef struct lane lane;
struct lane {
    lane *next;
    uint64_t owner;
    work_list waiting;
    int load;
    uint64_t last_turn; /* 0 before its first. */
};

struct work_queue {
    pthread_mutex_t lock; /* Guards all from here to `closing`. */
    pthread_cond_t has_work;
    lane *lanes;
    uint64_t turns;
    int load;
    work_list done;
    bool closing;
    work_priority priority;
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

/* Points at NULL if the owner has none. */
static lane **find_lane(work_queue *queue, uint64_t owner) {
    lane **link = &queue->lanes;
    while (*link && (*link)->owner != owner) {
        link = &(*link)->next;
    }
    return link;
}

/* Of those with work waiting, the one that has gone longest without a turn; or NULL. */
static lane *next_lane(const work_queue *queue) {
    lane *chosen = NULL;
    for (lane *candidate = queue->lanes; candidate; candidate = candidate->next) {
        if (candidate->waiting.first && (!chosen || candidate->last_turn < chosen->last_turn)) {
            chosen = candidate;
        }
    }
    return chosen;
}

/* Empty once the queue closes. */
static work_list wait_for_work(work_queue *queue) {
    work_list taken = {0};
    pthread_mutex_lock(&queue->lock);
    while (!queue->closing && !taken.first) {
        lane *chosen = next_lane(queue);
        if (chosen) {
            chosen->last_turn = ++queue->turns;
            taken = queue->run_batch ? take_all(&chosen->waiting) : take_first(&chosen->waiting);
        } else {
            pthread_cond_wait(&queue->has_work, &queue->lock);
        }
    }
    pthread_mutex_unlock(&queue->lock);
    return taken;
}

static void hand_back(work_queue *queue, work_list finished) {
    pthread_mutex_lock(&queue->lock);
    lane **link = find_lane(queue, finished.first->owner);
    lane *from = must_have(*link);
    for (work *item = finished.first; item; item = item->next) {
        item->ran = true;
        from->load--;
        queue->load--;
    }
    if (from->load == 0) {
        *link = from->next;
        free(from);
    }
    append(&queue->done, finished);
    pthread_mutex_unlock(&queue->lock);
    event_active(queue->wake_loop, 0, 0);
}

/* Only on Linux is niceness a thread's own. */
static void give_way(work_priority priority) {
#ifdef __linux__
    if (priority != WORK_IN_FOREGROUND) {
        const int more = priority == WORK_IN_BACKGROUND ? BACKGROUND_NICENESS : SPARE_TIME_NICENESS;
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + more);
    }
#else
    (void)priority;
#endif
}

static void *keep_working(void *context) {
    work_queue *queue = context;
    give_way(queue->priority);
    for (work_list taken = wait_for_work(queue); taken.first; taken = wait_for_work(queue)) {
        if (queue->run_batch) {
            queue->run_batch(queue->context, taken.first);
        } else {
            taken.first->run(taken.first);
        }
        hand_back(queue, taken);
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

static work_queue *start(struct event_base *base, int threads, work_priority priority,
                         void (*run_batch)(void *context, work *first), void *context) {
    work_queue *queue = must_allocate(sizeof *queue + (size_t)threads * sizeof(pthread_t));
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->has_work, NULL);
    queue->wake_loop = must_make_event(base, -1, 0, on_work_done, queue);
    queue->run_batch = run_batch;
    queue->context = context;
    queue->priority = priority;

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

work_queue *work_queue_new(struct event_base *base, int threads, work_priority priority) {
    return start(base, threads, priority, NULL, NULL);
}

work_queue *work_queue_new_batched(struct event_base *base, void (*run)(void *context, work *first),
                                   void *context) {
    return start(base, 1, WORK_IN_FOREGROUND, run, context);
}

void work_queue_add(work_queue *queue, work *item) {
    item->next = NULL;
    pthread_mutex_lock(&queue->lock);
    lane **link = find_lane(queue, item->owner);
    if (!*link) {
        *link = must_allocate(sizeof **link);
        (*link)->owner = item->owner;
    }
    append(&(*link)->waiting, (work_list){item, item});
    (*link)->load++;
    queue->load++;
    pthread_cond_signal(&queue->has_work);
    pthread_mutex_unlock(&queue->lock);
}

int work_queue_load(work_queue *queue, uint64_t owner) {
    pthread_mutex_lock(&queue->lock);
    const lane *found = *find_lane(queue, owner);
    const int load = found ? found->load : 0;
    pthread_mutex_unlock(&queue->lock);
    return load;
}

int work_queue_rounds(work_queue *queue) {
    pthread_mutex_lock(&queue->lock);
    const int load = queue->load;
    pthread_mutex_unlock(&queue->lock);
    return (load / queue->thread_count) + 1;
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
    while (queue->lanes) {
        lane *first = queue->lanes;
        queue->lanes = first->next;
        finish_all(first->waiting);
        free(first);
    }
    event_free(queue->wake_loop);
    pthread_cond_destroy(&queue->has_work);
    pthread_mutex_destroy(&queue->lock);
    free(queue);
}
