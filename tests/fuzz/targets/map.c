/* A campaign's map. */
#include "harness/checks.h"
#include "harness/target.h"

static void make_seeds(seed_list *seeds) {
    seeds_add(seeds, span_of(SMALL_MAP));
    seeds_add_files(seeds, "games/maps/*.map");
}

static bool run(span input) {
    rd_campaign *campaign = NULL;
    rd_error err = {0};
    const rd_status status = rd_campaign_new(input.start, input.length, NULL, &campaign, &err);
    assert_int_equal(campaign != NULL, status == RD_OK);
    if (campaign) {
        rd_rng rng = rng_for(input);
        use_campaign(campaign, &rng);
    }
    rd_campaign_free(campaign);
    return is_accepted(status, &err, input);
}

const fuzz_target map_target = {.name = "map", .make_seeds = make_seeds, .run = run};
