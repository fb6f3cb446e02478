/* With two sides, a bracket in which the top seeds have the byes and meet last. With more, each
 * board's winner goes on, and the best of those knocked out fill the empty seats. */
#include "events/pairing.h"

static int bracket_slots(int entrants) {
    int slots = 1;
    while (2 * slots < entrants) {
        slots *= 2;
    }
    return slots;
}

/* The better seed of a slot, from 0. With four slots they are 0, 3, 1 and 2. */
static int seed_in_slot(int slot, int slots) {
    if (slots == 1) {
        return 0;
    }
    const int above = seed_in_slot(slot / 2, slots / 2);
    return slot % 2 ? slots - 1 - above : above;
}

static void fill_slot(meet *self, const history *past, int slot, int first, int second) {
    if (first != NOBODY && second != NOBODY) {
        pairing_seat_fairly(self, past, (int[MEET_MAX_SIDES]){first, second})->slot = slot;
    } else if (first != NOBODY || second != NOBODY) {
        pairing_give_bye(self, first != NOBODY ? first : second)->slot = slot;
    }
}

static void open_bracket(meet *self, const history *past) {
    const lineup seeded = lineup_of_present(self);
    const int slots = bracket_slots(seeded.count);
    for (int slot = 0; slot < slots; slot++) {
        const int better = seed_in_slot(slot, slots);
        const int worse = (2 * slots) - 1 - better;
        fill_slot(self, past, slot, seeded.entrants[better],
                  worse < seeded.count ? seeded.entrants[worse] : NOBODY);
    }
}

/* Who came through that board and is still here, or NOBODY. */
static int survivor_present(const meet *self, const meet_board *board) {
    const int survivor = board_survivor(board);
    return survivor != NOBODY && meet_present(self, survivor) ? survivor : NOBODY;
}

static void follow_bracket(meet *self, const history *past) {
    int survivors[MEET_MAX_ENTRANTS];
    for (int slot = 0; slot < MEET_MAX_ENTRANTS; slot++) {
        survivors[slot] = NOBODY;
    }
    for (int i = 0; i < self->board_count; i++) {
        const meet_board *board = &self->boards[i];
        if (board->round == self->rounds - 1 && !board->replayed) {
            survivors[board->slot] = survivor_present(self, board);
        }
    }
    for (int slot = 0; 2 * slot < MEET_MAX_ENTRANTS; slot++) {
        fill_slot(self, past, slot, survivors[2 * slot], survivors[(2 * slot) + 1]);
    }
}

/* Those who won or had a bye in that round; before the first, everyone. */
static lineup survivors_of(const meet *self, int round) {
    lineup survivors = lineup_of_present(self);
    for (int place = survivors.count - 1; round > 0 && place >= 0; place--) {
        const int entrant = survivors.entrants[place];
        const int board = meet_board_of(self, entrant, round);
        if (board == NOBODY || board_survivor(&self->boards[board]) != entrant) {
            lineup_take(&survivors, place);
        }
    }
    return survivors;
}

/* From those who lasted longest, and among them by score and seed. */
static void add_lucky_losers(const meet *self, const history *past, lineup *playing) {
    lineup others = lineup_of_present(self);
    lineup_sort_by_score(&others, past);
    for (int round = self->rounds - 1; round > 0; round--) {
        for (int i = 0; i < others.count && playing->count % self->shape.sides; i++) {
            const int entrant = others.entrants[i];
            if (lineup_find(playing, entrant) == NOBODY &&
                meet_board_of(self, entrant, round) != NOBODY) {
                lineup_add(playing, entrant);
            }
        }
    }
}

static void pair_groups(meet *self, const history *past) {
    lineup playing = survivors_of(self, self->rounds - 1);
    add_lucky_losers(self, past, &playing);
    const int byes = playing.count % self->shape.sides;
    const int boards = playing.count / self->shape.sides;
    for (int board = 0; board < boards; board++) {
        /* Dealt to and fro, so that the boards are about equally strong. */
        int group[MEET_MAX_SIDES] = {0};
        for (int side = 0; side < self->shape.sides; side++) {
            const int turn = side % 2 ? boards - 1 - board : board;
            group[side] = playing.entrants[byes + (side * boards) + turn];
        }
        pairing_seat_fairly(self, past, group);
    }
    for (int i = 0; i < byes; i++) {
        pairing_give_bye(self, playing.entrants[i]);
    }
}

void knock_out_pair(meet *self, const history *past) {
    if (self->shape.sides > 2) {
        pair_groups(self, past);
    } else if (self->rounds == 1) {
        open_bracket(self, past);
    } else {
        follow_bracket(self, past);
    }
}

/* How many may yet come through that round, which has been paired. */
static int places_in(const meet *self, int round) {
    int places = 0;
    for (int i = 0; i < self->board_count; i++) {
        places += self->boards[i].round == round && !self->boards[i].replayed;
    }
    return places;
}

static int rounds_to_leave_one(int entrants, int sides) {
    int rounds = 0;
    for (; entrants > 1; rounds++) {
        entrants = (entrants + sides - 1) / sides;
    }
    return rounds;
}

int knock_out_rounds_left(const meet *self) {
    const int sides = self->shape.sides;
    if (self->rounds == 0) {
        const int count = lineup_of_present(self).count;
        const int after_first = (count / sides) + (count % sides);
        return sides == 2 ? rounds_to_leave_one(count, sides)
                          : 1 + rounds_to_leave_one(after_first, sides);
    }
    bool settled = true;
    for (int i = 0; i < self->board_count; i++) {
        settled = settled && !meet_board_is_open(self, &self->boards[i]);
    }
    if (settled && survivors_of(self, self->rounds).count <= 1) {
        return 0;
    }
    return sides == 2 ? 1 + rounds_to_leave_one(places_in(self, 1), sides) - self->rounds
                      : rounds_to_leave_one(places_in(self, self->rounds), sides);
}
