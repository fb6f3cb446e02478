/* The map: its file, targets, bans and victory. */
#include <stdlib.h>
#include <string.h>

#include "campaign/briefing.h"
#include "campaign/campaign_testing.h"

static void the_built_in_map_is_a_mirror_and_is_labelled(void **state) {
    (void)state;
    const rd_map_info *info = rd_map_describe(lands);
    assert_int_equal(info->territories, 24);
    assert_int_equal(info->bridge_count, 11);
    assert_int_equal(info->castles, territories("1 2 5 6 9 12 13 14 17 18 21 24"));
    assert_true(info->reconstruction);
    assert_non_null(strstr(info->credit, "Logram"));
    for (int id = 1; id <= 12; id++) {
        const rd_territory *west = rd_map_territory(lands, id);
        const rd_territory *east = rd_map_territory(lands, id + 12);
        assert_int_equal(west->home, GOOD);
        assert_int_equal(east->home, EVIL);
        assert_int_equal(east->x, 8 - west->x);
        assert_int_equal(east->y, west->y);
        assert_int_equal(east->circle < 0, west->circle < 0);
        assert_int_equal(east->neighbours, (west->neighbours & info->homes[GOOD]) << 12 |
                                               (west->neighbours & info->homes[EVIL]) >> 12);
    }
}

static rd_territory_set targets(rd_seat seat, const char *changed) {
    return rd_map_targets(lands, holding(seat, changed));
}

static void the_opening_targets_lie_across_the_bridges(void **state) {
    (void)state;
    assert_int_equal(targets(GOOD, ""), territories("16 20 23"));
    assert_int_equal(targets(EVIL, "16"), territories("8 11 16"));
    assert_int_equal(targets(EVIL, ""), territories("4 8 11"));
}

static void corners_do_not_count_and_no_supply_is_needed(void **state) {
    (void)state;
    assert_int_equal(targets(GOOD, "15"), territories("14 16 19 20 23"));
}

static campaign_bans bans_of(rd_seat seat, const char *changed) {
    campaign_bans bans;
    map_bans(lands, seat, holding(seat, changed), &bans);
    return bans;
}

static int count_banned(campaign_bans bans) {
    int count = 0;
    for (int rank = 0; rank < RD_MAX_RANKS; rank++) {
        count += rd_rank_set_has(&bans.ranks, (rd_rank)rank);
    }
    return count;
}

static bool is_banned(campaign_bans bans, int id) {
    return rd_rank_set_has(&bans.ranks, (rd_rank)(id - 1));
}

static void a_lost_castle_bans_its_races_in_every_nation(void **state) {
    (void)state;
    const campaign_bans bans = bans_of(GOOD, "6");
    assert_int_equal(count_banned(bans), 11);
    assert_true(is_banned(bans, 10) && is_banned(bans, 19) && is_banned(bans, 40));
    assert_false(is_banned(bans, 97) || is_banned(bans, 103) || is_banned(bans, 145));
    assert_int_equal(bans.nation_count, 0);
    assert_int_equal(count_banned(bans_of(EVIL, "6")), 0);
}

static void both_castles_lost_ban_the_nation(void **state) {
    (void)state;
    const campaign_bans bans = bans_of(GOOD, "5 6");
    assert_int_equal(count_banned(bans), 37);
    assert_int_equal(bans.nation_count, 1);
    assert_string_equal(bans.nations[0], "blue");
    assert_true(is_banned(bans, 97) && is_banned(bans, 101));
    assert_int_equal(count_banned(bans_of(GOOD, "5")), 10);
}

static void expect_progress(const char *changed, int castles, int enemy_castles, bool won) {
    const rd_progress progress = rd_map_progress(lands, GOOD, holding(GOOD, changed));
    assert_int_equal(progress.castles, castles);
    assert_int_equal(progress.enemy_castles, enemy_castles);
    assert_int_equal(progress.won, won);
}

static void victory_takes_seven_castles_with_three_of_the_enemys(void **state) {
    (void)state;
    expect_progress("13 14", 8, 2, false);
    expect_progress("13 14 1 12", 6, 2, false);
    expect_progress("13 14 1 12 18", 7, 3, true);
    expect_progress("13 14 1 12 18 2", 6, 3, false);
}

static void a_territory_is_found_by_number_or_name(void **state) {
    (void)state;
    static const char *const NAMES[] = {"16", "T16", " iron FORD "};
    int id = 0;
    rd_error err = {0};
    for (size_t index = 0; index < COUNT_OF(NAMES); index++) {
        id = 0;
        expect_ok(rd_map_find(lands, NAMES[index], &id, &err), &err);
        assert_int_equal(id, 16);
    }
    assert_int_equal(rd_map_find(lands, "Iron Fjord", &id, &err), RD_ERR_SYNTAX);
    assert_non_null(strstr(err.message, "\"Iron Ford\""));
    assert_int_equal(rd_map_find(lands, "25", &id, &err), RD_ERR_SYNTAX);
}

static void expect_bad_map(const char *text, rd_status status, int line, const char *says) {
    rd_map *map = NULL;
    rd_error err = {0};
    const rd_status found = rd_map_parse(text, strlen(text), &map, &err);
    if (found != status || err.line != line || !strstr(err.message, says)) {
        fail_msg("wanted \"%s\" on line %d, not \"%s\" on %d", says, line, err.message, err.line);
    }
    assert_null(map);
}

