/* Tests of the more-squares rule. */
#include "harness/checks.h"
#include "harness/target.h"

static void make_seeds(seed_list *seeds) {
    seeds_print(seeds, "board "
                       "FB........"
                       ".........."
                       "S3........"
                       "22..9M...."
                       "..~~..~~.."
                       "..~~..~~.."
                       "22..9M...."
                       "S3........"
                       ".........."
                       "FB........"
                       "\nmoves e4-e5 f7-f6 a4-a7\nallowed f6-f5\n");
}

const fuzz_target chase_target = {.name = "chase", .make_seeds = make_seeds, .run = try_game_file};
