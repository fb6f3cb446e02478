#include "jobs/jobs.h"

#include "support/testing.h"

enum { MANY = 20000, WORKERS = 7 }; /* Enough to go round the ring of results several times. */

typedef struct {
    size_t collected, mistakes, fail_at;
} counter;

static void square(const void *context, size_t index, void *result) {
    (void)context;
    *(size_t *)result += index * index;
}

static rd_status count(void *context, size_t index, const void *result, rd_error *err) {
    counter *self = context;
    self->mistakes += index != self->collected++ || *(const size_t *)result != index * index;
    return index == self->fail_at ? error_illegal(err, "stop", "enough") : RD_OK;
}

static rd_status run_jobs(counter *self, rd_error *err) {
    const job_list jobs = {
        .count = MANY,
        .workers = WORKERS,
        .result_size = sizeof(size_t),
        .context = self,
        .work = square,
        .collect = count,
    };
    return jobs_run(&jobs, err);
}

static void results_come_once_each_and_in_order(void **state) {
    (void)state;
    counter self = {.fail_at = MANY};
    assert_int_equal(run_jobs(&self, NULL), RD_OK);
    assert_int_equal(self.collected, MANY);
    assert_int_equal(self.mistakes, 0);
}

static void a_failure_ends_the_run(void **state) {
    (void)state;
    counter self = {.fail_at = MANY / 2};
    rd_error err;
    assert_int_equal(run_jobs(&self, &err), RD_ERR_ILLEGAL);
    assert_string_equal(err.code, "stop");
    assert_int_equal(self.collected, (MANY / 2) + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(results_come_once_each_and_in_order),
        cmocka_unit_test(a_failure_ends_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
