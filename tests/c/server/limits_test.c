/* Allowances that come back with time, and work that is shared out fairly. */
#include "support/testing.h"

#include <semaphore.h>
#include <stdlib.h>

#include <event2/thread.h>

#include "server/base/work_queue.h"
#include "server/net/clients.h"

enum { MINUTE_MS = 60 * 1000, HOUR_MS = 60 * MINUTE_MS, AN_HOUR = 60 };

static int tables_made(clients *all, client_id id, int64_t now) {
    int made = 0;
    while (clients_spend_tables(all, id, 1, AN_HOUR, now, &(fault){0}) == RD_OK) {
        made++;
    }
    return made;
}

static void tables_come_back_at_the_stated_rate_and_do_not_pile_up(void **state) {
    (void)state;
    clients *all = clients_new();
    const client_id id = client_id_of("192.0.2.1");
    assert_int_equal(tables_made(all, id, 0), AN_HOUR);
    assert_int_equal(tables_made(all, id, MINUTE_MS - 1), 0);
    assert_int_equal(tables_made(all, id, (int64_t)3 * MINUTE_MS), 3);
    assert_int_equal(clients_sweep(all, HOUR_MS), 1);
    assert_int_equal(tables_made(all, id, (int64_t)3 * HOUR_MS), AN_HOUR);
    assert_int_equal(clients_sweep(all, (int64_t)4 * HOUR_MS), 0);
    clients_free(all);
}

typedef struct {
    sem_t started, may_go;
    char order[RD_CODE_SIZE];
    int finished;
} race;

typedef struct {
    work item;
    race *race;
} runner;

static void run_when_allowed(work *item) {
    sem_post(&((runner *)item)->race->started);
    sem_wait(&((runner *)item)->race->may_go);
}

static void note_finish(work *item) {
    race *shared = ((runner *)item)->race;
    shared->order[shared->finished++] = (char)item->owner;
}

static void a_long_line_of_one_owners_work_holds_up_no_other(void **state) {
    (void)state;
    static const char owners[] = "aaaabbc";
    enum { COUNT = sizeof owners - 1 };
    assert_int_equal(evthread_use_pthreads(), 0);
    struct event_base *base = event_base_new();
    work_queue *queue = work_queue_new(base, 1, WORK_IN_BACKGROUND);
    race shared = {0};
    sem_init(&shared.started, 0, 0);
    sem_init(&shared.may_go, 0, 0);
    runner runners[COUNT];
    for (int i = 0; i < COUNT; i++) {
        runners[i] =
            (runner){{.run = run_when_allowed, .finish = note_finish, .owner = (uint64_t)owners[i]},
                     &shared};
        work_queue_add(queue, &runners[i].item);
    }
    sem_wait(&shared.started);
    assert_int_equal(work_queue_load(queue, 'a'), 4);
    assert_int_equal(work_queue_rounds(queue), COUNT + 1);
    for (int i = 0; i < COUNT; i++) {
        sem_post(&shared.may_go);
    }
    while (shared.finished < COUNT) {
        event_base_loop(base, EVLOOP_ONCE | EVLOOP_NO_EXIT_ON_EMPTY);
    }
    assert_string_equal(shared.order, "abcabaa");
    assert_int_equal(work_queue_load(queue, 'a'), 0);
    work_queue_close(queue);
    event_base_free(base);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tables_come_back_at_the_stated_rate_and_do_not_pile_up),
        cmocka_unit_test(a_long_line_of_one_owners_work_holds_up_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
