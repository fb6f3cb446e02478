/* What the shipped nets of Legends know. */
#include <math.h>
#include <string.h>

#include "bot/champion/captain.h"
#include "bot/playing.h"
#include "bot/shipped.h"
#include "redoubt/advice.h"

enum { PLIES_BETWEEN_QUESTIONS = 20, LAST_PLY = 4000 };

static const char *const GAMES[] = {"legends-skirmish", "legends"};

typedef struct {
    double bits, pieces;
    double chances, squared_chances, positions; /* Of Good, in the present battle. */
    double squared_error, judged;
} marks;

static void mark_odds(rd_bot *bot, fixture *table, marks *sums) {
    static double odds[MAX_PIECES * RD_MAX_RANKS];
    const battle *truth = (const battle *)table->game;
    const legends_rules *rules = rules_of(truth);
    const int ranks = rules->head.info.ranks;
    rd_game_observe(table->game, RD_SPECTATOR, table->view);
    assert_int_equal(rd_bot_odds(bot, table->view, odds, NULL), RD_OK);
    FOR_EACH(piece, on_board(truth) & ~truth->known) {
        double of_slot = 0;
        for (int rank = 0; rank < ranks; rank++) {
            const bool fits = rules->cards[rank].facts.slot == card_of(truth, piece)->slot;
            of_slot += fits ? odds[piece * ranks + rank] : 0;
        }
        sums->bits -= log2(of_slot);
        sums->pieces++;
    }
}

static void note_chance(rd_bot *bot, const fixture *table, marks *sums) {
    double chance = 0;
    assert_int_equal(rd_bot_judge(bot, table->game, RD_LEGENDS_GOOD, SMALL_BUDGET, &chance, NULL),
                     RD_OK);
    sums->chances += chance;
    sums->squared_chances += chance * chance;
    sums->positions++;
}

static void mark_chances(const rd_state *end, marks *sums) {
    const double score = end->winners ? end->winner == RD_LEGENDS_GOOD : 0.5;
    sums->squared_error +=
        sums->squared_chances - 2 * score * sums->chances + sums->positions * score * score;
    sums->judged += sums->positions;
    sums->chances = sums->squared_chances = sums->positions = 0;
}

static void mark_battle(fixture *table, const char *player, rd_bot *const bots[2], marks sums[2],
                        uint64_t seed) {
    const rd_state *state = rd_game_state(table->game);
    rd_game_reset(table->game);
    for (int ply = PLIES_BETWEEN_QUESTIONS; state->phase != RD_PHASE_OVER && ply < LAST_PLY;
         ply += PLIES_BETWEEN_QUESTIONS) {
        play_bots(table, player, player, seed * LAST_PLY + ply, ply);
        for (int bot = 0; bot < 2 && state->phase == RD_PHASE_PLAY; bot++) {
            mark_odds(bots[bot], table, &sums[bot]);
            note_chance(bots[bot], table, &sums[bot]);
        }
    }
    mark_chances(state, &sums[0]);
    mark_chances(state, &sums[1]);
}

/* The bits a hidden piece that the nets save over `greedy`'s rules of thumb. */
static double bits_saved(const char *game, const char *player, int battles) {
    fixture table = fixture_of(load_rules(game, ""));
    rd_bot *const bots[] = {new_bot(table.rules, "level5", 1), new_bot(table.rules, "greedy", 1)};
    marks sums[2] = {0};
    for (int round = 0; round < battles; round++) {
        mark_battle(&table, player, bots, sums, round);
    }
    const double learned = sums[0].bits / sums[0].pieces;
    const double by_rule = sums[1].bits / sums[1].pieces;
    print_message("%s, %d battles of %s: %.3f bits against %.3f; Brier score %.3f against %.3f\n",
                  game, battles, player, learned, by_rule, sums[0].squared_error / sums[0].judged,
                  sums[1].squared_error / sums[1].judged);
    rd_bot_free(bots[0]);
    rd_bot_free(bots[1]);
    fixture_close(&table);
    return by_rule - learned;
}

