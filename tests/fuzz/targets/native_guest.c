/* What a host says in Redoubt's own protocol. */
#include "harness/protocols.h"
#include "harness/target.h"

enum { ANSWERS = 5 };

static void make_seeds(seed_list *seeds) {
    seeds_add_talks(seeds, FOR_THE_GUEST, "redoubt", "micro", ANSWERS);
    seeds_add_talks(seeds, FOR_THE_GUEST, "redoubt", "legends-skirmish", ANSWERS);
    seeds_print(seeds,
                "{\"type\": \"hello\", \"version\": 1, \"seed\": 7, \"seat\": 1, \"rules\": "
                "{\"source\": \"[game]\\nparent = duel\", \"settings\": {\"aids\": \"off\"}}}\n"
                "{\"type\": \"setup\", \"id\": 2}\n{\"type\": \"end\"}\n");
}

static bool run(span input) {
    return try_as_guest("redoubt", input);
}

const fuzz_target native_guest_target = {
    .name = "native_guest", .make_seeds = make_seeds, .run = run};
