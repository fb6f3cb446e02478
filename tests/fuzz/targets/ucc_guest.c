/* What the UCC manager says. */
#include "harness/protocols.h"
#include "harness/target.h"

enum { ANSWERS = 12 };

static void make_seeds(seed_list *seeds) {
    seeds_add_talks(seeds, FOR_THE_GUEST, "ucc", "stratego", ANSWERS);
}

static bool run(span input) {
    return try_as_guest("ucc", input);
}

const fuzz_target ucc_guest_target = {.name = "ucc_guest", .make_seeds = make_seeds, .run = run};
