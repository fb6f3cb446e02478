/* A collection on the first line, and on the second an army to make legal from it. */
#include <stdlib.h>

#include "campaign/briefing.h"
#include "harness/checks.h"
#include "harness/target.h"

static void make_seeds(seed_list *seeds) {
    seeds_print(seeds, "G1 7 12x2 35-40 1A\n1 3 7 8 43 45 14 50 53 21 56 23 61 62 65");
    seeds_print(seeds, "1-204, 2B\n#34 35");
    seeds_print(seeds, "complete\n1");
    seeds_print(seeds, "unlimited\n7 7 7");
    seeds_print(seeds, "none\n68");
}

static void expect_collection_round_trip(rd_seat seat, const rd_collection *collection) {
    char text[RD_COLLECTION_TEXT_SIZE];
    rd_collection again;
    rd_error err = {0};
    rd_collection_format(built_in_map(), collection, text);
    expect_ok(rd_collection_parse(built_in_map(), seat, text, &again, &err), &err);
    assert_int_equal(again.kind, collection->kind);
    assert_int_equal(again.tiles, collection->tiles);
    assert_memory_equal(again.copies, collection->copies, sizeof again.copies);
}

static rd_status try_army(rd_seat seat, const rd_collection *collection, const char *text,
                          rd_rng *rng, rd_error *err) {
    const rd_map_info *map = rd_map_describe(built_in_map());
    const int territory = 1 + (int)rd_rng_below(rng, (uint32_t)map->territories);
    rd_muster muster;
    muster_for(built_in_map(), seat, map->homes[seat], territory, collection, &muster);
    rd_setup army;
    TRY(rd_muster_read(&muster, text, &army, err));
    (void)rd_muster_check(&muster, &army, NULL);
    rd_muster_fill(&muster, rng, &army, NULL);
    expect_ok(rd_muster_check(&muster, &army, err), err);
    return RD_OK;
}

static bool run(span input) {
    rd_rng rng = rng_for(input);
    const rd_seat seat = (rd_seat)rd_rng_below(&rng, RD_CAMPAIGN_SEATS);
    span rest = input;
    char *owned = string_of(take_until(&rest, '\n'));
    char *army = string_of(rest);
    rd_collection collection;
    rd_error err = {0};
    rd_status status = rd_collection_parse(built_in_map(), seat, owned, &collection, &err);
    if (status == RD_OK) {
        expect_collection_round_trip(seat, &collection);
        status = try_army(seat, &collection, army, &rng, &err);
    }
    free(army);
    free(owned);
    return is_accepted(status, &err, input);
}

const fuzz_target collection_target = {.name = "collection", .make_seeds = make_seeds, .run = run};
