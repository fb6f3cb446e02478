/* What an engine answers in the Luzhanqi championship's protocol. */
#include "harness/protocols.h"
#include "harness/target.h"

enum { ANSWERS = 12 };

static void make_seeds(seed_list *seeds) {
    seeds_add_talks(seeds, FOR_THE_HOST, "junqi", "luzhanqi", ANSWERS);
}

static bool run(span input) {
    return try_as_host("junqi", input);
}

const fuzz_target junqi_host_target = {.name = "junqi_host", .make_seeds = make_seeds, .run = run};
