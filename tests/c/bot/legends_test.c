/* The Legends brain: a plain right answer for each kind of decision, whole battles, and armies. */
#include <string.h>

#include "bot/playing.h"
#include "redoubt/legends.h"
#include "support/twins.h"

typedef struct {
    const char *idea, *game, *pieces, *moves;
    const char *answer; /* How the right action starts; after "!", how it must not. */
} puzzle;

static const puzzle puzzles[] = {
    {"takes the Castle", "legends", "68@a1 7@g4 1@a5 / 170@g8+ 139@a6+ 150@c8+", "",
     "g4-g8:charge"},
    {"saves its Castle", "legends", "34@a1+ 7@b2 1@h4 / 170@e8+ 150@a2+ 139@h5+", "", "b2-a2"},
    {"leaves a trap alone", "legends", "34@a1 1@a5 16@h1 / 170@h8+ 132@a6+ 150@h6+", "", "!a5-a6"},
    {"strikes from afar", "legends", "34@a1 14@c3 / 170@h8+ 153@e5+ 150@a8+", "", "c3:strike:e5"},
    {"boosts in a window", "legends", "34@a1 8@d5 11@c5 / 170@h8+ 144@d6+ 150@a8+", "d5-d6",
     "c5:boost"},
    {"wastes no sacrifice", "legends", "34@a1 1@d5 5@c5 / 170@h8+ 144@d6+ 150@a8+", "d5-d6",
     "pass"},
    {"lends a charge", "legends", "34@a1+ 16@c1+ / 139@a4 170@h8 150@h6", "c1-d1",
     "a4:grant:a4:charge"},
    {"guesses a known piece", "legends", "34@a1 60@d5 16@h1 / 170@h8+ 139@d6+ 150@a8+", "d5-d6",
     "guess:139"},
    {"guards its king", "legends", "34@a1 3@d5 12@c5 16@h1 / 170@h8 138@d6", "h1-g1 d6-d5 pass",
     "c5:guard"},
    {"pays the least tribute", "legends", "34@a1 48@d5 / 170@h8 161@d6 139@a8 159@c8", "d5-d6",
     "pick:c8"},
    {"berserks at the weaker", "legends", "34@a1 76@d4 / 170@h8+ 161@d5+ 139@c5+ 150@e5+",
     "d4-d5 pass", "d5-e5"},
    {"takes the last commander", "legends-skirmish", "1@a1 7@d4 / 141@a2+ 144@d5+", "", "a1-a2"},
};

static void test_the_bots_solve_every_puzzle(void **unused) {
    (void)unused;
    static const char *const bots[] = {"greedy", "level5"};
    int failures = 0;
    for (size_t index = 0; index < COUNT_OF(puzzles); index++) {
        const puzzle *posed = &puzzles[index];
        fixture table = fixture_placed(posed->game, "", posed->pieces);
        play_all(&table, posed->moves);
        const bool forbidden = posed->answer[0] == '!';
        const char *answer = posed->answer + forbidden;
        for (size_t bot = 0; bot < COUNT_OF(bots); bot++) {
            char played[RD_ACTION_TEXT_SIZE];
            rd_action_format(table.rules, bot_decision(table.game, bots[bot], index), played);
            if ((strncmp(played, answer, strlen(answer)) == 0) == forbidden) {
                print_error("%s: %s played %s\n", posed->idea, bots[bot], played);
                failures++;
            }
        }
        fixture_close(&table);
    }
    assert_int_equal(failures, 0);
}

static const char *const battles[] = {"", "battle=skirmish attacker=good circle=forest",
                                      "battle=castle attacker=evil circle=marsh"};

static rd_rules *load_battle(int round) {
    const size_t kind = (size_t)round % COUNT_OF(battles);
    return load_rules(kind == 1 ? "legends-skirmish" : "legends", battles[kind]);
}

static void test_every_level_plays_legally_to_the_end(void **unused) {
    (void)unused;
    enum { MOST_PLIES = 20000 };
    for (int round = 0; round < test_rounds(21, 210); round++) {
        fixture table = fixture_of(load_battle(round));
        play_bots(&table, rd_bot_name((size_t)round % rd_bot_count()), "greedy", round, MOST_PLIES);
        assert_int_equal(rd_game_state(table.game)->phase, RD_PHASE_OVER);
        fixture_close(&table);
    }
}

static void test_twin_battles_get_the_same_action(void **unused) {
    (void)unused;
    enum { MOST_PLIES = 80 };
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    int compared = 0;
    for (int round = 0; round < test_rounds(12, 120); round++) {
        rd_rules *rules = load_battle(round);
        twins pair = twins_make(rules, round % 2, MOST_PLIES, &rng);
        const size_t bots = twins_rewind_to_turn(&pair) ? rd_bot_count() : 0;
        for (size_t bot = 0; bot < bots; bot++, compared++) {
            assert_int_equal(
                bot_decision(rd_record_game(pair.records[0]), rd_bot_name(bot), round),
                bot_decision(rd_record_game(pair.records[1]), rd_bot_name(bot), round));
        }
        twins_free(&pair);
        rd_rules_free(rules);
    }
    assert_true(compared > 0);
}

static void test_recruiting_keeps_to_the_list_and_the_collection(void **unused) {
    (void)unused;
    enum { BEGUN = 21, ONE_IN_LACKING = 5 };
    uint8_t copies[RD_MAX_RANKS];
    for (int rank = 0; rank < RD_MAX_RANKS; rank++) {
        copies[rank] = rank % ONE_IN_LACKING != 0;
    }
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (int round = 0; round < test_rounds(9, 90); round++) {
        rd_rules *rules = load_battle(round);
        rd_setup list = {1, {{RD_NONE, BEGUN}}};
        assert_true(rd_legends_army_recruit(rules, RD_LEGENDS_GOOD, copies, &rng, &list));
        assert_int_equal(rd_setup_check(rules, RD_LEGENDS_GOOD, &list, NULL), RD_OK);
        assert_int_equal(list.pieces[0].rank, BEGUN);
        int used[RD_MAX_RANKS] = {0};
        for (int index = 0; index < list.count; index++) {
            const rd_rank rank = list.pieces[index].rank;
            assert_true(++used[rank] <= copies[rank]);
        }
        rd_rules_free(rules);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_bots_solve_every_puzzle),
        cmocka_unit_test(test_every_level_plays_legally_to_the_end),
        cmocka_unit_test(test_twin_battles_get_the_same_action),
        cmocka_unit_test(test_recruiting_keeps_to_the_list_and_the_collection),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
