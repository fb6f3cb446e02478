/* libFuzzer's entry points. scripts/fuzz.sh sets the environment:
 *
 *   FUZZ_TARGET   the target's name
 *   FUZZ_CORPUS   a folder to put its seeds in; may be left out
 *   FUZZ_SECONDS  the processor time after which to stop; may be left out
 *
 * libFuzzer's own limits go by the wall clock, and so by the machine's load. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <time.h>

#include "harness/input.h"
#include "harness/target.h"
#include "mutator.h"

enum { MOST_SECONDS_AN_INPUT = 20, SEED_NAME_SIZE = 32, USAGE_STATUS = 2 };

int LLVMFuzzerInitialize(int *argument_count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

static const fuzz_target *target;
static seed_list seeds;
static int allowed_seconds = INT_MAX;

/* Through the C library's, libFuzzer would study every lookup of a name in a table, which takes two
 * fifths of its time. The address sanitizer checks this one too.
 * NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): those are reserved. */
__attribute__((no_sanitize("coverage"))) int strcmp(const char *one, const char *other) {
    while (*one && *one == *other) {
        one++;
        other++;
    }
    return (unsigned char)*one - (unsigned char)*other;
}

static const fuzz_target *target_named(const char *name) {
    for (size_t index = 0; name && index < fuzz_target_count(); index++) {
        if (strcmp(fuzz_target_at(index)->name, name) == 0) {
            return fuzz_target_at(index);
        }
    }
    fputs("FUZZ_TARGET must be the name of a file in tests/fuzz/targets, less \".c\".\n", stderr);
    exit(USAGE_STATUS);
}

static void on_input_too_slow(int number) {
    (void)number;
    abort();
}

int LLVMFuzzerInitialize(int *argument_count, char ***arguments) {
    (void)argument_count;
    (void)arguments;
    setenv("CMOCKA_TEST_ABORT", "1", true);
    signal(SIGPROF, on_input_too_slow);
    target = target_named(getenv("FUZZ_TARGET"));
    target->make_seeds(&seeds);
    for (size_t index = 0; getenv("FUZZ_CORPUS") && index < seeds.count; index++) {
        char name[SEED_NAME_SIZE];
        char path[PATH_MAX];
        snprintf(name, sizeof name, "seed-%zu", index);
        scratch_save(getenv("FUZZ_CORPUS"), name, seeds.items[index], path);
    }
    if (getenv("FUZZ_SECONDS")) {
        assert_true(span_to_int(span_of(getenv("FUZZ_SECONDS")), 1, INT_MAX, &allowed_seconds));
    }
    return 0;
}

static void limit_processor_time(int seconds) {
    setitimer(ITIMER_PROF, &(struct itimerval){.it_value = {.tv_sec = seconds}}, NULL);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    limit_processor_time(MOST_SECONDS_AN_INPUT);
    target->run((span){(const char *)data, size});
    limit_processor_time(0);
    if (clock() / CLOCKS_PER_SEC >= allowed_seconds) {
        if (target->finish) {
            target->finish();
        }
        raise(SIGUSR1); /* libFuzzer prints its figures, and exits. */
    }
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    rd_rng rng;
    rd_rng_seed(&rng, seed);
    if (target->is_binary || size == 0 || rd_rng_below(&rng, 3) == 0) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    return mutate_text((char *)data, size, capacity, &seeds, &rng);
}
