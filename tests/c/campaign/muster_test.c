/* The rules of armies, collections and filling. */
#include <string.h>

#include "campaign/briefing.h"
#include "campaign/campaign_testing.h"

static const rd_legends_card *card_of(rd_rank rank) {
    return rd_legends_card_of(rd_map_roster(lands), rank);
}

static void expect_after_change(const rd_muster *muster, const char *name, int id, int by,
                                const char *codes) {
    rd_setup army = army_of(muster, name);
    replace_piece(&army, id, by);
    assert_string_equal(problems_of(muster, &army), codes);
}

static void a_skirmish_army_has_its_own_limits(void **state) {
    (void)state;
    const rd_muster muster = muster_of(GOOD, "", 16, "unlimited");
    rd_setup army = army_of(&muster, "SG");
    assert_string_equal(problems_of(&muster, &army), "");
    expect_after_change(&muster, "SG", 7, 74, "army-ranged");
    expect_after_change(&muster, "SG", 43, 8, "army-duplicate");
    expect_after_change(&muster, "SG", 1, 103, "army-side");
    expect_after_change(&muster, "SG", 1, 9, "army-slot army-slot");
    army.pieces[army.count++].rank = 13 - 1;
    assert_string_equal(problems_of(&muster, &army), "army-size");
}

static void a_castle_battle_has_no_limit_on_copies_but_the_collections(void **state) {
    (void)state;
    const rd_muster unlimited = muster_of(GOOD, "16", 13, "unlimited");
    const rd_muster complete = muster_of(GOOD, "16", 13, "complete");
    assert_int_equal(rd_muster_shape(&complete)->size, 29);
    expect_after_change(&unlimited, "G4", 15, 14, "");
    expect_after_change(&complete, "G4", 15, 14, "army-collection");
}

static void a_home_defence_needs_seven_of_its_races_with_a_command_piece(void **state) {
    (void)state;
    const rd_muster muster = muster_of(GOOD, "", 5, "complete");
    rd_setup army = army_of(&muster, "1 3 5 6 7 76 8 9 79 11 12 82 14 15 85 17 18 88 20 21 91 23 "
                                     "24 94 28 29 30 31 32 102");
    assert_string_equal(problems_of(&muster, &army), "army-quota-command");
    replace_piece(&army, 94, 95);
    assert_string_equal(problems_of(&muster, &army), "army-quota army-quota-command");
    replace_piece(&army, 1, 70);
    assert_string_equal(problems_of(&muster, &army), "");
    replace_piece(&army, 102, 101);
    assert_string_equal(problems_of(&muster, &army), "army-castle");
}

static void a_captured_castle_is_defended_with_a_home_castle_still_held(void **state) {
    (void)state;
    const rd_muster evil = muster_of(EVIL, "1 13", 1, "complete");
    char castles[64] = "";
    for (rd_rank rank = 0; rank < 204; rank++) {
        const rd_legends_card *card = card_of(rank);
        const bool allowed = rd_rank_set_has(&evil.shape.allowed, rank);
        if (allowed && card->slot == RD_LEGENDS_CASTLE) {
            strcat(strcat(castles, " "), rd_rules_rank(rd_map_roster(lands), rank)->name);
        }
        assert_false(allowed && (!strcmp(card->race, "giant") || !strcmp(card->race, "ogre")));
    }
    assert_string_equal(castles, " 135 169 170 203 204");
    assert_int_equal(evil.quota, 0);
    assert_false(evil.quota_command);

    const rd_muster good = muster_of(GOOD, "1 13", 1, "complete");
    const rd_setup army = army_of(&good, "G4");
    campaign_notice problems[MUSTER_MAX_PROBLEMS];
    assert_true(muster_problems(&good, &army, problems) > 0);
    assert_string_equal(problems[0].code, "army-race-ban");
    assert_string_equal(problems[0].parameters[1].text, "dwarf");
    assert_int_equal(problems[0].parameters[2].number, 1);
}

static void a_nations_ban_takes_its_magic_too(void **state) {
    (void)state;
    const rd_muster muster = muster_of(GOOD, "5 6", 16, "complete");
    expect_after_change(&muster, "SG", 62, 97, "army-nation-ban");
}

static void any_castle_stands_in_and_a_missing_race_is_declared(void **state) {
    (void)state;
    const rd_muster muster = muster_of(GOOD, "", 2, "G1");
    assert_true(muster.quota_short);
    assert_int_equal(muster.quota, 0);
    assert_int_equal(muster.borrow, 0);
    rd_setup army = army_of(&muster, "G1");
    replace_piece(&army, 101, 33);
    assert_string_equal(problems_of(&muster, &army), "");
    muster_stand_in stand_ins[RD_MAX_SETUP_PIECES];
    assert_int_equal(muster_stand_ins(&muster, &army, stand_ins), 1);
    assert_int_equal(stand_ins[0].rank, 33 - 1);
    assert_int_equal(stand_ins[0].stand_in, 101 - 1);
    replace_piece(&army, 70, 1);
    assert_string_equal(problems_of(&muster, &army), "army-collection");
}

