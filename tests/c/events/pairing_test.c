/* Properties of Swiss and round-robin pairing, for 3 to 64 players. */
#include <limits.h>
#include <stdlib.h>

#include "events/matching.h"
#include "events/playing.h"

enum { MOST_FOR_BRUTE_FORCE = 12 };

static int largest_by_brute_force(const graph *links, unsigned left) {
    if (!left) {
        return 0;
    }
    const int first = __builtin_ctz(left);
    left &= left - 1;
    int most = largest_by_brute_force(links, left);
    for (int other = 0; other < links->size; other++) {
        if ((left >> other & 1U) && links->linked[first][other]) {
            const int pairs = 1 + largest_by_brute_force(links, left & ~(1U << other));
            most = pairs > most ? pairs : most;
        }
    }
    return most;
}

static void a_matching_is_as_large_as_brute_force_finds(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    for (int trial = 0; trial < test_rounds(1500, 6000); trial++) {
        graph links = {.size = 2 + (int)rd_rng_below(&rng, MOST_FOR_BRUTE_FORCE)};
        const double density = 0.1 + (0.35 * rd_rng_unit(&rng));
        for (int i = 0; i < links.size; i++) {
            for (int j = 0; j < i; j++) {
                graph_set(&links, i, j, rd_rng_unit(&rng) < density);
            }
        }
        int mates[MEET_MAX_ENTRANTS];
        int matched = 0;
        const int pairs = matching_find(&links, NULL, mates);
        assert_int_equal(pairs, largest_by_brute_force(&links, (1U << links.size) - 1));
        for (int i = 0; i < links.size; i++) {
            assert_true(mates[i] == NOBODY || (links.linked[i][mates[i]] && mates[mates[i]] == i));
            matched += mates[i] != NOBODY;
        }
        assert_int_equal(matched, 2 * pairs);
    }
}

static int fewest_byes(const history *past, const lineup *present) {
    int fewest = INT_MAX;
    for (int i = 0; i < present->count; i++) {
        const int byes = past->byes[present->entrants[i]];
        fewest = byes < fewest ? byes : fewest;
    }
    return fewest;
}

/* Over every bye that is due. Small fields are searched whole, without the matching. */
static int repeats_unavoidable(const history *past, const lineup *present) {
    int fewest = INT_MAX;
    for (int bye = 0; bye < (present->count % 2 ? present->count : 1); bye++) {
        lineup playing = *present;
        if (present->count % 2 &&
            past->byes[lineup_take(&playing, bye)] > fewest_byes(past, present)) {
            continue;
        }
        graph strangers;
        graph_of_strangers(&strangers, &playing, past);
        int mates[MEET_MAX_ENTRANTS];
        const int pairs = playing.count <= MOST_FOR_BRUTE_FORCE
                              ? largest_by_brute_force(&strangers, (1U << playing.count) - 1)
                              : matching_find(&strangers, NULL, mates);
        fewest = (playing.count / 2) - pairs < fewest ? (playing.count / 2) - pairs : fewest;
    }
    return fewest;
}

/* Gives the round's repeats. */
static int check_swiss_round(meet *self, rd_rng *rng) {
    history before;
    history_of(self, &before);
    const lineup present = lineup_of_present(self);
    pair_round(self);
    const int repeats = repeats_in_round(self, &before);
    if (repeats > 0) {
        assert_int_equal(repeats, repeats_unavoidable(&before, &present));
    }
    const meet_board *last = &self->boards[self->board_count - 1];
    assert_int_equal(board_is_bye(last), present.count % 2);
    if (board_is_bye(last)) {
        assert_int_equal(before.byes[last->entrants[0]], fewest_byes(&before, &present));
    }
    play_round(self, rng);
    return repeats;
}

static void expect_byes_and_sides(const meet *self, int side_limit) {
    history past;
    history_of(self, &past);
    for (int entrant = 0; entrant < MEET_MAX_ENTRANTS; entrant++) {
        assert_in_range(past.byes[entrant], 0, 1);
        assert_in_range(abs(past.times_on[entrant][0] - past.times_on[entrant][1]), 0, side_limit);
    }
}

static void a_usual_swiss_has_no_repeat_one_bye_each_and_even_sides(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 2);
    for (int trial = 0; trial < test_rounds(2, 6); trial++) {
        for (int count = FEWEST_PLAYERS; count <= MOST_PLAYERS; count++) {
            meet self = meet_of(MEET_SWISS, "generals", count);
            while (self.rounds < rounds_planned(&self)) {
                assert_int_equal(check_swiss_round(&self, &rng), 0);
            }
            expect_byes_and_sides(&self, 2);
            meet_free(&self);
        }
    }
}

