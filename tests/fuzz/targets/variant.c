/* Variant files. */
#include "harness/checks.h"
#include "harness/target.h"

static void make_seeds(seed_list *seeds) {
    seeds_add_files(seeds, "games/*.ini");
    seeds_add_files(seeds, "tests/c/*/*.ini");
}

static bool run(span input) {
    rd_rules *rules = NULL;
    rd_error err = {0};
    const rd_status status = rd_rules_parse(input.start, input.length, NULL, 0, &rules, &err);
    assert_int_equal(rules != NULL, status == RD_OK);
    if (rules) {
        rd_rng rng = rng_for(input);
        use_rules(rules, &rng);
    }
    rd_rules_free(rules);
    return is_accepted(status, &err, input);
}

const fuzz_target variant_target = {.name = "variant", .make_seeds = make_seeds, .run = run};