static void test_learned_beliefs_read_the_levels_better_than_the_rules_of_thumb(void **state) {
    (void)state;
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        assert_true(bits_saved(GAMES[game], "level4", test_rounds(30, 400)) > 0);
    }
}

static void test_learned_beliefs_are_not_misled_by_a_player_that_they_never_met(void **state) {
    (void)state;
    const double most_bits_lost = 0.1;
    for (size_t game = 0; game < COUNT_OF(GAMES); game++) {
        assert_true(bits_saved(GAMES[game], "greedy", test_rounds(30, 400)) > -most_bits_lost);
    }
}

static void test_drawn_battles_follow_the_beliefs(void **state) {
    (void)state;
    enum { DRAWS = 600, PLIES = 50 };
    fixture table = fixture_of(load_rules("legends", ""));
    play_bots(&table, "level4", "level4", 1, PLIES);
    static price_list prices;
    weights *learned = NULL;
    prices_init(&prices, lg_rules(table.rules));
    assert_int_equal(shipped_weights(table.rules, &legends_blueprint, &learned, NULL), RD_OK);
    captain *self = captain_new(&prices, learned);
    captain_observe(self, (const battle *)table.game);
    rd_sampler *sampler = captain_sampler(self);

    static leanings drawn;
    static battle world;
    world = self->view.seen;
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (int draw = 0; draw < DRAWS; draw++) {
        rd_sampler_draw(sampler, &rng, &world.head);
        FOR_EACH(piece, self->sight.hidden) {
            drawn.of[piece][card_of(&world, piece)->slot] += 1.0F / DRAWS;
        }
    }
    assert_true(set_size(self->sight.hidden) > 10);
    FOR_EACH(piece, self->sight.hidden) {
        for (int slot = 1; slot < SLOTS; slot++) {
            assert_true(fabsf(drawn.of[piece][slot] - self->sight.odds[piece][slot]) < 0.12F);
        }
    }
    rd_sampler_free(sampler);
    captain_free(self);
    net_free(learned);
    fixture_close(&table);
}

static void expect_varied_armies(const rd_rules *rules, rd_seat seat) {
    enum { ARMIES = 30 };
    rd_bot *bot = new_bot(rules, "level5", seat);
    rd_rank_set fielded = {{0}};
    rd_setup army;
    for (int round = 0; round < ARMIES; round++) {
        rd_bot_setup(bot, seat, &army);
        assert_int_equal(rd_setup_check(rules, seat, &army, NULL), RD_OK);
        for (int place = 0; place < army.count; place++) {
            assert_true(place == 0 || army.pieces[place].rank > army.pieces[place - 1].rank);
            rd_rank_set_add(&fielded, army.pieces[place].rank);
        }
    }
    assert_true(2 * ranks_size(&fielded) > 3 * army.count);
    rd_bot_free(bot);
}

static void test_armies_are_legal_varied_and_need_no_card_twice(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"legends", ""},
        {"legends", "battle=castle attacker=evil circle=marsh"},
        {"legends-skirmish", "attacker=good circle=forest"},
    };
    for (size_t index = 0; index < COUNT_OF(cases); index++) {
        rd_rules *rules = load_rules(cases[index][0], cases[index][1]);
        expect_varied_armies(rules, RD_LEGENDS_GOOD);
        expect_varied_armies(rules, RD_LEGENDS_EVIL);
        rd_rules_free(rules);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_learned_beliefs_read_the_levels_better_than_the_rules_of_thumb),
        cmocka_unit_test(test_learned_beliefs_are_not_misled_by_a_player_that_they_never_met),
        cmocka_unit_test(test_drawn_battles_follow_the_beliefs),
        cmocka_unit_test(test_armies_are_legal_varied_and_need_no_card_twice),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
