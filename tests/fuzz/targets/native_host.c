/* What a bot answers in Redoubt's own protocol. */
#include "harness/protocols.h"
#include "harness/target.h"

enum { ANSWERS = 5 };

static void make_seeds(seed_list *seeds) {
    seeds_add_talks(seeds, FOR_THE_HOST, "redoubt", "duel", ANSWERS);
    seeds_add_talks(seeds, FOR_THE_HOST, "redoubt", "legends-skirmish", ANSWERS);
    seeds_print(seeds, "luzhanqi-reveal\n0\n{\"info\": \"thinking\"}\n"
                       "{\"id\": 1, \"version\": 1, \"wants\": []}\n"
                       "{\"id\": 2, \"action\": \"a1:flip\", \"offer_draw\": true}\n"
                       "{\"id\": 3, \"resign\": true}\n");
}

static bool run(span input) {
    return try_as_host("redoubt", input);
}

const fuzz_target native_host_target = {
    .name = "native_host", .make_seeds = make_seeds, .run = run};
