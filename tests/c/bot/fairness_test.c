/* No bot peeks: in two games that its seat cannot tell apart, it plays the same action. */
#include "bot/playing.h"
#include "support/twins.h"
#include "support/variants.h"

enum { MOST_PLIES = 60, MOST_TRIES = 20 };

static void expect_same_decisions(const twins *pair, uint64_t seed) {
    for (size_t kind = 0; kind < rd_bot_count(); kind++) {
        const char *name = rd_bot_name(kind);
        assert_int_equal(bot_decision(rd_record_game(pair->records[0]), name, seed),
                         bot_decision(rd_record_game(pair->records[1]), name, seed));
    }
}

static void test_twin_games_get_the_same_action(void **context) {
    const test_variant *variant = *context;
    rd_rules *rules = load_rules(variant->name, variant->settings);
    const rd_rules_info *info = rd_rules_describe(rules);
    rd_rng rng;
    rd_rng_seed(&rng, 3);
    const int wanted = test_rounds(1, 12);
    int compared = 0;
    for (int round = 0; compared < wanted && round < MOST_TRIES * wanted; round++) {
        twins pair = twins_make(rules, round % info->seats, MOST_PLIES, &rng);
        if (twins_rewind_to_turn(&pair)) {
            expect_same_decisions(&pair, round);
            compared++;
        }
        twins_free(&pair);
    }
    /* An open game has no twins once play starts. */
    assert_true(compared > 0 || !info->has_private);
    rd_rules_free(rules);
}

int main(void) {
    return run_on_every_variant(test_twin_games_get_the_same_action);
}
