#include "events/rounds.h"

#include "events/pairing.h"

enum { LEAST_SWISS_ROUNDS = 3 };

/* Enough to leave one entrant who has won every game, but not so many that some must meet twice. */
static int usual_swiss_rounds(int entrants) {
    int rounds = LEAST_SWISS_ROUNDS;
    while ((1 << rounds) < entrants) {
        rounds++;
    }
    const int without_repeats = entrants % 2 ? entrants : entrants - 1;
    return entrants > 1 && without_repeats < rounds ? without_repeats : rounds;
}

static int divide_up(int number, int by) {
    return (number + by - 1) / by;
}

/* The fewest that could do: no entrant and no round has room for more meetings. */
static int round_robin_rounds_left(const meet *self) {
    const lineup present = lineup_of_present(self);
    const int sides = self->shape.sides;
    history past;
    history_of(self, &past);
    int most = 0;
    int total = 0;
    for (int i = 0; i < present.count; i++) {
        const int unmet = history_unmet(&past, &present, present.entrants[i]);
        most = unmet > most ? unmet : most;
        total += unmet;
    }
    const int seated = present.count - (present.count % sides);
    const int for_one = divide_up(most, sides - 1);
    const int for_all = seated > 0 ? divide_up(total, seated * (sides - 1)) : 0;
    return for_one > for_all ? for_one : for_all;
}

int rounds_planned(const meet *self) {
    if (self->format == MEET_ROUND_ROBIN) {
        return self->rounds + round_robin_rounds_left(self);
    }
    if (self->format == MEET_KNOCK_OUT) {
        return self->rounds + knock_out_rounds_left(self);
    }
    const int wanted =
        self->wanted_rounds ? self->wanted_rounds : usual_swiss_rounds(lineup_of_all(self).count);
    return wanted > self->rounds ? wanted : self->rounds;
}

rd_status rounds_check_settled(const meet *self, rd_error *err) {
    for (int i = 0; i < self->board_count; i++) {
        const meet_board *board = &self->boards[i];
        if (meet_board_is_open(self, board)) {
            return error_illegal(err, "round-open", "board %d of round %d is not settled",
                                 board->number, board->round);
        }
    }
    return RD_OK;
}

rd_status rounds_check_next(const meet *self, rd_error *err) {
    TRY(rounds_check_settled(self, err));
    const bool follows_plan = self->format != MEET_SWISS && self->rounds > 0;
    if (self->rounds == MEET_MAX_ROUNDS || (follows_plan && rounds_planned(self) == self->rounds)) {
        return error_illegal(err, "no-more-rounds", "every round has been played");
    }
    if (lineup_of_present(self).count < self->shape.sides) {
        return error_illegal(err, "too-few-players", "a round needs at least %d players or teams",
                             self->shape.sides);
    }
    return RD_OK;
}

rd_status rounds_pair_next(meet *self, rd_error *err) {
    TRY(rounds_check_next(self, err));
    history past;
    history_of(self, &past);
    self->rounds++;
    if (self->format == MEET_KNOCK_OUT) {
        knock_out_pair(self, &past);
    } else if (self->shape.sides > 2) {
        groups_pair(self, &past);
    } else if (self->format == MEET_SWISS) {
        swiss_pair(self, &past, rounds_planned(self) - self->rounds);
    } else {
        round_robin_pair(self, &past);
    }
    return RD_OK;
}

void rounds_undo(meet *self) {
    while (self->board_count > 0 && self->boards[self->board_count - 1].round == self->rounds) {
        meet_drop_board(self, self->board_count - 1);
    }
    self->rounds -= self->rounds > 0;
}

/* Those present with a bye in this round, or with no board at all; the worst seed first. */
static lineup idle_entrants(const meet *self, bool with_bye) {
    const lineup present = lineup_of_present(self);
    lineup idle = {0};
    for (int i = present.count - 1; i >= 0; i--) {
        const int board = meet_board_of(self, present.entrants[i], self->rounds);
        if (with_bye ? board != NOBODY && board_is_bye(&self->boards[board]) : board == NOBODY) {
            lineup_add(&idle, present.entrants[i]);
        }
    }
    return idle;
}

static void drop_needless_byes(meet *self) {
    for (int i = self->board_count - 1; i >= 0 && self->boards[i].round == self->rounds; i--) {
        const meet_board *board = &self->boards[i];
        if (board_is_bye(board) && meet_board_of(self, board->entrants[0], self->rounds) != i) {
            meet_drop_board(self, i);
        }
    }
}

