#include "formats/setup_text.h"

#include <string.h>

#include "record/lines.h"
#include "redoubt/rules.h"

enum { VERSION = 1, EDGES = 4 };

static const char KIND[] = "setup";

typedef struct {
    char game[RD_CODE_SIZE];
    char seat[RD_CODE_SIZE];
    char text[RD_SETUP_TEXT_SIZE];
    int line; /* Of the setup; 0 until there is one. */
} saved_setup;

bool setup_text_starts(span line) {
    int version = 0;
    return record_is_version_line(line, KIND, &version);
}

static rd_status refuse_length(rd_error *err) {
    return error_syntax(err, "too-large", "this is too long to be part of a setup");
}

static rd_status read_line(saved_setup *saved, span line, int number, rd_error *err) {
    span rest = line;
    const record_keyword keyword = record_take_keyword(&rest);
    if (keyword == KEYWORD_GAME && saved->game[0] == '\0') {
        return span_copy(rest, saved->game, sizeof saved->game) ? RD_OK : refuse_length(err);
    }
    span seat;
    if (keyword != KEYWORD_SETUP || saved->line != 0 || !span_next_word(&rest, &seat)) {
        return error_syntax(
            err, "unknown-keyword",
            "a setup file has one line \"game NAME\" and one \"setup SEAT PIECES\"; "
            "\"" SPAN_FORMAT "\" does not belong",
            SPAN_ARGS(line));
    }
    saved->line = number;
    const bool fits = span_copy(seat, saved->seat, sizeof saved->seat) &&
                      span_copy(span_trim(rest), saved->text, sizeof saved->text);
    return fits ? RD_OK : refuse_length(err);
}

static rd_status read_lines(record_lines *lines, saved_setup *saved, rd_error *err) {
    span line;
    while (record_lines_next(lines, &line)) {
        const int number = lines->reader.number;
        TRY(error_at_line(err, number, read_line(saved, line, number, err)));
    }
    TRY(record_lines_finish(lines, err));
    if (saved->game[0] == '\0' || saved->line == 0) {
        error_write(err, "cut-off", "the file ends without a \"%s\" line",
                    saved->line == 0 ? "setup" : "game");
        return error_at_line(err, lines->reader.number, RD_ERR_SYNTAX);
    }
    return RD_OK;
}

static rd_status read_saved(span data, saved_setup *out, rd_error *err) {
    *out = (saved_setup){0};
    record_lines lines;
    TRY(record_lines_open(&lines, data, KIND, VERSION, err));
    const rd_status status = read_lines(&lines, out, err);
    record_lines_close(&lines);
    return status;
}

rd_status setup_text_game(span data, char name[RD_CODE_SIZE], rd_error *err) {
    saved_setup saved;
    TRY(read_saved(data, &saved, err));
    memcpy(name, saved.game, RD_CODE_SIZE);
    return RD_OK;
}

/* The square that lies before the player at `to` as this one lies before the player at `from`. */
static rd_square turned(const rd_rules *rules, rd_square square, rd_edge from, rd_edge to) {
    const rd_rules_info *info = rd_rules_describe(rules);
    int x = rd_rules_square(rules, square)->x;
    int y = rd_rules_square(rules, square)->y;
    int width = info->width;
    int height = info->height;
    for (int edge = (int)from; edge != (int)to; edge = (edge + 1) % EDGES) {
        const int old_x = x;
        const int old_width = width;
        x = height - 1 - y;
        y = old_x;
        width = height;
        height = old_width;
    }
    return rd_rules_square_at(rules, x, y);
}

static rd_status move_to_seat(const rd_rules *rules, rd_seat from, rd_seat to, rd_setup *setup,
                              rd_error *err) {
    for (int index = 0; index < setup->count; index++) {
        rd_square *square = &setup->pieces[index].square;
        if (*square != RD_NONE) {
            *square = turned(rules, *square, rd_rules_seat(rules, from)->edge,
                             rd_rules_seat(rules, to)->edge);
        }
    }
    return rd_setup_check(rules, to, setup, err);
}

/* The seat of these rules that the file was written for. A seat of another game stands for the
 * one at the same edge here, or failing that for the first. */
static rd_status find_seat(const saved_setup *saved, const rd_rules *rules, rd_seat *out,
                           rd_error *err) {
    span name = span_of(saved->seat);
    rd_rules *other = NULL;
    if (record_find_seat(rules, name) != RD_NONE ||
        rd_rules_load(saved->game, NULL, 0, &other, NULL) != RD_OK) {
        return record_take_seat(rules, &name, out, err);
    }
    rd_seat theirs = 0;
    const rd_status status = record_take_seat(other, &name, &theirs, err);
    *out = 0;
    for (int seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
        if (rd_rules_seat(rules, (rd_seat)seat)->edge == rd_rules_seat(other, theirs)->edge) {
            *out = (rd_seat)seat;
        }
    }
    rd_rules_free(other);
    return status;
}

static rd_status fit(const saved_setup *saved, const rd_rules *rules, rd_seat seat, rd_setup *out,
                     rd_error *err) {
    rd_seat saved_seat = 0;
    TRY(find_seat(saved, rules, &saved_seat, err));
    TRY(rd_setup_parse(rules, saved_seat, saved->text, out, err));
    return move_to_seat(rules, saved_seat, seat, out, err);
}

rd_status setup_text_read(span data, const rd_rules *rules, rd_seat seat, rd_setup *out,
                          rd_error *err) {
    saved_setup saved;
    TRY(read_saved(data, &saved, err));
    const rd_status status = fit(&saved, rules, seat, out, err);
    if (status != RD_OK && !span_is(span_of(saved.game), rd_rules_describe(rules)->name)) {
        error_append(err, " (the setup was saved for %s)", saved.game);
    }
    return error_at_line(err, saved.line, status);
}

static rd_status join_rows(record_lines *lines, text_writer *rows, rd_error *err) {
    span line;
    while (record_lines_next(lines, &line)) {
        int version = 0;
        if (record_is_version_line(line, "record", &version)) {
            return error_syntax(err, "not-a-setup", "this is the record of a game, not a setup");
        }
        if (rows->length + line.length + 1 >= rows->size) {
            return error_at_line(err, lines->reader.number, refuse_length(err));
        }
        text_write(rows, "%s%s", rows->length > 0 ? "/" : "", line.start);
    }
    return record_lines_finish(lines, err);
}

rd_status setup_text_read_bare(span data, const rd_rules *rules, rd_seat seat, rd_setup *out,
                               rd_error *err) {
    char text[RD_SETUP_TEXT_SIZE];
    text_writer rows = text_writer_on(text, sizeof text);
    record_lines lines;
    TRY(record_lines_open(&lines, data, NULL, 0, err));
    const rd_status status = join_rows(&lines, &rows, err);
    record_lines_close(&lines);
    TRY(status);
    return rd_setup_parse(rules, seat, text, out, err);
}

void setup_text_write(const rd_rules *rules, rd_seat seat, const rd_setup *setup,
                      record_buffer *out) {
    char text[RD_SETUP_TEXT_SIZE];
    rd_setup_format(rules, seat, setup, text);
    record_buffer_print(out, "redoubt %s %d\ngame %s\nsetup %s %s\n", KIND, VERSION,
                        rd_rules_describe(rules)->name, rd_rules_seat(rules, seat)->name, text);
}
