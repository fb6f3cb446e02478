/* A saved campaign. */
#include <stdlib.h>
#include <string.h>

#include "harness/checks.h"
#include "harness/target.h"

enum { BOT_STEPS = 40 };

/* The steps end with NULL. Any bots then play on. */
static void add_save(seed_list *seeds, const char *map, rd_campaign_settings settings,
                     const char *const *steps) {
    rd_campaign *campaign = NULL;
    rd_error err = {0};
    expect_ok(rd_campaign_new(map, strlen(map), &settings, &campaign, &err), &err);
    for (; *steps; steps++) {
        expect_ok(rd_campaign_add_step(campaign, *steps, &err), &err);
    }
    for (int step = 0; step < BOT_STEPS && rd_campaign_status(campaign)->bots_pending; step++) {
        expect_ok(rd_campaign_play_bot(campaign, &err), &err);
    }
    char *save = NULL;
    assert_int_equal(rd_campaign_write(campaign, RD_REFEREE, &save), RD_OK);
    seeds_add(seeds, span_of(save));
    free(save);
    rd_campaign_free(campaign);
}

static void make_seeds(seed_list *seeds) {
    static const char *const KEPT[] = {"collection good G1 7 12x2 35-40 1A",
                                       "collection evil unlimited",
                                       "toss evil",
                                       "target ford",
                                       "undo target",
                                       "target 2",
                                       "result evil",
                                       "undo result",
                                       "result good",
                                       "target 3",
                                       "result good",
                                       NULL};
    static const char *const PLAYED[] = {"seed 7",
                                         "delegate evil random targets armies skirmishes castles",
                                         "toss good",
                                         "target 3",
                                         "delegate evil none",
                                         "concede evil",
                                         NULL};
    static const char *const AUTOMATIC[] = {
        "delegate good random targets armies skirmishes castles",
        "delegate evil random targets armies skirmishes castles", "toss evil", NULL};
    add_save(seeds, SMALL_MAP, (rd_campaign_settings){.keeper = true}, KEPT);
    add_save(seeds, SMALL_MAP, (rd_campaign_settings){.nodes = 1}, PLAYED);
    add_save(seeds, SMALL_MAP, (rd_campaign_settings){.battle_limit = 3, .turn_limit = 4},
             AUTOMATIC);
    add_save(seeds, rd_map_built_in(), (rd_campaign_settings){0}, AUTOMATIC);
}

static bool run(span input) {
    rd_campaign *campaign = NULL;
    rd_error err = {0};
    const rd_status status = rd_campaign_read(input.start, input.length, &campaign, &err);
    assert_int_equal(campaign != NULL, status == RD_OK);
    if (campaign) {
        rd_rng rng = rng_for(input);
        use_campaign(campaign, &rng);
    }
    rd_campaign_free(campaign);
    return is_accepted(status, &err, input);
}

const fuzz_target save_target = {.name = "save", .make_seeds = make_seeds, .run = run};
