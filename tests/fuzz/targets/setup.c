/* A setup file, or bare pieces. The first line names the game to read it for. */
#include <stdlib.h>

#include "harness/checks.h"
#include "harness/target.h"

static void make_seeds(seed_list *seeds) {
    seeds_print(seeds, "luzhanqi\n96317\n5.3.5\n81.37\nB.2.4\n6M2MB\n4FM21\n");
    seeds_print(seeds, "legends\nG1");
    rd_rng rng;
    rd_rng_seed(&rng, 0);
    for (size_t index = 0; index < rd_catalog_count(); index++) {
        const char *game = rd_catalog_name(index);
        const rd_rules *rules = built_in_rules(span_of(game));
        if (!rd_rules_describe(rules)->has_setup) {
            continue;
        }
        rd_setup setup;
        rd_setup_random(rules, 1, &rng, &setup);
        char pieces[RD_SETUP_TEXT_SIZE];
        rd_setup_format(rules, 1, &setup, pieces);
        seeds_print(seeds, "%s\n%s", game, pieces);

        file_contents file;
        rd_error err = {0};
        expect_ok(format_write_setup(rules, 1, &setup, FORMAT_SETUP, &file, &err), &err);
        seeds_print(seeds, "%s\n%s", game, file.bytes);
        free(file.bytes);
    }
}

static bool run(span input) {
    const rd_rules *rules = built_in_rules(take_until(&input, '\n'));
    return rules && try_setup_file(input, rules);
}

const fuzz_target setup_target = {.name = "setup", .make_seeds = make_seeds, .run = run};