static void a_short_race_must_field_all_that_its_slots_allow(void **state) {
    (void)state;
    /* Four copies of an elf, of which an army has room for three. */
    rd_rank elf = 0;
    while (strcmp(card_of(elf)->race, "elf") != 0 || card_of(elf)->command) {
        elf++;
    }
    rd_muster muster = muster_of(GOOD, "", 2, "G1");
    rd_collection collection = muster.collection;
    collection.copies[elf] = 4;
    muster_for(lands, GOOD, holding(GOOD, ""), 2, &collection, &muster);
    assert_int_equal(muster.quota, 3);
    assert_false(muster.quota_command);
    expect_after_change(&muster, "G1", 101, 33, "army-quota");
}

static void banned_pieces_are_made_up_by_borrowing_the_fewest(void **state) {
    (void)state;
    const rd_muster muster = muster_of(GOOD, "5", 2, "G1");
    assert_int_equal(muster.borrow, 9);
    rd_setup army = army_of(&muster, "G1");
    rd_setup dropped;
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    rd_muster_fill(&muster, &rng, &army, &dropped);
    assert_string_equal(problems_of(&muster, &army), "");
    assert_int_equal(dropped.count, 9 + 1);
    muster_stand_in stand_ins[RD_MAX_SETUP_PIECES];
    assert_int_equal(muster_stand_ins(&muster, &army, stand_ins), 9 + 1);
    for (int index = 0; index < 9 + 1; index++) {
        assert_int_equal(card_of(stand_ins[index].stand_in)->slot,
                         card_of(stand_ins[index].rank)->slot);
    }
    replace_piece(&army, 28, 62);
    assert_string_equal(problems_of(&muster, &army), "army-borrowed");
}

static void a_skirmish_borrows_only_what_its_best_shape_lacks(void **state) {
    (void)state;
    assert_int_equal(muster_of(GOOD, "", 16, "none").borrow, 15);
    assert_int_equal(muster_of(GOOD, "", 16, "1 3 7 8 43 45 14 50 53 21 56 23 61 62 65").borrow, 0);
    assert_int_equal(muster_of(GOOD, "", 16, "1 3 74 8 43 45 14 50 53 21 56 23 61 62 65").borrow,
                     1);
    assert_int_equal(muster_of(GOOD, "", 16, "1 3 7 8x2 45 14 50 53 21 56 23 61 62 65").borrow, 1);
}

static void every_set_of_bans_leaves_every_army(void **state) {
    (void)state;
    const rd_map_info *info = rd_map_describe(lands);
    const rd_territory_set all = info->homes[GOOD] | info->homes[EVIL];
    rd_rng rng;
    rd_rng_seed(&rng, 2);
    for (int seat = 0; seat < 2; seat++) {
        const rd_territory_set castles = info->castles & info->homes[seat];
        int sets = 0;
        for (rd_territory_set lost = castles;; lost = (lost - 1) & castles) {
            sets += __builtin_popcountll(lost) <= 2;
            for (int id = 1; id <= 24 && __builtin_popcountll(lost) <= 2; id++) {
                /* One enemy castle is attacked, and the others are defended as captured. */
                const rd_territory_set held = all & ~lost & ~rd_territory_bit(seat ? 1 : 13);
                rd_muster muster;
                rd_setup army = {0};
                muster_for(lands, (rd_seat)seat, held, id, &(rd_collection){0}, &muster);
                rd_muster_fill(&muster, &rng, &army, NULL);
                assert_string_equal(problems_of(&muster, &army), "");
                assert_false(muster.borrow || muster.quota_short);
            }
            if (!lost) {
                break;
            }
        }
        assert_int_equal(sets, 22);
    }
}

static void every_castle_has_a_legal_ready_army(void **state) {
    (void)state;
    for (int id = 1; id <= 24; id++) {
        const rd_muster muster = muster_of(id <= 12 ? GOOD : EVIL, "", id, "complete");
        named_army ready;
        assert_true(muster_ready_army(&muster, 0, &ready));
        assert_int_equal(ready.name[0], rd_map_territory(lands, id)->castle == RD_NONE ? 'S' : 'T');
        assert_string_equal(problems_of(&muster, &ready.list), "");
    }
}