static void fill_bracket(meet *self, const history *past, lineup *late, const lineup *resting) {
    for (int i = 0; i < resting->count && late->count > 0; i++) {
        const int pair[MEET_MAX_SIDES] = {resting->entrants[i], lineup_take(late, late->count - 1)};
        const int slot = self->boards[meet_board_of(self, pair[0], self->rounds)].slot;
        pairing_seat_fairly(self, past, pair)->slot = slot;
    }
}

int rounds_pair_latecomers(meet *self) {
    lineup late = idle_entrants(self, false);
    if (self->rounds == 0 || late.count == 0 ||
        (self->format == MEET_KNOCK_OUT && self->rounds > 1)) {
        return 0;
    }
    const lineup resting = idle_entrants(self, true);
    const int before = self->board_count;
    history past;
    history_of(self, &past);
    lineup waiting = late;
    for (int i = 0; i < resting.count; i++) {
        lineup_add(&waiting, resting.entrants[i]);
    }
    if (self->shape.sides > 2) {
        waiting.count -= waiting.count % self->shape.sides;
        groups_seat(self, &past, &waiting);
    } else if (self->format == MEET_KNOCK_OUT) {
        fill_bracket(self, &past, &late, &resting);
    } else {
        pairing_match_strangers(self, &past, &waiting);
    }
    const int added = self->board_count - before;
    drop_needless_byes(self);
    return added;
}

bool rounds_can_pair_latecomers(const meet *self) {
    if (self->board_count < 1) {
        return false;
    }
    meet trial = *self;
    trial.boards = NULL;
    trial.board_count = 0;
    for (int i = 0; i < self->board_count; i++) {
        *meet_add_board(&trial) = self->boards[i];
    }
    const bool can = rounds_pair_latecomers(&trial) > 0;
    meet_free(&trial);
    return can;
}

rd_status rounds_enter_result(meet *self, int board, meet_result result, int64_t now,
                              rd_error *err) {
    meet_board *changed = &self->boards[board];
    if (board_is_bye(changed)) {
        return error_illegal(err, "bad-result", "a bye has no result");
    }
    if (result.scorers >> self->shape.sides || (result.kind == RESULT_PLAYED && !result.scorers) ||
        (result.kind == RESULT_NONE && result.scorers)) {
        return error_illegal(err, "bad-result", "a game is won by one side, or drawn by several");
    }
    if (board_result(changed).kind == RESULT_NONE) {
        changed->finished = now;
    }
    const uint8_t scorers_before = board_result(changed).scorers;
    changed->entered = result;
    if (board_result(changed).scorers != scorers_before) {
        changed->through = NOBODY;
    }
    /* A draw that was none needs no replay. */
    const bool has_winner = __builtin_popcount(board_result(changed).scorers) == 1;
    for (int i = self->board_count - 1; has_winner && changed->replayed && i > board; i--) {
        if (self->boards[i].round == changed->round && self->boards[i].number == changed->number) {
            meet_drop_board(self, i);
        }
    }
    changed->replayed = changed->replayed && !has_winner;
    return RD_OK;
}

static rd_status require_drawn(const meet *self, const meet_board *board, rd_error *err) {
    if (self->format != MEET_KNOCK_OUT || board->replayed || !result_is_draw(board_result(board))) {
        return error_illegal(err, "not-drawn", "that is not a drawn game of a knock-out");
    }
    return RD_OK;
}

rd_status rounds_replay(meet *self, int board, rd_error *err) {
    const meet_board drawn = self->boards[board];
    TRY(require_drawn(self, &drawn, err));
    if (drawn.round != self->rounds) {
        return error_illegal(err, "round-over", "only a game of the latest round can be replayed");
    }
    int turned[MEET_MAX_SIDES] = {0};
    for (int side = 0; side < self->shape.sides; side++) {
        turned[side] = drawn.entrants[(side + 1) % self->shape.sides];
    }
    self->boards[board].replayed = true;
    self->boards[board].through = NOBODY;
    meet_board *again = pairing_seat(self, turned);
    again->number = drawn.number;
    again->slot = drawn.slot;
    return RD_OK;
}

rd_status rounds_send_through(meet *self, int board, int side, rd_error *err) {
    meet_board *drawn = &self->boards[board];
    TRY(require_drawn(self, drawn, err));
    if (!result_scores(board_result(drawn), side)) {
        return error_illegal(err, "not-drawn", "that side had no part in the draw");
    }
    drawn->through = side;
    return RD_OK;
}