static void shake_field(meet *self, rd_rng *rng) {
    const int person = (int)rd_rng_below(rng, (uint32_t)lineup_of_all(self).count);
    const uint32_t luck = rd_rng_below(rng, 8);
    if (luck == 0) {
        arrive(self);
    } else if (luck == 1 && lineup_of_present(self).count > self->shape.sides) {
        roster_withdraw(self, person);
    } else if (luck == 2) {
        assert_int_equal(roster_bring_back(self, person, NULL), RD_OK);
    }
}

static void a_long_swiss_repeats_only_what_it_must(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 3);
    int repeats = 0;
    for (int count = FEWEST_PLAYERS; count <= MOST_PLAYERS; count++) {
        meet self = meet_of(MEET_SWISS, "generals", count);
        const int rounds = count <= test_rounds(20, 28) ? count + 3 : 10;
        while (self.rounds < rounds) {
            repeats += check_swiss_round(&self, &rng);
            shake_field(&self, &rng);
        }
        meet_free(&self);
    }
    assert_true(repeats > 0);
}

/* Six players can be left as two triangles after three rounds, with no fourth to be had. */
static void a_small_swiss_does_not_pair_itself_into_a_corner(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 4);
    for (int trial = 0; trial < test_rounds(120, 600); trial++) {
        const int count = 5 + (trial % 4);
        meet self = meet_of(MEET_SWISS, "generals", count);
        self.wanted_rounds = count % 2 ? count : count - 1;
        while (self.rounds < self.wanted_rounds) {
            assert_int_equal(check_swiss_round(&self, &rng), 0);
        }
        meet_free(&self);
    }
}

static void a_swiss_pairs_top_half_with_bottom_half_then_equal_scores(void **state) {
    (void)state;
    meet self = meet_of(MEET_SWISS, "generals", 16);
    for (int round = 1; round <= 4; round++) {
        history past;
        history_of(&self, &past);
        pair_round(&self);
        for (int i = self.board_count - 8; i < self.board_count; i++) {
            const int *pair = self.boards[i].entrants;
            assert_int_equal(past.halves[pair[0]], past.halves[pair[1]]);
            assert_true(round > 1 || abs(pair[0] - pair[1]) == 8);
            enter(&self, i, pair[0] < pair[1] ? FIRST_WINS : SECOND_WINS);
        }
    }
    assert_int_equal(rounds_planned(&self), 4);
    meet_free(&self);
}

static void a_latecomer_takes_the_bye_away_and_is_not_given_the_next(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 5);
    meet self = meet_of(MEET_SWISS, "generals", 5);
    pair_round(&self);
    assert_false(rounds_can_pair_latecomers(&self));
    const int late = arrive(&self);
    assert_true(rounds_can_pair_latecomers(&self));
    assert_int_equal(rounds_pair_latecomers(&self), 1);
    assert_int_equal(self.board_count, 3);
    assert_int_equal(meet_board_of(&self, late, 1), meet_board_of(&self, 4, 1));
    play_round(&self, &rng);
    const int later = arrive(&self);
    pair_round(&self);
    assert_false(board_is_bye(&self.boards[meet_board_of(&self, later, 2)]));
    meet_free(&self);
}

static void expect_all_have_met(const meet *self) {
    history past;
    history_of(self, &past);
    const lineup present = lineup_of_present(self);
    for (int i = 0; i < present.count; i++) {
        assert_int_equal(history_unmet(&past, &present, present.entrants[i]), 0);
    }
}

static void play_round_robin_round(meet *self, rd_rng *rng) {
    history before;
    history_of(self, &before);
    pair_round(self);
    assert_int_equal(repeats_in_round(self, &before), 0);
    play_round(self, rng);
}

static void a_round_robin_takes_the_fewest_rounds_with_even_sides(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 6);
    for (int count = FEWEST_PLAYERS; count <= MOST_PLAYERS; count++) {
        meet self = meet_of(MEET_ROUND_ROBIN, "generals", count);
        const int fewest = count % 2 ? count : count - 1;
        while (self.rounds < fewest) {
            assert_int_equal(rounds_planned(&self), fewest);
            play_round_robin_round(&self, &rng);
        }
        assert_int_equal(rounds_pair_next(&self, NULL), RD_ERR_ILLEGAL);
        expect_all_have_met(&self);
        expect_byes_and_sides(&self, count % 2 ? 0 : 1);
        meet_free(&self);
    }
}

