#include "formats/gravon_xml.h"

#include <stdlib.h>
#include <string.h>

#include "core/spelling.h"
#include "formats/import.h"

enum { RED_WINS = 1, MAX_DEPTH = 16 };

static const char *const TYPE_NAMES[GRAVON_TYPES + 1] = {
    [GRAVON_CLASSIC] = "classic",  [GRAVON_BARRAGE] = "barrage",
    [GRAVON_FREE] = "classicfree", [GRAVON_LIGHTNING] = "ultimate lightning",
    [GRAVON_DUEL] = "duell",
};

bool gravon_xml_starts(span line) {
    return span_starts_with(line, "<?xml") || span_starts_with(line, "<stratego") ||
           span_starts_with(line, "<!DOCTYPE stratego");
}

/* Empty if there is none. */
static span attribute(const char **attributes, const char *name) {
    for (; attributes[0]; attributes += 2) {
        if (span_is(span_of(attributes[0]), name)) {
            return span_trim(span_of(attributes[1]));
        }
    }
    return span_of("");
}

static rd_status read_game(xml_reading *reading, const char **attributes) {
    if (reading->has_game) {
        return error_syntax(reading->err, "second-game",
                            "a second game starts here; a file holds one");
    }
    int type = 0;
    TRY(spelling_pick(attribute(attributes, "type"), TYPE_NAMES, "game type", &type, reading->err));
    reading->game->type = (gravon_type)type;
    reading->has_game = true;
    return RD_OK;
}

static rd_status read_move(xml_reading *reading, const char **attributes) {
    const span id = attribute(attributes, "id");
    const int expected = (int)reading->game->move_count + 1;
    int number = 0;
    if (id.length > 0 && !span_to_int(id, expected, expected, &number)) {
        return error_syntax(reading->err, "move-missing",
                            "move %d should come here, but this one is numbered " SPAN_FORMAT,
                            expected, SPAN_ARGS(id));
    }
    return gravon_read_move(reading->game, attribute(attributes, "source"),
                            attribute(attributes, "target"), reading->line, reading->err);
}

static rd_status read_element(xml_reading *reading, span name, const char **attributes) {
    gravon_game *game = reading->game;
    int number = 0;
    if (++reading->depth > MAX_DEPTH) {
        return error_syntax(reading->err, "bad-xml", "elements nest over %d deep", MAX_DEPTH);
    }
    if (span_is(name, "game")) {
        return read_game(reading, attributes);
    }
    if (!reading->has_game || game->type == GRAVON_LIGHTNING) {
        return RD_OK;
    }
    if (span_is(name, "move")) {
        return read_move(reading, attributes);
    }
    if (span_is(name, "field")) {
        return gravon_set_field(game, attribute(attributes, "content"), reading->line,
                                reading->err);
    }
    if (span_is(name, "result")) {
        return gravon_set_result(game, attribute(attributes, "type"),
                                 attribute(attributes, "winner"), RED_WINS, reading->line,
                                 reading->err);
    }
    if (span_is(name, "player") &&
        span_to_int(attribute(attributes, "id"), 1, GRAVON_SEATS, &number)) {
        reading->player = (rd_seat)(number - 1);
        record_buffer_cut(&reading->name, 0);
    }
    return RD_OK;
}

rd_status xml_open(xml_reading *reading, int line, const char *name, const char **attributes) {
    reading->line = reading->lines_skipped + line;
    return error_at_line(reading->err, reading->line,
                         read_element(reading, span_of(name), attributes));
}

void xml_close(xml_reading *reading) {
    reading->depth--;
    if (reading->player != RD_NONE) {
        gravon_set_name(reading->game, reading->player,
                        (span){reading->name.bytes, reading->name.length});
        reading->player = RD_NONE;
    }
}

void xml_text(xml_reading *reading, span text) {
    if (reading->player != RD_NONE) {
        record_buffer_add(&reading->name, text);
    }
}

rd_status xml_refuse_doctype(xml_reading *reading, int line) {
    error_write(reading->err, "doctype", "a Gravon game has no DOCTYPE, and none is read");
    return error_at_line(reading->err, reading->lines_skipped + line, RD_ERR_SYNTAX);
}

rd_status xml_refuse_damage(xml_reading *reading, int line, bool is_cut_off, const char *fault) {
    error_write(reading->err, "bad-xml", "the XML is %s: %s", is_cut_off ? "cut off" : "damaged",
                fault);
    return error_at_line(reading->err, reading->lines_skipped + line, RD_ERR_SYNTAX);
}

/* XML allows nothing before its declaration, but a pasted file may have a title or blank lines. */
static span from_first_tag(span data, int *lines_skipped) {
    line_reader reader = import_raw_lines(data);
    span line;
    while (lines_next(&reader, &line)) {
        if (gravon_xml_starts(line)) {
            *lines_skipped = reader.number - 1;
            return span_skip(data, (size_t)(line.start - data.start));
        }
    }
    return data;
}

rd_status gravon_xml_read(span data, gravon_game *game, rd_error *err) {
    xml_reading reading = {.game = game, .err = err, .player = RD_NONE};
    const rd_status status = xml_parse(&reading, from_first_tag(data, &reading.lines_skipped));
    free(reading.name.bytes);
    if (status == RD_OK && !reading.has_game) {
        return error_syntax(err, "unknown-format",
                            "this XML is not a Gravon game: it has no <game> element");
    }
    return status;
}

/* U+FFFE and U+FFFF are text to us, but XML has no way to write them. */
static bool starts_unwritable(const char *text) {
    return span_starts_with(span_of(text), "\xEF\xBF\xBE") ||
           span_starts_with(span_of(text), "\xEF\xBF\xBF");
}

static void write_escaped(const char *text, record_buffer *out) {
    for (; *text; text++) {
        if (starts_unwritable(text)) {
            record_buffer_add(out, span_of("?"));
            text += span_character_length(span_of(text)) - 1;
        } else if (strchr("<>&", *text)) {
            record_buffer_print(out, "&#%d;", *text);
        } else {
            record_buffer_add(out, (span){text, 1});
        }
    }
}

static void write_player(const gravon_game *game, rd_seat seat, record_buffer *out) {
    record_buffer_print(out, "  <player id=\"%d\">", seat + 1);
    if (game->names[seat][0] == '\0') {
        record_buffer_print(out, "Player %d", seat + 1);
    }
    write_escaped(game->names[seat], out);
    record_buffer_print(out, "</player>\n");
}

/* The spacing is Gravon's own, for readers that go by lines. */
void gravon_xml_write(const gravon_game *game, record_buffer *out) {
    record_buffer_print(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<stratego>\n");
    record_buffer_print(out, " <game type=\"%s\">\n  \n", TYPE_NAMES[game->type]);
    if (game->field[0] != '\0') {
        record_buffer_print(out, "  <field content=\"%s\"/>\n", game->field);
    }
    for (size_t index = 0; index < game->move_count; index++) {
        const gravon_move *move = &game->moves[index];
        record_buffer_print(out, "  <move id=\"%zu\" source=\"%s\" target=\"%s\"/>\n", index + 1,
                            gravon_cell_name(move->from).text, gravon_cell_name(move->to).text);
    }
    write_player(game, 0, out);
    write_player(game, 1, out);
    if (game->ending != GRAVON_UNFINISHED) {
        record_buffer_print(out, "  <result type=\"%d\" winner=\"%d\"/>\n", game->ending,
                            gravon_winner_number(game, RED_WINS));
    }
    record_buffer_print(out, " </game>\n</stratego>");
}
