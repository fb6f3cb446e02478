/* Knock-outs, teams, corrections and tie-breaks. */
#include "events/playing.h"

static void a_knock_out_leaves_one_winner_with_one_bye_each_at_most(void **state) {
    (void)state;
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    static const char *const games[] = {"generals", "luzhanqi-4", "ultimate-solo"};
    for (size_t game = 0; game < COUNT_OF(games); game++) {
        for (int count = game == 2 ? 4 : FEWEST_PLAYERS; count <= MOST_PLAYERS; count++) {
            meet self = meet_of(MEET_KNOCK_OUT, games[game], count);
            const int planned = rounds_planned(&self);
            while (rounds_check_next(&self, NULL) == RD_OK) {
                history before;
                history_of(&self, &before);
                pair_round(&self);
                assert_true(self.shape.sides > 2 || repeats_in_round(&self, &before) == 0);
                assert_int_equal(rounds_planned(&self), planned);
                play_round(&self, &rng);
            }
            assert_int_equal(self.rounds, planned);
            standings table;
            standings_of(&self, &table);
            assert_int_equal(table.rows[0].quarters[BY_STAGE], planned * QUARTERS_A_POINT);
            assert_int_equal(table.rows[1].place, 2);
            for (int i = 0; i < table.count; i++) {
                assert_in_range(table.rows[i].byes, 0, 1);
            }
            meet_free(&self);
        }
    }
}

static void let_better_seeds_win(meet *self) {
    for (int i = 0; i < self->board_count; i++) {
        const int *pair = self->boards[i].entrants;
        if (meet_board_is_open(self, &self->boards[i])) {
            enter(self, i, pair[0] < pair[1] ? FIRST_WINS : SECOND_WINS);
        }
    }
}

static void top_seeds_have_the_byes_and_meet_last(void **state) {
    (void)state;
    meet self = meet_of(MEET_KNOCK_OUT, "generals", 6);
    while (rounds_check_next(&self, NULL) == RD_OK) {
        pair_round(&self);
        let_better_seeds_win(&self);
    }
    standings table;
    standings_of(&self, &table);
    static const int places[] = {1, 2, 3, 3, 5, 5};
    for (int i = 0; i < 6; i++) {
        assert_int_equal(table.rows[i].entrant, i);
        assert_int_equal(table.rows[i].place, places[i]);
        assert_int_equal(table.rows[i].byes, i < 2);
    }
    meet_free(&self);
}

static void a_drawn_knock_out_game_waits_for_a_replay_or_a_ruling(void **state) {
    (void)state;
    meet self = meet_of(MEET_KNOCK_OUT, "generals", 4);
    pair_round(&self);
    enter(&self, 0, DRAWN);
    enter(&self, 1, DRAWN);
    rd_error err;
    assert_int_equal(rounds_pair_next(&self, &err), RD_ERR_ILLEGAL);
    assert_string_equal(err.message, "board 1 of round 1 is not settled");

    expect_ok(rounds_replay(&self, 0, &err), &err);
    assert_int_equal(self.boards[2].entrants[0], self.boards[0].entrants[1]);
    assert_int_equal(rounds_replay(&self, 0, &err), RD_ERR_ILLEGAL);
    enter(&self, 0, FIRST_WINS); /* It was no draw after all, so the replay goes. */
    assert_int_equal(self.board_count, 2);

    expect_ok(rounds_send_through(&self, 1, 1, &err), &err);
    pair_round(&self);
    assert_int_not_equal(board_side_of(&self.boards[2], self.boards[0].entrants[0]), NOBODY);
    assert_int_not_equal(board_side_of(&self.boards[2], self.boards[1].entrants[1]), NOBODY);
    meet_free(&self);
}

static void a_knock_out_takes_latecomers_for_byes_and_gives_walkovers(void **state) {
    (void)state;
    meet self = meet_of(MEET_KNOCK_OUT, "generals", 7);
    pair_round(&self);
    const int late = arrive(&self);
    const int too_late = arrive(&self);
    assert_int_equal(rounds_pair_latecomers(&self), 1);
    assert_int_equal(meet_board_of(&self, late, 1), meet_board_of(&self, 0, 1));
    assert_int_equal(meet_board_of(&self, too_late, 0), NOBODY);
    let_better_seeds_win(&self);
    roster_withdraw(&self, 0);
    pair_round(&self);
    assert_true(board_is_bye(&self.boards[meet_board_of(&self, 3, 2)]));
    let_better_seeds_win(&self);
    pair_round(&self);
    assert_int_equal(meet_board_of(&self, 3, 3), meet_board_of(&self, 1, 3));
    meet_free(&self);
}

