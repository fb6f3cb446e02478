/* GSN: a signature, the type, the field, a move on each line, "END" and the result. */
#include "formats/gravon.h"

#include <string.h>

enum { RED_WINS = 0, NEWEST_VERSION = 2, RESULT_WORDS = 4, LONGEST_MOVE = 16 };

static const char SIGNATURE[] = "#X38FA11";

bool gravon_gsn_starts(span line) {
    return span_starts_with(line, SIGNATURE);
}

static bool next_filled_line(line_reader *reader, span *line) {
    while (lines_next(reader, line)) {
        if (line->length > 0) {
            return true;
        }
    }
    return false;
}

static rd_status expect_line(line_reader *reader, span *line, const char *what, rd_error *err) {
    if (!next_filled_line(reader, line)) {
        return error_syntax(err, "cut-off", "the file is cut off before %s", what);
    }
    return RD_OK;
}

/* Takes the last word off the end of *text. */
static span take_last_word(span *text) {
    span last = span_of("");
    span word;
    for (span rest = *text; span_next_word(&rest, &word);) {
        last = word;
    }
    *text = span_trim((span){text->start, text->length - last.length});
    return last;
}

static rd_status read_signature(line_reader *reader, rd_error *err) {
    span line;
    do {
        TRY(expect_line(reader, &line, "its signature", err));
    } while (!gravon_gsn_starts(line));
    const span version = take_last_word(&line);
    int number = 0;
    if (!span_starts_with(version, "v") ||
        !span_to_int(span_skip(version, 1), 1, NEWEST_VERSION, &number)) {
        return error_syntax(err, "newer-version",
                            "GSN version \"" SPAN_FORMAT "\" is unknown; v1 and v2 can be read",
                            SPAN_ARGS(version));
    }
    return RD_OK;
}

static rd_status read_type(line_reader *reader, gravon_game *game, rd_error *err) {
    span line;
    TRY(expect_line(reader, &line, "the game's type", err));
    int type = 0;
    if (!span_starts_with(line, "type") || line.length < strlen("type0") ||
        text_is_digit(line.start[line.length - 2]) ||
        !span_to_int(span_skip(line, line.length - 1), GRAVON_CLASSIC, GRAVON_LIGHTNING, &type)) {
        return error_syntax(err, "bad-type", "expected \"type\" and a number from 0 to %d",
                            GRAVON_LIGHTNING);
    }
    game->type = (gravon_type)type;
    return RD_OK;
}

static rd_status read_play_line(gravon_game *game, span line, int number, rd_error *err) {
    if (game->type == GRAVON_LIGHTNING) {
        return RD_OK;
    }
    if (line.length > LONGEST_MOVE && game->move_count == 0) {
        return gravon_set_field(game, line, number, err);
    }
    span from;
    span to;
    if (!span_split(line, '-', &from, &to)) {
        return error_syntax(err, "bad-action",
                            "\"" SPAN_FORMAT "\" is neither a move, such as \"A4-A5\", nor \"END\"",
                            SPAN_ARGS(line));
    }
    return gravon_read_move(game, from, to, number, err);
}

static void read_names(gravon_game *game, span names) {
    span word;
    for (span rest = names; span_next_word(&rest, &word);) {
        if (span_is(word, "vs")) {
            gravon_set_name(game, 0, (span){names.start, (size_t)(word.start - names.start)});
            gravon_set_name(game, 1, rest);
            return;
        }
    }
}

/* From the end, since a name may hold any word. */
static rd_status read_result(gravon_game *game, span line, int number, rd_error *err) {
    span words[RESULT_WORDS];
    for (int index = RESULT_WORDS - 1; index >= 0; index--) {
        words[index] = take_last_word(&line);
    }
    if (!span_is(words[0], "result") || !span_is(words[2], "winner")) {
        return error_syntax(err, "bad-result",
                            "expected \"NAME vs NAME result CODE winner NUMBER\" after \"END\"");
    }
    read_names(game, line);
    return gravon_set_result(game, words[1], words[3], RED_WINS, number, err);
}

/* One of Gravon's files says its ending twice, which does no harm. */
static rd_status check_nothing_follows(line_reader *reader, span result, rd_error *err) {
    span line;
    while (next_filled_line(reader, &line)) {
        const bool is_repeat =
            line.length == result.length && memcmp(line.start, result.start, line.length) == 0;
        if (!is_repeat && !span_is(line, "END")) {
            return error_syntax(err, "after-result", "\"" SPAN_FORMAT "\" follows the result",
                                SPAN_ARGS(line));
        }
    }
    return RD_OK;
}

static rd_status read_lines(line_reader *reader, gravon_game *game, rd_error *err) {
    TRY(read_signature(reader, err));
    TRY(read_type(reader, game, err));
    span line;
    TRY(expect_line(reader, &line, "\"END\"", err));
    while (!span_is(line, "END")) {
        TRY(read_play_line(game, line, reader->number, err));
        TRY(expect_line(reader, &line, "\"END\"", err));
    }
    TRY(expect_line(reader, &line, "the result", err));
    TRY(read_result(game, line, reader->number, err));
    return check_nothing_follows(reader, line, err);
}

rd_status gravon_gsn_read(span data, gravon_game *game, rd_error *err) {
    line_reader reader;
    TRY(lines_open(&reader, data.start, data.length, err));
    const rd_status status = read_lines(&reader, game, err);
    return error_at_line(err, reader.number, status);
}

rd_status gravon_gsn_write(const gravon_game *game, record_buffer *out, rd_error *err) {
    if (game->ending == GRAVON_UNFINISHED) {
        return error_syntax(err, "does-not-fit", "GSN cannot hold an unfinished game");
    }
    /* GSN is older than Gravon's Duel, whose armies are one case of a free setup. */
    const gravon_type type = game->type == GRAVON_DUEL ? GRAVON_FREE : game->type;
    record_buffer_print(out, "%s Stratego-Notation v%d\ntype %d\n", SIGNATURE, NEWEST_VERSION,
                        type);
    if (game->field[0] != '\0') {
        record_buffer_print(out, "%s\n", game->field);
    }
    for (size_t index = 0; index < game->move_count; index++) {
        const gravon_move *move = &game->moves[index];
        record_buffer_print(out, "%s-%s\n", gravon_cell_name(move->from).text,
                            gravon_cell_name(move->to).text);
    }
    record_buffer_print(out, "END\n%s vs %s result %d winner %d\n",
                        game->names[0][0] ? game->names[0] : "red",
                        game->names[1][0] ? game->names[1] : "blue", game->ending,
                        gravon_winner_number(game, RED_WINS));
    return RD_OK;
}