static rd_muster random_muster(rd_rng *rng) {
    static const char *const CHANGES[] = {"", "5 6 13", "1 9 21 24", "2 14 18", "12 17"};
    const rd_seat seat = (rd_seat)rd_rng_below(rng, 2);
    const uint32_t share = rd_rng_below(rng, 100);
    rd_collection collection = {.kind = RD_COLLECTION_LISTED};
    for (rd_rank rank = 0; rank < 204; rank++) {
        if (card_of(rank)->side == seat && rd_rng_below(rng, 100) < share) {
            collection.copies[rank] = (uint8_t)(1 + (rd_rng_below(rng, 8) == 0));
        }
    }
    rd_muster muster;
    muster_for(lands, seat, holding(seat, CHANGES[rd_rng_below(rng, COUNT_OF(CHANGES))]),
               1 + (int)rd_rng_below(rng, 24), &collection, &muster);
    return muster;
}

static void any_start_is_filled_from_any_collection(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 3);
    for (int round = test_rounds(300, 10000); round > 0; round--) {
        const rd_muster muster = random_muster(&rng);
        rd_setup army = {.count = (int)rd_rng_below(&rng, RD_MAX_SETUP_PIECES + 1)};
        for (int index = 0; index < army.count; index++) {
            army.pieces[index].rank = (rd_rank)rd_rng_below(&rng, 204);
        }
        (void)problems_of(&muster, &army);
        rd_muster_fill(&muster, &rng, &army, NULL);
        assert_string_equal(problems_of(&muster, &army), "");

        muster_stand_in stand_ins[RD_MAX_SETUP_PIECES];
        const int missing = muster_stand_ins(&muster, &army, stand_ins);
        assert_in_range(missing, muster.borrow, muster.borrow + 1); /* A Castle may stand in. */
        rd_setup again = army;
        rd_setup dropped;
        rd_muster_fill(&muster, &rng, &again, &dropped);
        assert_int_equal(dropped.count, 0);
        assert_memory_equal(&again, &army, sizeof army);
    }
}

/* How often, in a hundred armies, a piece is chosen. */
static int popularity(int id, int territory) {
    const rd_muster muster = muster_of(GOOD, "", territory, "complete");
    rd_rng rng;
    rd_rng_seed(&rng, 4);
    int chosen = 0;
    for (int round = 0; round < 100; round++) {
        rd_setup army = {0};
        rd_muster_fill(&muster, &rng, &army, NULL);
        for (int index = 0; index < army.count; index++) {
            chosen += army.pieces[index].rank == id - 1;
        }
    }
    return chosen;
}

static void filling_avoids_a_piece_that_the_circle_weakens(void **state) {
    (void)state;
    assert_non_null(strstr(card_of(37 - 1)->notation, "on(F,-"));
    assert_int_equal(popularity(37, 19), 0);
    assert_true(popularity(37, 20) > 5);
}

static void a_collection_is_read_and_written(void **state) {
    (void)state;
    rd_collection collection;
    rd_error err = {0};
    char text[RD_COLLECTION_TEXT_SIZE];
    expect_ok(rd_collection_parse(lands, GOOD, "7a, #3 1-2 12X2 12 150 E1 1A", &collection, &err),
              &err);
    rd_collection_format(lands, &collection, text);
    assert_string_equal(text, "1-3 12x3 1A 7A");
    static const char *const BAD[] = {"", "205", "9-3", "4x0", "4x31", "8E", "all of it"};
    for (size_t index = 0; index < COUNT_OF(BAD); index++) {
        assert_int_equal(rd_collection_parse(lands, GOOD, BAD[index], &collection, &err),
                         RD_ERR_SYNTAX);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_skirmish_army_has_its_own_limits),
        cmocka_unit_test(a_castle_battle_has_no_limit_on_copies_but_the_collections),
        cmocka_unit_test(a_home_defence_needs_seven_of_its_races_with_a_command_piece),
        cmocka_unit_test(a_captured_castle_is_defended_with_a_home_castle_still_held),
        cmocka_unit_test(a_nations_ban_takes_its_magic_too),
        cmocka_unit_test(any_castle_stands_in_and_a_missing_race_is_declared),
        cmocka_unit_test(a_short_race_must_field_all_that_its_slots_allow),
        cmocka_unit_test(banned_pieces_are_made_up_by_borrowing_the_fewest),
        cmocka_unit_test(a_skirmish_borrows_only_what_its_best_shape_lacks),
        cmocka_unit_test(every_set_of_bans_leaves_every_army),
        cmocka_unit_test(every_castle_has_a_legal_ready_army),
        cmocka_unit_test(any_start_is_filled_from_any_collection),
        cmocka_unit_test(filling_avoids_a_piece_that_the_circle_weakens),
        cmocka_unit_test(a_collection_is_read_and_written),
    };
    return cmocka_run_group_tests(tests, load_lands, free_lands);
}
