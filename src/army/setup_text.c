/* A setup as text: its rows front row first, each from its owner's left, with "/" between them.
 * Without any "/" the letters are in board order instead: highest row first, from column a. */
#include "army/setup.h"

static const char EMPTY_SQUARE = '.';

static int zone_rows(const home_zone *home) {
    return home->front_depth - home->back_depth + 1;
}

static int zone_columns(const home_zone *home) {
    return home->right_column - home->left_column + 1;
}

static rd_square zone_square(const rd_rules *head, rd_seat seat, int row, int column) {
    const home_zone *home = &army_rules_of(head)->homes[seat];
    return board_seen_from(&head->board, head->seats[seat].edge, home->front_depth - row,
                           home->left_column + column);
}

static char letter_on(const rd_rules *head, const rd_setup *setup, rd_square square) {
    for (int i = 0; square != RD_NONE && i < setup->count; i++) {
        if (setup->pieces[i].square == square && setup->pieces[i].rank < head->info.ranks) {
            return head->ranks[setup->pieces[i].rank].letter;
        }
    }
    return EMPTY_SQUARE;
}

void army_setup_format(const rd_rules *head, rd_seat seat, const rd_setup *setup,
                       text_writer *out) {
    const home_zone *home = &army_rules_of(head)->homes[seat];
    for (int row = 0; row < zone_rows(home); row++) {
        text_write(out, "%s", row > 0 ? "/" : "");
        for (int column = 0; column < zone_columns(home); column++) {
            text_write(out, "%c", letter_on(head, setup, zone_square(head, seat, row, column)));
        }
    }
}

static rd_status add_letter(const rd_rules *head, char letter, rd_square square, rd_setup *out,
                            rd_error *err) {
    if (letter == EMPTY_SQUARE) {
        return RD_OK;
    }
    for (int rank = 0; rank < head->info.ranks; rank++) {
        if (text_upper(letter) != head->ranks[rank].letter) {
            continue;
        }
        if (out->count == RD_MAX_SETUP_PIECES) {
            return error_illegal(err, "setup-count", "the setup has more pieces than the army");
        }
        out->pieces[out->count].square = square;
        out->pieces[out->count++].rank = (rd_rank)rank;
        return RD_OK;
    }
    const bool printable = letter > ' ' && letter <= '~';
    error_write(err, "bad-setup", "\"%c\" is no piece's letter; use \".\" or one of ",
                printable ? letter : '?');
    for (int rank = 0; rank < head->info.ranks; rank++) {
        error_append(err, "%c", head->ranks[rank].letter);
    }
    return RD_ERR_SYNTAX;
}

static rd_status parse_rows(const rd_rules *head, rd_seat seat, span text, rd_setup *out,
                            rd_error *err) {
    const home_zone *home = &army_rules_of(head)->homes[seat];
    for (int row = 0; row < zone_rows(home); row++) {
        span line;
        if (span_split(text, '/', &line, &text) != (row + 1 < zone_rows(home))) {
            return error_syntax(err, "bad-setup", "a setup has %d rows, separated by \"/\"",
                                zone_rows(home));
        }
        char letters[BOARD_MAX_SIDE];
        const int count = span_gather(line, letters, BOARD_MAX_SIDE);
        if (count != zone_columns(home)) {
            return error_syntax(err, "bad-setup", "row %d of the setup has %d squares, not %d",
                                row + 1, count, zone_columns(home));
        }
        for (int column = 0; column < count; column++) {
            TRY(add_letter(head, letters[column], zone_square(head, seat, row, column), out, err));
        }
    }
    return RD_OK;
}

static rd_status parse_board_order(const rd_rules *head, rd_seat seat, span text, rd_setup *out,
                                   rd_error *err) {
    const home_zone *home = &army_rules_of(head)->homes[seat];
    const int rows = zone_rows(home);
    const int columns = zone_columns(home);
    const rd_edge edge = head->seats[seat].edge;
    char letters[BOARD_MAX_SIDE * BOARD_MAX_SIDE];
    const int count = span_gather(text, letters, (int)sizeof letters);
    if (count != rows * columns || edge == RD_EAST || edge == RD_WEST) {
        return error_syntax(err, "bad-setup",
                            "a setup is %d rows of %d squares, separated by \"/\"; this has %d "
                            "squares in one row",
                            rows, columns, count);
    }
    for (int i = 0; i < count; i++) {
        const int seen = edge == RD_SOUTH ? i : count - 1 - i;
        const rd_square square = zone_square(head, seat, seen / columns, seen % columns);
        TRY(add_letter(head, letters[i], square, out, err));
    }
    return RD_OK;
}

rd_status army_setup_parse(const rd_rules *head, rd_seat seat, span text, rd_setup *out,
                           rd_error *err) {
    span first;
    span rest;
    const bool one_row = zone_rows(&army_rules_of(head)->homes[seat]) == 1;
    return one_row || span_split(text, '/', &first, &rest)
               ? parse_rows(head, seat, text, out, err)
               : parse_board_order(head, seat, text, out, err);
}
