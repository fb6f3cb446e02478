#include "events/history.h"

#include <string.h>

int meet_bye_halves(const meet *self) {
    return self->format == MEET_SWISS ? 2 : 0;
}

static void note_game(history *past, const meet_board *board, int sides) {
    for (int side = 0; side < sides; side++) {
        const int entrant = board->entrants[side];
        past->games[entrant]++;
        past->times_on[entrant][side]++;
        past->last_side[entrant] = side;
        past->halves[entrant] += result_halves(board_result(board), side);
        for (int other = 0; other < sides; other++) {
            uint8_t *meetings = &past->meetings[entrant][board->entrants[other]];
            *meetings += other != side && *meetings < UINT8_MAX;
        }
    }
}

void history_of(const meet *self, history *out) {
    memset(out, 0, sizeof *out);
    for (int entrant = 0; entrant < MEET_MAX_ENTRANTS; entrant++) {
        out->last_side[entrant] = NOBODY;
    }
    for (int i = 0; i < self->board_count; i++) {
        const meet_board *board = &self->boards[i];
        if (board_is_bye(board)) {
            out->byes[board->entrants[0]]++;
            out->halves[board->entrants[0]] += meet_bye_halves(self);
        } else {
            note_game(out, board, self->shape.sides);
        }
    }
}

int history_unmet(const history *past, const lineup *among, int entrant) {
    int count = 0;
    for (int i = 0; i < among->count; i++) {
        count += among->entrants[i] != entrant && !past->meetings[entrant][among->entrants[i]];
    }
    return count;
}

void lineup_sort_by_score(lineup *self, const history *past) {
    double keys[MEET_MAX_ENTRANTS];
    for (int entrant = 0; entrant < MEET_MAX_ENTRANTS; entrant++) {
        keys[entrant] = -past->halves[entrant];
    }
    lineup_sort(self, keys);
}
