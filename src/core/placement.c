/* Pieces on squares as text: "rank@square ... / rank@square ...". */
#include "core/engine.h"

/* A name, "@", a square, "+" and a space; between seats there is a "/" and a space. */
enum { LONGEST_PIECE = VARIANT_MAX_NAME + RD_SQUARE_NAME_SIZE + 2 };
_Static_assert((RD_MAX_PIECES * LONGEST_PIECE) + (RD_MAX_SEATS * 2) < RD_CHANCE_TEXT_SIZE,
               "any deal fits an outcome of chance");

static rd_status parse_piece(const rd_rules *rules, span word, placed_piece *out, rd_error *err) {
    span rank;
    span square;
    if (!span_split(word, '@', &rank, &square)) {
        return error_syntax(err, "bad-position",
                            "\"" SPAN_FORMAT "\" is not a piece on a square, such as %s@%s",
                            SPAN_ARGS(word), rules->ranks[0].name, rules->board.squares[0].name);
    }
    out->shown = square.length > 0 && square.start[square.length - 1] == '+';
    square.length -= out->shown;
    TRY(rules_parse_rank(rules, rank, &out->rank, err));
    return board_parse_square(&rules->board, square, &out->square, err);
}

static rd_status add_piece(const rd_rules *rules, placed_piece piece, placement *out,
                           rd_error *err) {
    const rd_square_info *square = &rules->board.squares[piece.square];
    if (square->solid) {
        return error_illegal(err, "bad-position", "no piece can stand on %s, which is %s",
                             square->name, square->terrain);
    }
    for (int i = 0; i < out->count; i++) {
        if (out->pieces[i].square == piece.square) {
            return error_illegal(err, "bad-position", "there are two pieces on %s", square->name);
        }
    }
    if (out->count == RD_MAX_PIECES) {
        return error_syntax(err, "too-large", "a game may have at most %d pieces", RD_MAX_PIECES);
    }
    out->pieces[out->count++] = piece;
    return RD_OK;
}

rd_status placement_parse(const rd_rules *rules, span text, placement *out, rd_error *err) {
    out->count = 0;
    for (int seat = 0; seat < rules->info.seats; seat++) {
        span words;
        const bool more = span_split(text, '/', &words, &text);
        if (more != (seat + 1 < rules->info.seats)) {
            return error_syntax(err, "bad-position",
                                "give the pieces of each of the %d seats, separated by \"/\"",
                                rules->info.seats);
        }
        for (span word; span_next_word(&words, &word);) {
            placed_piece piece = {.seat = (rd_seat)seat};
            TRY(parse_piece(rules, word, &piece, err));
            TRY(add_piece(rules, piece, out, err));
        }
    }
    return RD_OK;
}

void placement_format(const rd_rules *rules, const placement *pieces, text_writer *out) {
    const size_t start = out->length;
    for (int seat = 0; seat < rules->info.seats; seat++) {
        if (seat > 0) {
            text_write(out, " /");
        }
        for (int i = 0; i < pieces->count; i++) {
            const placed_piece *piece = &pieces->pieces[i];
            if (piece->seat == seat) {
                text_write(out, "%s%s@%s%s", out->length > start ? " " : "",
                           rules->ranks[piece->rank].name, rules->board.squares[piece->square].name,
                           piece->shown ? "+" : "");
            }
        }
    }
}