static void a_round_robin_is_completed_whoever_comes_and_goes(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 7);
    for (int count = FEWEST_PLAYERS; count <= test_rounds(28, 36); count++) {
        meet self = meet_of(MEET_ROUND_ROBIN, "generals", count);
        int left_at_last_change = 0;
        while (rounds_check_next(&self, NULL) == RD_OK) {
            play_round_robin_round(&self, &rng);
            if (self.rounds <= count / 2) {
                shake_field(&self, &rng);
                rounds_pair_latecomers(&self);
                play_round(&self, &rng);
                left_at_last_change = rounds_planned(&self);
            }
        }
        expect_all_have_met(&self);
        assert_in_range(self.rounds, left_at_last_change, left_at_last_change + 2);
        meet_free(&self);
    }
}

static int repeats_with(const history *past, unsigned group, int entrant) {
    int repeats = 0;
    for (; group; group &= group - 1) {
        repeats += past->meetings[entrant][__builtin_ctz(group)] > 0;
    }
    return repeats;
}

/* The fewest repeats over every way to seat `left` in fours, `group` being a four begun. */
static int fewest_repeats_in_fours(const history *past, unsigned left, unsigned group) {
    if (!left) {
        return 0;
    }
    if (__builtin_popcount(group) % 4 == 0) {
        return fewest_repeats_in_fours(past, left & (left - 1), left & -left);
    }
    int fewest = INT_MAX / 2;
    for (unsigned rest = left; rest; rest &= rest - 1) {
        const unsigned next = rest & -rest;
        if (next > group) {
            const int repeats = repeats_with(past, group, __builtin_ctz(next)) +
                                fewest_repeats_in_fours(past, left & ~next, group | next);
            fewest = repeats < fewest ? repeats : fewest;
        }
    }
    return fewest;
}

static unsigned seated_in_round(const meet *self) {
    unsigned seated = 0;
    for (int entrant = 0; entrant < lineup_of_all(self).count; entrant++) {
        const meet_board *board = &self->boards[meet_board_of(self, entrant, self->rounds)];
        seated |= board_is_bye(board) ? 0 : 1U << entrant;
    }
    return seated;
}

static void boards_of_four_share_the_byes_and_avoid_repeats(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 8);
    for (int count = 4; count <= MOST_PLAYERS; count++) {
        meet self = meet_of(MEET_SWISS, "ultimate-solo", count);
        const lineup present = lineup_of_present(&self);
        while (self.rounds < 4) {
            history past;
            history_of(&self, &past);
            pair_round(&self);
            const int repeats = repeats_in_round(&self, &past);
            if (count < 16) {
                assert_int_equal(repeats,
                                 fewest_repeats_in_fours(&past, seated_in_round(&self), 0));
            } else if (count >= 24) {
                assert_int_equal(repeats, 0);
            }
            play_round(&self, &rng);
            history_of(&self, &past);
            for (int entrant = 0; entrant < count; entrant++) {
                assert_true(past.byes[entrant] <= fewest_byes(&past, &present) + 1);
            }
        }
        meet_free(&self);
    }
}

static void in_a_round_robin_of_fours_everyone_shares_a_board(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 9);
    for (int count = 4; count <= test_rounds(18, 26); count++) {
        meet self = meet_of(MEET_ROUND_ROBIN, "ultimate-solo", count);
        while (rounds_check_next(&self, NULL) == RD_OK) {
            pair_round(&self);
            play_round(&self, &rng);
        }
        expect_all_have_met(&self);
        assert_in_range(self.rounds, 1, count);
        meet_free(&self);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_matching_is_as_large_as_brute_force_finds),
        cmocka_unit_test(a_usual_swiss_has_no_repeat_one_bye_each_and_even_sides),
        cmocka_unit_test(a_long_swiss_repeats_only_what_it_must),
        cmocka_unit_test(a_small_swiss_does_not_pair_itself_into_a_corner),
        cmocka_unit_test(a_swiss_pairs_top_half_with_bottom_half_then_equal_scores),
        cmocka_unit_test(a_latecomer_takes_the_bye_away_and_is_not_given_the_next),
        cmocka_unit_test(a_round_robin_takes_the_fewest_rounds_with_even_sides),
        cmocka_unit_test(a_round_robin_is_completed_whoever_comes_and_goes),
        cmocka_unit_test(boards_of_four_share_the_byes_and_avoid_repeats),
        cmocka_unit_test(in_a_round_robin_of_fours_everyone_shares_a_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
