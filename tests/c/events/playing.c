#include "events/playing.h"

meet meet_of(meet_format format, const char *game, int people) {
    meet self = {.format = format};
    rd_rules *rules = load_rules(game, "");
    rd_error err;
    expect_ok(meet_shape_of(rules, &self.shape, &err), &err);
    rd_rules_free(rules);
    for (int i = 0; i < people; i++) {
        arrive(&self);
    }
    return self;
}

int arrive(meet *self) {
    rd_error err;
    int person = 0;
    expect_ok(roster_add(self, (meet_person){.entrant = ROSTER_ANY_PARTNER}, &person, &err), &err);
    self->people[person].member = person;
    return person;
}

void pair_round(meet *self) {
    rd_error err;
    const int first = self->board_count;
    expect_ok(rounds_pair_next(self, &err), &err);
    int boards[MEET_MAX_ENTRANTS] = {0};
    for (int i = first; i < self->board_count; i++) {
        for (int side = 0; side < (board_is_bye(&self->boards[i]) ? 1 : self->shape.sides);
             side++) {
            boards[self->boards[i].entrants[side]]++;
        }
    }
    const lineup present = lineup_of_present(self);
    for (int entrant = 0; entrant < MEET_MAX_ENTRANTS; entrant++) {
        const int most = lineup_find(&present, entrant) != NOBODY;
        assert_in_range(boards[entrant], self->format == MEET_KNOCK_OUT ? 0 : most, most);
    }
}

void enter(meet *self, int board, unsigned scorers) {
    rd_error err;
    const meet_result result = {RESULT_PLAYED, (uint8_t)scorers};
    expect_ok(rounds_enter_result(self, board, result, 1, &err), &err);
}

void play_round(meet *self, rd_rng *rng) {
    const uint32_t sides = (uint32_t)self->shape.sides;
    rd_error err;
    for (int i = 0; i < self->board_count; i++) {
        if (!meet_board_is_open(self, &self->boards[i])) {
            continue;
        }
        const uint32_t luck = rd_rng_below(rng, 10);
        enter(self, i, luck < 2 ? (1U << sides) - 1 : 1U << rd_rng_below(rng, sides));
        if (luck == 2) {
            self->boards[i].entered.kind = RESULT_FORFEIT;
        } else if (self->format == MEET_KNOCK_OUT && luck == 0) {
            expect_ok(rounds_replay(self, i, &err), &err);
        } else if (self->format == MEET_KNOCK_OUT && luck == 1) {
            expect_ok(rounds_send_through(self, i, (int)rd_rng_below(rng, sides), &err), &err);
        }
    }
}

int repeats_in_round(const meet *self, const history *before) {
    int repeats = 0;
    for (int i = 0; i < self->board_count; i++) {
        const meet_board *board = &self->boards[i];
        if (board->round != self->rounds || board_is_bye(board)) {
            continue;
        }
        for (int side = 0; side < self->shape.sides; side++) {
            for (int other = 0; other < side; other++) {
                repeats += before->meetings[board->entrants[side]][board->entrants[other]] > 0;
            }
        }
    }
    return repeats;
}
