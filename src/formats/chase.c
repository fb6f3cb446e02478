#include "formats/chase.h"

#include <string.h>

#include "formats/gravon.h"
#include "record/parts.h"
#include "redoubt/action.h"

enum { BARRAGE_PIECES = 16 };

/* In the order of Gravon's ranks, whose reader takes the board from here. */
static const char LETTERS[] = "BS23456789MF";

bool chase_starts(span line) {
    span word;
    return span_next_word(&line, &word) && span_is(word, "board") && span_next_word(&line, &word) &&
           memchr(word.start, '~', word.length) != NULL;
}

/* Digits have no case, so the half of the board tells whose a piece is. */
static char field_letter(char symbol, int cell) {
    const char *rank = memchr(LETTERS, text_upper(symbol), GRAVON_RANKS);
    if (rank) {
        return gravon_letter(cell < GRAVON_CELLS / 2 ? 0 : 1, (int)(rank - LETTERS));
    }
    if (symbol == '~') {
        return GRAVON_LAKE;
    }
    return symbol == '.' ? GRAVON_EMPTY : '?';
}

static rd_status read_board(span board, int line, rd_record **out, rd_error *err) {
    if (board.length != GRAVON_CELLS) {
        return error_syntax(err, "bad-field", "the board has %zu characters, not %d", board.length,
                            GRAVON_CELLS);
    }
    char field[GRAVON_CELLS];
    int pieces = 0;
    for (int cell = 0; cell < GRAVON_CELLS; cell++) {
        const int row_from_top = GRAVON_WIDTH - 1 - cell / GRAVON_WIDTH;
        field[cell] =
            field_letter(board.start[row_from_top * GRAVON_WIDTH + cell % GRAVON_WIDTH], cell);
        pieces += field[cell] != GRAVON_EMPTY && field[cell] != GRAVON_LAKE;
    }
    gravon_game game = gravon_game_new();
    game.type = pieces == BARRAGE_PIECES ? GRAVON_BARRAGE : GRAVON_CLASSIC;
    TRY(gravon_set_field(&game, (span){field, GRAVON_CELLS}, line, err));
    const char *const settings[] = {"quiet_limit=0"};
    return gravon_start(&game, settings, COUNT_OF(settings), out, err);
}

static rd_status read_moves(rd_record *record, span moves, rd_error *err) {
    TRY(record_read_moves(record, &moves, err));
    if (moves.length > 0) {
        return error_syntax(err, "bad-action", "\"" SPAN_FORMAT "\" is not a move",
                            SPAN_ARGS(moves));
    }
    return RD_OK;
}

static rd_status check_verdict(rd_record *record, bool is_allowed, span move, rd_error *err) {
    char word[RD_ACTION_TEXT_SIZE];
    span_copy(move, word, sizeof word);
    rd_action action = 0;
    TRY(rd_action_parse(rd_record_rules(record), word, &action, err));

    const size_t steps = rd_record_step_count(record);
    rd_error refusal = {0};
    const rd_status status = record_add_action(record, action, &refusal);
    rd_record_truncate(record, steps);
    if (is_allowed ? status == RD_OK : strcmp(refusal.code, "more-squares") == 0) {
        return RD_OK;
    }
    error_write(err, "wrong-verdict", "the move should be %s, but %s",
                is_allowed ? "allowed" : "refused by the more-squares rule",
                status == RD_OK ? "it is legal" : refusal.message);
    if (err) {
        err->ply = rd_game_state(rd_record_game(record))->ply + 1;
    }
    return RD_ERR_ILLEGAL;
}

static rd_status read_line(span line, int number, rd_record **record, rd_error *err) {
    span word;
    span rest = line;
    if (!span_next_word(&rest, &word)) {
        return RD_OK;
    }
    rest = span_trim(rest);
    if (!*record) {
        return chase_starts(line) ? read_board(rest, number, record, err) : RD_OK;
    }
    if (span_is(word, "moves")) {
        return read_moves(*record, rest, err);
    }
    if (span_is(word, "refused") || span_is(word, "allowed")) {
        return check_verdict(*record, span_is(word, "allowed"), rest, err);
    }
    return error_syntax(err, "unknown-keyword",
                        "expected \"moves\", \"refused\" or \"allowed\", not \"" SPAN_FORMAT "\"",
                        SPAN_ARGS(word));
}

rd_status chase_read(span data, rd_record **out, rd_error *err) {
    line_reader reader;
    TRY(lines_open(&reader, data.start, data.length, err));
    span line;
    while (lines_next(&reader, &line)) {
        TRY(error_at_line(err, reader.number, read_line(line, reader.number, out, err)));
    }
    return *out ? RD_OK : error_syntax(err, "bad-field", "there is no \"board\" line");
}
