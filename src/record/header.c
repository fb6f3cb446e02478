/* The lines of a record that say which rules it was played by. */
#include "record/parts.h"

#include <limits.h>
#include <stdlib.h>

#include "core/options.h"
#include "redoubt/rules.h"

enum { GAME_NAME_SIZE = 64 };

typedef struct {
    char game[GAME_NAME_SIZE];
    int game_line; /* 0 until there is one. */
    int revision;
    record_buffer variant;
    record_buffer settings; /* Each "option=value", with a zero byte after it. */
    size_t setting_starts[OPTIONS_MAX];
    int setting_lines[OPTIONS_MAX];
    size_t setting_count;
} header;

static rd_status read_game(header *head, span name, int line, rd_error *err) {
    if (head->game_line != 0) {
        return error_syntax(err, "second-game", "the game was named already, on line %d",
                            head->game_line);
    }
    if (name.length == 0 || !span_copy(name, head->game, sizeof head->game)) {
        return error_syntax(err, "no-game", "\"game\" must be followed by the name of a game");
    }
    head->game_line = line;
    return RD_OK;
}

static rd_status read_setting(header *head, span text, int line, rd_error *err) {
    span name;
    span value;
    if (!span_split(text, '=', &name, &value)) {
        return error_syntax(err, "bad-setting", "an option is changed by \"set OPTION=VALUE\"");
    }
    if (head->setting_count == OPTIONS_MAX) {
        return error_syntax(err, "bad-setting", "a record sets at most %d options", OPTIONS_MAX);
    }
    head->setting_starts[head->setting_count] = head->settings.length;
    head->setting_lines[head->setting_count++] = line;
    record_buffer_add(&head->settings, name);
    record_buffer_add(&head->settings, span_of("="));
    record_buffer_add(&head->settings, value);
    record_buffer_add(&head->settings, (span){"", 1});
    return RD_OK;
}

static rd_status read_line(header *head, record_keyword keyword, span rest, int line,
                           rd_error *err) {
    switch (keyword) {
    case KEYWORD_GAME:
        return read_game(head, rest, line, err);
    case KEYWORD_REVISION:
        if (!span_to_int(rest, 0, INT_MAX, &head->revision)) {
            return error_syntax(err, "bad-revision", "the revision must be a whole number");
        }
        return RD_OK;
    case KEYWORD_SET:
        return read_setting(head, rest, line, err);
    case KEYWORD_VARIANT:
        record_buffer_add(&head->variant, span_of(head->variant.bytes ? "\n" : ""));
        record_buffer_add(&head->variant, rest);
        return RD_OK;
    default:
        return RD_OK;
    }
}

static rd_status read_header(header *head, record_lines lines, rd_error *err) {
    span rest = span_of("");
    while (record_lines_next(&lines, &rest)) {
        const record_keyword keyword = record_take_keyword(&rest);
        if (keyword > KEYWORD_TAG) {
            break;
        }
        const int line = lines.reader.number;
        TRY(error_at_line(err, line, read_line(head, keyword, rest, line, err)));
        rest = span_of("");
    }
    if (head->variant.failed || head->settings.failed) {
        return error_no_memory(err);
    }
    if (head->game_line != 0 || head->variant.bytes) {
        return RD_OK;
    }
    error_write(err, "no-game", "the record must name its game first, with a line \"game NAME\"");
    span word;
    if (span_next_word(&rest, &word)) {
        record_suggest_keyword(word, err);
    }
    return error_at_line(err, lines.reader.number, RD_ERR_SYNTAX);
}

/* Loads the rules with only the first `count` settings. */
static rd_status load(const header *head, size_t count, rd_rules **out, rd_error *err) {
    const char *settings[OPTIONS_MAX] = {NULL};
    for (size_t index = 0; index < count; index++) {
        settings[index] = head->settings.bytes + head->setting_starts[index];
    }
    if (head->variant.bytes) {
        return rd_rules_parse(head->variant.bytes, head->variant.length, settings, count, out, err);
    }
    return rd_rules_load(head->game, settings, count, out, err);
}

/* The record's line that holds this line of the variant file, or its first for 0. */
static int line_of_variant(record_lines lines, int variant_line) {
    span rest;
    while (record_lines_next(&lines, &rest)) {
        if (record_take_keyword(&rest) == KEYWORD_VARIANT && --variant_line <= 0) {
            break;
        }
    }
    return lines.reader.number;
}

/* The loader knows nothing of the record's lines, so leave settings out until it succeeds: the
 * last one left out is at fault. */
static void locate_fault(const header *head, record_lines lines, rd_error *err) {
    for (size_t count = head->setting_count; count > 0; count--) {
        rd_rules *rules = NULL;
        rd_error earlier;
        if (load(head, count - 1, &rules, &earlier) == RD_OK) {
            rd_rules_free(rules);
            err->line = head->setting_lines[count - 1];
            return;
        }
        *err = earlier;
    }
    err->line = head->variant.bytes ? line_of_variant(lines, err->line) : head->game_line;
}

rd_status record_read_rules(record_lines lines, rd_rules **out, int *revision, rd_error *err) {
    header head = {0};
    rd_status status = read_header(&head, lines, err);
    if (status == RD_OK) {
        status = load(&head, head.setting_count, out, err);
        if (status != RD_OK && err) {
            locate_fault(&head, lines, err);
        }
    }
    *revision = head.revision;
    free(head.variant.bytes);
    free(head.settings.bytes);
    /* Only a step is illegal: that status promises the caller a game. */
    return status == RD_ERR_ILLEGAL ? RD_ERR_SYNTAX : status;
}
