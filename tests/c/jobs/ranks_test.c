/* Starts itself as three ranks, which use the job layer as a trainer does. */
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>

#include "jobs/jobs.h"
#include "jobs/pause.h"
#include "support/testing.h"

enum { ROUNDS = 40, JOBS = 12, WORDS = 128 * 1024, RANKS = 3, ENDLESS = 1000 * 1000 };

extern char **environ;

typedef struct {
    uint64_t weights[WORDS];
    size_t collected, mistakes;
    atomic_bool ended;
} trainer;

typedef struct {
    uint64_t words[WORDS];
} gradient;

static void scale(const void *context, size_t index, void *result) {
    const trainer *self = context;
    gradient *out = result;
    out->words[0] = self->weights[0] * index;
    out->words[WORDS - 1] = self->weights[WORDS - 1] * index;
}

static rd_status check_gradient(void *context, size_t index, const void *result, rd_error *err) {
    (void)err;
    trainer *self = context;
    const gradient *got = result;
    self->mistakes += index != self->collected++ % JOBS;
    self->mistakes += got->words[0] != self->weights[0] * index;
    self->mistakes += got->words[WORDS - 1] != self->weights[WORDS - 1] * index;
    return RD_OK;
}

/* The leader's own thread waits, so only a follower can bring the run to an end. */
static void wait_in_the_leader(const void *context, size_t index, void *result) {
    (void)index;
    trainer *self = (trainer *)context;
    long pause = 0;
    while (jobs_is_leader() && !self->ended) {
        pause_longer(&pause);
    }
    *(bool *)result = !jobs_is_leader();
}

static rd_status fail_on_a_follower(const void *context, size_t index, const void *result,
                                    rd_error *err) {
    (void)context, (void)index;
    return *(const bool *)result ? error_illegal(err, "enough", "a follower worked") : RD_OK;
}

static rd_status ignore(void *context, size_t index, const void *result, rd_error *err) {
    (void)context, (void)index, (void)result, (void)err;
    return RD_OK;
}

static bool trains(trainer *self) {
    const job_list jobs = {.count = JOBS,
                           .workers = 2,
                           .result_size = sizeof(gradient),
                           .context = self,
                           .work = scale,
                           .collect = check_gradient};
    for (int round = 1; round <= ROUNDS; round++) {
        if (jobs_is_leader()) {
            self->weights[0] = round;
            self->weights[WORDS - 1] = (uint64_t)round * round;
        }
        jobs_share(self->weights, sizeof self->weights);
        self->mistakes += self->weights[WORDS - 1] != (uint64_t)round * round;
        self->mistakes += jobs_run(&jobs, NULL) != RD_OK;
    }
    return self->mistakes == 0 && self->collected == (jobs_is_leader() ? ROUNDS * JOBS : 0);
}

static bool all_hear_of_failures(trainer *self) {
    const job_list jobs = {.count = ENDLESS,
                           .workers = 1,
                           .result_size = sizeof(bool),
                           .context = self,
                           .work = wait_in_the_leader,
                           .keep = fail_on_a_follower,
                           .collect = ignore,
                           .ended = &self->ended};
    rd_error err = {0};
    const bool run_failed =
        jobs_run(&jobs, &err) == RD_ERR_ILLEGAL && self->ended && strcmp(err.code, "enough") == 0;
    const rd_status own = jobs_is_leader() ? RD_OK : error_syntax(&err, "missing", "no file");
    return jobs_agree(own, &err) == RD_ERR_SYNTAX &&
           strcmp(err.message, "no file (on rank 1)") == 0 && run_failed;
}

static int be_a_rank(void) {
    static trainer self;
    if (jobs_join(NULL) != RD_OK || jobs_process_count() != RANKS) {
        return EXIT_FAILURE;
    }
    const bool trained = trains(&self);
    const bool heard = all_hear_of_failures(&self);
    jobs_leave();
    return trained && heard ? EXIT_SUCCESS : EXIT_FAILURE;
}

static void three_ranks_share_weights_results_and_failures(void **state) {
    char *command[] = {"mpirun",
                       "--allow-run-as-root",
                       "--oversubscribe",
                       "--mca",
                       "btl",
                       "self,vader",
                       "-n",
                       "3",
                       *state,
                       "rank",
                       NULL};
    setenv("ASAN_OPTIONS", "detect_leaks=0", 1); /* Open MPI leaves much behind. */
    pid_t child = 0;
    if (posix_spawnp(&child, command[0], NULL, NULL, command, environ) != 0) {
        print_message("needs mpirun\n");
        skip();
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

int main(int argc, char **argv) {
    if (argc > 1) {
        return be_a_rank();
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(three_ranks_share_weights_results_and_failures, argv[0]),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
