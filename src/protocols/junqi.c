#include "protocols/junqi.h"

#include <string.h>

#include "redoubt/rules.h"

enum { COLUMNS = 5, ROWS = 12, FIRST_OWN_ROW = 6, POINT_LENGTH = 2 };
enum { RESULT_LOSS, RESULT_WIN, RESULT_BOTH, RESULT_MOVE };

const char *const JUNQI_SETTINGS[] = {"quiet_limit=31", "quiet_loses=on", NULL};

/* Redoubt's letters for the protocol's a to l. */
static const char OUR_LETTERS[] = "987654321MBF";

static const rd_outcome OUTCOMES[] = {[RESULT_LOSS] = RD_OUTCOME_LOSS,
                                      [RESULT_WIN] = RD_OUTCOME_WIN,
                                      [RESULT_BOTH] = RD_OUTCOME_BOTH};

rd_status junqi_require_game(const rd_rules *rules, rd_error *err) {
    static const char *const FREE[] = {NULL};
    return ply_require_game(rules, "junqi", JUNQI_GAME, FREE, err);
}

static rd_square square_at(const rd_rules *rules, rd_seat seat, int row, int column) {
    return seat == 0 ? rd_rules_square_at(rules, column, ROWS - 1 - row)
                     : rd_rules_square_at(rules, COLUMNS - 1 - column, row);
}

rd_square junqi_read_point(const rd_rules *rules, rd_seat seat, span text) {
    if (text.length != POINT_LENGTH) {
        return RD_NONE;
    }
    return square_at(rules, seat, text_upper(text.start[0]) - 'A', text.start[1] - '0');
}

void junqi_write_point(const rd_rules *rules, rd_seat seat, rd_square square,
                       char out[JUNQI_POINT_SIZE]) {
    memcpy(out, "00", JUNQI_POINT_SIZE);
    if (square != RD_NONE) {
        const rd_square_info *point = rd_rules_square(rules, square);
        out[0] = (char)('A' + (seat == 0 ? ROWS - 1 - point->y : point->y));
        out[1] = (char)('0' + (seat == 0 ? point->x : COLUMNS - 1 - point->x));
    }
}

rd_status junqi_read_move(const rd_rules *rules, rd_seat seat, span text, told_ply *out,
                          rd_error *err) {
    *out = (told_ply){.from = RD_NONE, .to = RD_NONE, .attacker = RD_NONE, .defender = RD_NONE};
    if (text.length == JUNQI_MOVE_SIZE - 1) {
        out->from = junqi_read_point(rules, seat, (span){text.start, POINT_LENGTH});
        out->to = junqi_read_point(rules, seat, span_skip(text, POINT_LENGTH));
    }
    if (out->from == RD_NONE || out->to == RD_NONE) {
        return error_syntax(err, "bad-move", "a move is two points from A0 to L4, as in G0F0");
    }
    return RD_OK;
}

void junqi_write_move(const rd_rules *rules, rd_seat seat, const told_ply *ply,
                      char out[JUNQI_MOVE_SIZE]) {
    junqi_write_point(rules, seat, ply->from, out);
    junqi_write_point(rules, seat, ply->to, out + POINT_LENGTH);
}

rd_status junqi_read_result(span text, told_ply *out, rd_error *err) {
    int result = 0;
    if (!span_to_int(text, RESULT_LOSS, RESULT_MOVE, &result)) {
        return error_syntax(err, "bad-outcome", "a move's result is a digit from 0 to 3");
    }
    out->is_fight = result != RESULT_MOVE;
    if (out->is_fight) {
        out->outcome = OUTCOMES[result];
    }
    return RD_OK;
}

int junqi_result(const told_ply *ply) {
    for (int result = 0; ply->is_fight && result < RESULT_MOVE; result++) {
        if (OUTCOMES[result] == ply->outcome) {
            return result;
        }
    }
    return RESULT_MOVE;
}

static char letter_of(const rd_rules *rules, rd_rank rank) {
    return (char)('a' + (strchr(OUR_LETTERS, rd_rules_rank(rules, rank)->letter) - OUR_LETTERS));
}

static rd_rank rank_of(const rd_rules *rules, char letter) {
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        if (letter_of(rules, (rd_rank)rank) == letter) {
            return (rd_rank)rank;
        }
    }
    return RD_NONE;
}

/* The seat's squares in the order of ARRAY, which leaves out the camps. */
static void list_posts(const rd_rules *rules, rd_seat seat, rd_setup *out) {
    out->count = 0;
    for (int row = FIRST_OWN_ROW; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            const rd_square square = square_at(rules, seat, row, column);
            if (!rd_rules_square(rules, square)->safe) {
                out->pieces[out->count++].square = square;
            }
        }
    }
}

rd_status junqi_read_array(const rd_rules *rules, rd_seat seat, span text, rd_setup *out,
                           rd_error *err) {
    list_posts(rules, seat, out);
    for (int index = 0; index < out->count; index++) {
        const bool is_whole = text.length == (size_t)out->count;
        out->pieces[index].rank = is_whole ? rank_of(rules, text.start[index]) : RD_NONE;
        if (out->pieces[index].rank == RD_NONE) {
            return error_syntax(err, "bad-setup", "a setup is ARRAY and 25 letters from a to l");
        }
    }
    return RD_OK;
}

void junqi_write_array(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                       char out[JUNQI_ARRAY_SIZE]) {
    rd_setup posts;
    list_posts(rules, seat, &posts);
    for (int index = 0; index < posts.count; index++) {
        out[index] = letter_of(rules, ply_rank_in_setup(setup, posts.pieces[index].square));
    }
    out[posts.count] = '\0';
}