static void a_fault_in_a_map_names_its_line_and_a_remedy(void **state) {
    (void)state;
    static const struct {
        const char *old, *by, *says;
        rd_status status;
    } FAULTS[] = {
        {"version = 1", "version = 2", "newer Redoubt", RD_ERR_SYNTAX},
        {"version = 1", "title = Early", "begins with", RD_ERR_SYNTAX},
        {"divide =", "devide =", "\"divide\"", RD_ERR_SYNTAX},
        {"divide = 4", "title = Again", "twice", RD_ERR_SYNTAX},
        {"divide = 4", "divide = 9", "east of every", RD_ERR_SYNTAX},
        {"| dwarf", "| dwarfs", "\"dwarf\"", RD_ERR_SYNTAX},
        {"| dwarf", "| zombie", "Good has no race", RD_ERR_SYNTAX},
        {"| dwarf", "| -", "or neither", RD_ERR_SYNTAX},
        {"| dwarf", "| dwarf | more", "9 fields, not 10", RD_ERR_SYNTAX},
        {"| forest ", "| forrest", "\"forest\"", RD_ERR_SYNTAX},
        {"| 34 ", "| 136", "not one of Good's Castles", RD_ERR_SYNTAX},
        {"| 33 ", "| 34 ", "already has this Castle", RD_ERR_SYNTAX},
        {"Elderwood", "woodland tower", "already has this name", RD_ERR_SYNTAX},
        {" 3 | 2 | 1", " 3 | 1 | 1", "already has this cell", RD_ERR_SYNTAX},
        {" 5 | 0 | 3", " 5 | 0 | 1", "another island", RD_ERR_SYNTAX},
        {" 5 | 0 | 3", " 7 | 0 | 3", "must be 5", RD_ERR_SYNTAX},
        {"4-16", "4-61", "listed above", RD_ERR_SYNTAX},
        {"4-16", "3-4", "joined already", RD_ERR_SYNTAX},
        {"castles_to_win = 7", "castles_to_win = 13", "could never win", RD_ERR_ILLEGAL},
        {" 1 | 1 3 5", " 1 | 3 3 5", "more often than", RD_ERR_ILLEGAL},
        {"| dwarf", "| dragon", "no legal army for Guarded Fortress", RD_ERR_ILLEGAL},
        {"| dwarf", "| dwarf elf", "Woodland Tower once it has lost Guarded", RD_ERR_ILLEGAL},
    };
    for (size_t index = 0; index < COUNT_OF(FAULTS); index++) {
        char *text = replaced(rd_map_built_in(), FAULTS[index].old, FAULTS[index].by);
        expect_bad_map(text, FAULTS[index].status, line_of(rd_map_built_in(), FAULTS[index].old),
                       FAULTS[index].says);
        free(text);
    }
    expect_bad_map("", RD_ERR_SYNTAX, 0, "version");
}

static void a_map_in_two_parts_is_refused(void **state) {
    (void)state;
    char *text = replaced(rd_map_built_in(), "4-16 8-20 11-23 ", "");
    expect_bad_map(text, RD_ERR_ILLEGAL, line_of(text, "Ogre Fort"), "add a bridge");
    free(text);
}

static void a_map_whose_bans_can_leave_no_army_is_refused(void **state) {
    (void)state;
    char *longer =
        replaced(rd_map_built_in(), "enemy_castles_to_win = 3", "enemy_castles_to_win = 6");
    rd_map *map = NULL;
    rd_error err = {0};
    assert_int_equal(rd_map_parse(longer, strlen(longer), &map, &err), RD_ERR_ILLEGAL);
    assert_non_null(strstr(err.message, "has no legal army"));
    assert_non_null(strstr(err.message, "once it has lost"));
    free(longer);
}

static void a_small_map_of_ones_own_is_played_to_its_end(void **state) {
    (void)state;
    static const char TEXT[] = "\xEF\xBB\xBF# Two keeps\r\nVERSION = 1\r\n\r\nTitle=Duel\r\n"
                               "castles_to_win = 2\r\nenemy-castles-to-win = 1\r\n"
                               "territory = 1|0|0|Good|west|Keep||34|Dwarf\r\n"
                               "territory = 2|5|3|EVIL|east|Lair|Marsh|#170|skeleton\r\n"
                               "bridges = 1-2";
    rd_campaign *campaign = NULL;
    rd_error err = {0};
    expect_ok(rd_campaign_new(TEXT, strlen(TEXT), &(rd_campaign_settings){.keeper = true},
                              &campaign, &err),
              &err);
    add_steps(campaign, "toss evil; target keep; result good; target 2; result good");
    char *save = save_of(campaign, RD_REFEREE);
    rd_campaign *again = campaign_of(save);
    assert_int_equal(rd_campaign_status(again)->winner, GOOD);
    assert_string_equal(rd_map_describe(rd_campaign_map(again))->title, "Duel");
    assert_false(rd_map_describe(rd_campaign_map(again))->reconstruction);
    free(save);
    rd_campaign_free(again);
    rd_campaign_free(campaign);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_map_is_a_mirror_and_is_labelled),
        cmocka_unit_test(the_opening_targets_lie_across_the_bridges),
        cmocka_unit_test(corners_do_not_count_and_no_supply_is_needed),
        cmocka_unit_test(a_lost_castle_bans_its_races_in_every_nation),
        cmocka_unit_test(both_castles_lost_ban_the_nation),
        cmocka_unit_test(victory_takes_seven_castles_with_three_of_the_enemys),
        cmocka_unit_test(a_territory_is_found_by_number_or_name),
        cmocka_unit_test(a_fault_in_a_map_names_its_line_and_a_remedy),
        cmocka_unit_test(a_map_in_two_parts_is_refused),
        cmocka_unit_test(a_map_whose_bans_can_leave_no_army_is_refused),
        cmocka_unit_test(a_small_map_of_ones_own_is_played_to_its_end),
    };
    return cmocka_run_group_tests(tests, load_lands, free_lands);
}
