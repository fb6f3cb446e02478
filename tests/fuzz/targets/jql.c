/* QQ Junqi's setup, read for games that it fits and for some that it does not. */
#include <stdlib.h>

#include "harness/checks.h"
#include "harness/target.h"

static const char *const GAMES[] = {"luzhanqi",     "luzhanqi-4", "land-battle",
                                    "sea-land-air", "stratego",   "legends"};

static void make_seeds(seed_list *seeds) {
    const rd_rules *rules = built_in_rules(span_of(GAMES[0]));
    for (rd_seat seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
        rd_rng rng;
        rd_setup setup;
        file_contents file;
        rd_error err = {0};
        rd_rng_seed(&rng, seat);
        rd_setup_random(rules, seat, &rng, &setup);
        expect_ok(format_write_setup(rules, seat, &setup, FORMAT_JQL, &file, &err), &err);
        seeds_add(seeds, (span){file.bytes, file.length});
        free(file.bytes);
    }
}

static bool run(span input) {
    bool fits_a_game = false;
    for (size_t index = 0; index < COUNT_OF(GAMES); index++) {
        fits_a_game |= try_setup_file(input, built_in_rules(span_of(GAMES[index])));
    }
    return fits_a_game;
}

const fuzz_target jql_target = {
    .name = "jql", .make_seeds = make_seeds, .run = run, .is_binary = true};
