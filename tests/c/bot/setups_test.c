/* The armies that the bots set up. */
#include <string.h>

#include "bot/playing.h"

enum { SETUPS = 40 };

static void test_setups_are_legal_and_varied(void **state) {
    (void)state;
    enum { TRIES = 6, ROOMY = 10 };
    for (size_t game = 0; game < rd_catalog_count(); game++) {
        rd_rules *rules = load_rules(rd_catalog_name(game), "");
        const rd_rules_info *info = rd_rules_describe(rules);
        rd_bot *bot = new_bot(rules, "greedy", game);
        for (rd_seat seat = 0; seat < info->seats && info->has_setup; seat++) {
            char texts[TRIES][RD_SETUP_TEXT_SIZE];
            for (int i = 0; i < TRIES; i++) {
                rd_setup setup;
                rd_error err;
                rd_bot_setup(bot, seat, &setup);
                expect_ok(rd_setup_check(rules, seat, &setup, &err), &err);
                rd_setup_format(rules, seat, &setup, texts[i]);
                for (int earlier = 0; earlier < i && setup.count >= ROOMY; earlier++) {
                    assert_string_not_equal(texts[i], texts[earlier]);
                }
            }
        }
        rd_bot_free(bot);
        rd_rules_free(rules);
    }
}

static const rd_square_info *square_of(const rd_rules *rules, const rd_setup *setup,
                                       const char *rank) {
    for (int i = 0; i < setup->count; i++) {
        if (setup->pieces[i].rank == rd_rules_find_rank(rules, rank)) {
            return rd_rules_square(rules, setup->pieces[i].square);
        }
    }
    fail_msg("no %s in the setup", rank);
    return NULL;
}

static bool is_sealed(const rd_rules *rules, const rd_setup *setup) {
    const rd_square_info *flag = square_of(rules, setup, "flag");
    for (int i = 0; i < setup->count; i++) {
        const rd_square_info *square = rd_rules_square(rules, setup->pieces[i].square);
        const int across = square->x - flag->x;
        const int along = square->y - flag->y;
        if (across * across + along * along == 1 &&
            rd_rules_rank(rules, setup->pieces[i].rank)->mobile) {
            return false;
        }
    }
    return true;
}

static void test_classic_setups_are_sound_and_hard_to_guess(void **state) {
    (void)state;
    rd_rules *rules = load_rules("stratego", "");
    rd_bot *bot = new_bot(rules, "greedy", 1);
    int flags_at_back = 0;
    int sealed = 0;
    int marshals_forward = 0;
    unsigned flag_columns = 0;
    for (int i = 0; i < SETUPS; i++) {
        rd_setup setup;
        rd_bot_setup(bot, 1, &setup);
        flags_at_back += square_of(rules, &setup, "flag")->y == 9;
        flag_columns |= 1U << square_of(rules, &setup, "flag")->x;
        marshals_forward += square_of(rules, &setup, "marshal")->y <= 7;
        sealed += is_sealed(rules, &setup);
    }
    assert_in_range(flags_at_back, SETUPS * 8 / 10, SETUPS);
    assert_in_range(sealed, SETUPS * 4 / 10, SETUPS * 9 / 10);
    assert_in_range(marshals_forward, SETUPS * 6 / 10, SETUPS);
    assert_in_range(__builtin_popcount(flag_columns), 8, 10);
    rd_bot_free(bot);
    rd_rules_free(rules);
}

static void test_no_officer_is_locked_in_a_headquarters(void **state) {
    (void)state;
    rd_rules *rules = load_rules("luzhanqi", "");
    rd_bot *bot = new_bot(rules, "greedy", 1);
    const int limit = rd_rules_rank(rules, rd_rules_find_rank(rules, "battalion-leader"))->strength;
    for (int round = 0; round < SETUPS; round++) {
        rd_setup setup;
        rd_bot_setup(bot, 0, &setup);
        for (int i = 0; i < setup.count; i++) {
            const rd_rank_info *rank = rd_rules_rank(rules, setup.pieces[i].rank);
            if (rd_rules_square(rules, setup.pieces[i].square)->locks && rank->mobile) {
                assert_in_range(rank->strength, 1, limit);
            }
        }
    }
    rd_bot_free(bot);
    rd_rules_free(rules);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_setups_are_legal_and_varied),
        cmocka_unit_test(test_classic_setups_are_sound_and_hard_to_guess),
        cmocka_unit_test(test_no_officer_is_locked_in_a_headquarters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
