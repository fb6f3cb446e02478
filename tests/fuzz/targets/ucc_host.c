/* What a bot answers in the UCC protocol. */
#include "harness/protocols.h"
#include "harness/target.h"

enum { ANSWERS = 12 };

static void make_seeds(seed_list *seeds) {
    seeds_add_talks(seeds, FOR_THE_HOST, "ucc", "stratego", ANSWERS);
}

static bool run(span input) {
    return try_as_host("ucc", input);
}

const fuzz_target ucc_host_target = {.name = "ucc_host", .make_seeds = make_seeds, .run = run};
