/* What the Luzhanqi championship's referee says. */
#include "harness/protocols.h"
#include "harness/target.h"

enum { ANSWERS = 12 };

static void make_seeds(seed_list *seeds) {
    seeds_add_talks(seeds, FOR_THE_GUEST, "junqi", "luzhanqi", ANSWERS);
}

static bool run(span input) {
    return try_as_guest("junqi", input);
}

const fuzz_target junqi_guest_target = {
    .name = "junqi_guest", .make_seeds = make_seeds, .run = run};
