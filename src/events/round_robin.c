/* Everyone meets everyone once. The circle method does it in the fewest rounds, with even sides.
 * Once a late arrival has broken the circle, each round is a largest matching of what is left. */
#include "events/pairing.h"

/* Those who began, by seed, and NOBODY to make their number even. */
static lineup circle_of(const meet *self) {
    lineup circle = self->rounds == 1 ? lineup_of_present(self) : lineup_of_all(self);
    for (int place = circle.count - 1; self->rounds > 1 && place >= 0; place--) {
        if (meet_board_of(self, circle.entrants[place], 1) == NOBODY) {
            lineup_take(&circle, place);
        }
    }
    if (circle.count % 2) {
        lineup_add(&circle, NOBODY);
    }
    return circle;
}

/* The last entrant stays put while the others turn one place a round. */
static void circle_pair(const lineup *circle, int round, int board, int pair[MEET_MAX_SIDES]) {
    const int turning = circle->count - 1;
    const int ahead = (round - 1 + board) % turning;
    const int behind = board == 0 ? turning : (round - 1 - board + turning) % turning;
    const int side_ahead = (board == 0 ? round - 1 : board - 1) % 2;
    pair[side_ahead] = circle->entrants[ahead];
    pair[1 - side_ahead] = circle->entrants[behind];
}

static bool circle_holds(const meet *self, const lineup *circle, const lineup *present) {
    for (int i = 0; self->rounds > 1 && i < present->count; i++) {
        if (meet_board_of(self, present->entrants[i], 1) == NOBODY) {
            return false;
        }
    }
    for (int board = 0; self->rounds > 1 && board < circle->count / 2; board++) {
        int pair[MEET_MAX_SIDES];
        circle_pair(circle, 1, board, pair);
        if (pair[0] != NOBODY && pair[1] != NOBODY &&
            meet_board_of(self, pair[0], 1) != meet_board_of(self, pair[1], 1)) {
            return false;
        }
    }
    return self->rounds < circle->count;
}

static void follow_circle(meet *self, const history *past, const lineup *circle, lineup *waiting) {
    for (int board = 0; board < circle->count / 2; board++) {
        int pair[MEET_MAX_SIDES];
        circle_pair(circle, self->rounds, board, pair);
        if (lineup_find(waiting, pair[0]) != NOBODY && lineup_find(waiting, pair[1]) != NOBODY &&
            !past->meetings[pair[0]][pair[1]]) {
            pairing_seat(self, pair);
            lineup_take(waiting, lineup_find(waiting, pair[0]));
            lineup_take(waiting, lineup_find(waiting, pair[1]));
        }
    }
}

void round_robin_pair(meet *self, const history *past) {
    const lineup circle = circle_of(self);
    lineup waiting = lineup_of_present(self);
    double keys[MEET_MAX_ENTRANTS] = {0};
    for (int i = 0; i < waiting.count; i++) {
        keys[waiting.entrants[i]] = -history_unmet(past, &waiting, waiting.entrants[i]);
    }
    if (circle_holds(self, &circle, &waiting)) {
        follow_circle(self, past, &circle, &waiting);
    }
    lineup_sort(&waiting, keys); /* Whoever has the most games left can least afford to rest. */
    pairing_match_strangers(self, past, &waiting);
    for (int i = 0; i < waiting.count; i++) {
        pairing_give_bye(self, waiting.entrants[i]);
    }
}
