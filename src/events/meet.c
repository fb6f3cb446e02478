#include "events/meet.h"

#include <stdlib.h>
#include <string.h>

#include "redoubt/rules.h"

rd_status meet_shape_of(const rd_rules *rules, meet_shape *out, rd_error *err) {
    *out = (meet_shape){.seats = rd_rules_describe(rules)->seats};
    int sizes[MEET_MAX_SIDES] = {0};
    for (int seat = 0; seat < out->seats; seat++) {
        const int leader = rd_rules_seat(rules, (rd_seat)seat)->team;
        out->side_of[seat] = leader == seat ? out->sides++ : out->side_of[leader];
        sizes[out->side_of[seat]]++;
    }
    for (int side = 0; side < out->sides; side++) {
        if (out->sides < 2 || sizes[side] != sizes[0]) {
            return error_illegal(err, "uneven-teams", "a club's games need teams of one size");
        }
    }
    return RD_OK;
}

void meet_free(meet *self) {
    free(self->boards);
    self->boards = NULL;
    self->board_count = 0;
}

meet_board *meet_add_board(meet *self) {
    /* The room doubles, so it is full exactly when the count is a power of two. */
    const size_t count = (size_t)self->board_count;
    if ((count & (count - 1)) == 0) {
        meet_board *grown = realloc(self->boards, (count ? 2 * count : 1) * sizeof *grown);
        if (!grown) {
            abort(); /* As everywhere in the server: what was acknowledged is on disk. */
        }
        self->boards = grown;
    }
    meet_board *board = &self->boards[self->board_count++];
    *board = (meet_board){.round = self->rounds, .through = NOBODY};
    for (int i = 0; i < RD_MAX_SEATS; i++) {
        board->entrants[i] = NOBODY;
        board->people[i] = NOBODY;
    }
    return board;
}

void meet_drop_board(meet *self, int index) {
    self->board_count--;
    memmove(&self->boards[index], &self->boards[index + 1],
            (size_t)(self->board_count - index) * sizeof *self->boards);
}

int board_side_of(const meet_board *board, int entrant) {
    for (int side = 0; side < MEET_MAX_SIDES; side++) {
        if (board->entrants[side] == entrant) {
            return side;
        }
    }
    return NOBODY;
}

int board_survivor(const meet_board *board) {
    const meet_result result = board_result(board);
    if (board_is_bye(board)) {
        return board->entrants[0];
    }
    if (board->replayed || !result.scorers) {
        return NOBODY;
    }
    const int side = result_is_draw(result) ? board->through : __builtin_ctz(result.scorers);
    return side == NOBODY ? NOBODY : board->entrants[side];
}

bool meet_board_is_open(const meet *self, const meet_board *board) {
    const meet_result result = board_result(board);
    if (board_is_bye(board) || board->replayed) {
        return false;
    }
    return result.kind == RESULT_NONE ||
           (self->format == MEET_KNOCK_OUT && result_is_draw(result) && board->through == NOBODY);
}

int meet_present(const meet *self, int entrant) {
    int count = 0;
    for (int i = 0; i < MEET_MAX_PEOPLE; i++) {
        count += self->people[i].state == PERSON_PRESENT && self->people[i].entrant == entrant;
    }
    return count;
}

bool meet_has_entrant(const meet *self, int entrant) {
    for (int i = 0; i < MEET_MAX_PEOPLE; i++) {
        if (self->people[i].state != PERSON_NONE && self->people[i].entrant == entrant) {
            return true;
        }
    }
    return false;
}

int meet_board_of(const meet *self, int entrant, int round) {
    for (int i = self->board_count - 1; i >= 0 && self->boards[i].round >= round; i--) {
        const meet_board *board = &self->boards[i];
        if ((round == 0 || board->round == round) && board_side_of(board, entrant) != NOBODY) {
            return i;
        }
    }
    return NOBODY;
}
