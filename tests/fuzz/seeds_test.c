/* Every fuzzing target still takes its seeds, and so still reaches past its parser's first check.
 */
#include <stdlib.h>

#include "harness/target.h"

static void a_target_takes_its_seeds_and_survives_half_of_one(void **state) {
    const fuzz_target *target = *state;
    seed_list seeds = {0};
    target->make_seeds(&seeds);
    assert_true(seeds.count > 0);
    int refused = 0;
    for (size_t index = 0; index < seeds.count; index++) {
        const span seed = seeds.items[index];
        if (!target->run(seed)) {
            print_message("That was seed %zu: " SPAN_FORMAT "\n", index, SPAN_ARGS(seed));
            refused++;
        }
    }
    target->run((span){seeds.items[0].start, seeds.items[0].length / 2});
    if (target->finish) {
        target->finish();
    }
    seeds_free(&seeds);
    assert_int_equal(refused, 0);
}

/* An argument picks targets by name, with * for any text. */
int main(int argument_count, char **arguments) {
    if (argument_count > 1) {
        cmocka_set_test_filter(arguments[1]);
    }
    struct CMUnitTest tests[fuzz_target_count()];
    for (size_t index = 0; index < fuzz_target_count(); index++) {
        tests[index] =
            (struct CMUnitTest){.name = fuzz_target_at(index)->name,
                                .test_func = a_target_takes_its_seeds_and_survives_half_of_one,
                                .initial_state = (void *)fuzz_target_at(index)};
    }
    return cmocka_run_group_tests(tests, NULL, NULL);
}