static void partners_sit_opposite_and_a_missing_one_leaves_a_seat(void **state) {
    (void)state;
    meet self = meet_of(MEET_SWISS, "luzhanqi-4", 4);
    rd_error err;
    expect_ok(roster_make_partners(&self, 3, 0, &err), &err);
    assert_int_equal(self.people[3].entrant, self.people[0].entrant);
    assert_int_equal(self.people[1].entrant, self.people[2].entrant);
    roster_withdraw(&self, 2);
    pair_round(&self);
    static const int seated[] = {0, 1, 3, NOBODY};
    assert_memory_equal(self.boards[0].people, seated, sizeof seated);

    const int replacement = arrive(&self);
    assert_int_equal(self.people[replacement].entrant, self.people[1].entrant);
    assert_int_equal(roster_bring_back(&self, 2, &err), RD_ERR_ILLEGAL);
    assert_int_equal(roster_remove(&self, 0, &err), RD_ERR_ILLEGAL);
    meet_free(&self);
}

static void seeds_go_by_strength(void **state) {
    (void)state;
    meet self = meet_of(MEET_SWISS, "generals", 3);
    rd_rng rng;
    rd_rng_seed(&rng, 1);
    roster_seed(&self, (double[MEET_MAX_PEOPLE]){1400, 1700, 1500}, &rng);
    assert_memory_equal(lineup_of_all(&self).entrants, ((int[]){1, 2, 0}), 3 * sizeof(int));
}

/* Rounds such as "01+ 23= 4": the first beat the second, a draw, and a bye. "!" is a forfeit. */
static meet meet_from(meet_format format, int people, const char *const *rounds) {
    meet self = meet_of(format, "generals", people);
    for (; *rounds; rounds++) {
        self.rounds++;
        for (const char *game = *rounds; *game; game += game[1] ? 4 : 1) {
            meet_board *board = meet_add_board(&self);
            board->entrants[0] = game[0] - '0';
            if (game[1]) {
                board->entrants[1] = game[1] - '0';
                board->entered = (meet_result){game[2] == '!' ? RESULT_FORFEIT : RESULT_PLAYED,
                                               game[2] == '=' ? DRAWN : FIRST_WINS};
            }
        }
    }
    return self;
}

static void swiss_tie_breaks_match_a_worked_table(void **state) {
    (void)state;
    meet self =
        meet_from(MEET_SWISS, 5, (const char *[]){"01+ 23= 4", "04= 21! 3", "30+ 42+ 1", 0});
    static const struct {
        int entrant;
        double points, buchholz, sonneborn;
        measure behind_on;
    } expected[] = {
        {4, 2.5, 5.5, 4.75, MEASURE_COUNT},
        {3, 2.5, 5.5, 4.75, MEASURE_COUNT},
        {2, 1.5, 6.5, 2.75, BY_POINTS},
        {0, 1.5, 6, 2.25, BY_BUCHHOLZ},
        {1, 1, 4, 1, BY_POINTS},
    };
    standings table;
    standings_of(&self, &table);
    assert_int_equal(table.rows[1].place, 1);
    for (int i = 0; i < 5; i++) {
        const standing_row *row = &table.rows[i];
        assert_true(i < 2 ? row->entrant >= 3 : row->entrant == expected[i].entrant);
        assert_int_equal(row->quarters[BY_POINTS], expected[i].points * QUARTERS_A_POINT);
        assert_int_equal(row->quarters[BY_BUCHHOLZ], expected[i].buchholz * QUARTERS_A_POINT);
        assert_int_equal(row->quarters[BY_SONNEBORN], expected[i].sonneborn * QUARTERS_A_POINT);
        assert_int_equal(row->behind_on, expected[i].behind_on);
    }
    meet_free(&self);
}

static void a_round_robin_goes_by_head_to_head_and_follows_a_correction(void **state) {
    (void)state;
    meet self =
        meet_from(MEET_ROUND_ROBIN, 4, (const char *[]){"10+ 32+ ", "02+ 13+ ", "03+ 21+ ", 0});
    standings table;
    standings_of(&self, &table);
    static const int order[] = {1, 0, 3, 2};
    for (int i = 0; i < 4; i++) {
        assert_int_equal(table.rows[i].entrant, order[i]);
    }
    assert_int_equal(table.rows[1].behind_on, BY_HEAD_TO_HEAD);

    enter(&self, 0, SECOND_WINS); /* Now three beat each other in a ring. */
    standings_of(&self, &table);
    assert_int_equal(table.rows[0].entrant, 0);
    assert_int_equal(table.rows[3].place, 2);
    meet_free(&self);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_knock_out_leaves_one_winner_with_one_bye_each_at_most),
        cmocka_unit_test(top_seeds_have_the_byes_and_meet_last),
        cmocka_unit_test(a_drawn_knock_out_game_waits_for_a_replay_or_a_ruling),
        cmocka_unit_test(a_knock_out_takes_latecomers_for_byes_and_gives_walkovers),
        cmocka_unit_test(partners_sit_opposite_and_a_missing_one_leaves_a_seat),
        cmocka_unit_test(seeds_go_by_strength),
        cmocka_unit_test(swiss_tie_breaks_match_a_worked_table),
        cmocka_unit_test(a_round_robin_goes_by_head_to_head_and_follows_a_correction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
