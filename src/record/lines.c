#include "record/lines.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/spelling.h"
#include "redoubt/record.h"
#include "redoubt/rules.h"

static const char *const KEYWORDS[KEYWORD_NONE] = {
    [KEYWORD_GAME] = "game",       [KEYWORD_REVISION] = "revision", [KEYWORD_SET] = "set",
    [KEYWORD_VARIANT] = "|",       [KEYWORD_TAG] = "tag",           [KEYWORD_POSITION] = "position",
    [KEYWORD_SETUP] = "setup",     [KEYWORD_CHANCE] = "chance",     [KEYWORD_RESIGN] = "resign",
    [KEYWORD_TIMEOUT] = "timeout", [KEYWORD_ABANDON] = "abandon",   [KEYWORD_FORFEIT] = "forfeit",
    [KEYWORD_SKIP] = "skip",       [KEYWORD_DRAW] = "draw",         [KEYWORD_RESULT] = "result",
};

/* What word processors and web pages put in place of plain characters. */
static const struct {
    const char *typeset, *plain;
} SUBSTITUTES[] = {
    {"\u00A0", " "},   /* no-break space */
    {"\u202F", " "},   /* narrow no-break space */
    {"\u3000", " "},   /* ideographic space */
    {"\u200B", ""},    /* zero-width space */
    {"\u2011", "-"},   /* no-break hyphen */
    {"\u2013", "-"},   /* en dash */
    {"\u2014", "-"},   /* em dash */
    {"\u2212", "-"},   /* minus */
    {"\u00D7", "x"},   /* multiplication sign */
    {"\u2026", "..."}, /* ellipsis */
};

const char *record_keyword_name(record_keyword keyword) {
    return KEYWORDS[keyword];
}

static span without_colon(span word) {
    if (word.length > 0 && word.start[word.length - 1] == ':') {
        word.length--;
    }
    return word;
}

record_keyword record_take_keyword(span *rest) {
    span after = span_trim(*rest);
    if (span_starts_with(after, KEYWORDS[KEYWORD_VARIANT])) {
        *rest = span_trim(span_skip(after, 1));
        return KEYWORD_VARIANT;
    }
    span word;
    if (!span_next_word(&after, &word)) {
        return KEYWORD_NONE;
    }
    for (int keyword = 0; keyword < KEYWORD_NONE; keyword++) {
        if (span_is(without_colon(word), KEYWORDS[keyword])) {
            *rest = span_trim(after);
            return (record_keyword)keyword;
        }
    }
    return KEYWORD_NONE;
}

void record_suggest_keyword(span word, rd_error *err) {
    spelling search = spelling_of(without_colon(word));
    for (int keyword = 0; keyword < KEYWORD_NONE; keyword++) {
        if (keyword != KEYWORD_VARIANT) {
            spelling_offer(&search, KEYWORDS[keyword]);
        }
    }
    if (search.nearest) {
        error_write(err, "unknown-keyword", "unknown keyword \"" SPAN_FORMAT "\"", SPAN_ARGS(word));
        spelling_suggest(&search, err);
    }
}

rd_seat record_find_seat(const rd_rules *rules, span name) {
    for (int seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
        if (span_is(without_colon(name), rd_rules_seat(rules, (rd_seat)seat)->name)) {
            return (rd_seat)seat;
        }
    }
    return RD_NONE;
}

rd_status record_take_seat(const rd_rules *rules, span *rest, rd_seat *out, rd_error *err) {
    const char *names[RD_MAX_SEATS + 1] = {NULL};
    for (int seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
        names[seat] = rd_rules_seat(rules, (rd_seat)seat)->name;
    }
    span word;
    if (!span_next_word(rest, &word)) {
        return error_syntax(err, "no-seat", "a seat must be named here, such as \"%s\"", names[0]);
    }
    int index = 0;
    TRY(spelling_pick(without_colon(word), names, "seat", &index, err));
    *rest = span_trim(*rest);
    *out = (rd_seat)index;
    return RD_OK;
}

/* A quoted forum post or mail has ">" before each line. */
static span unquoted(span line) {
    while (span_starts_with(line, ">")) {
        line = span_trim(span_skip(line, 1));
    }
    return line;
}

static bool is_code_fence(span line) {
    return span_starts_with(line, "```") || span_is(line, "[code]") || span_is(line, "[/code]");
}

bool record_is_version_line(span line, const char *kind, int *version) {
    span rest = unquoted(line);
    span word;
    if (!span_next_word(&rest, &word) || !span_is(word, "redoubt")) {
        return false;
    }
    if (!span_next_word(&rest, &word) || !span_is(without_colon(word), kind)) {
        return false;
    }
    return span_next_word(&rest, &word) && span_to_int(word, 1, INT_MAX, version);
}

/* Copies one character, or its plain substitute, and returns how many bytes it took. */
static size_t copy_plain(span rest, char **out) {
    const bool is_ascii = (unsigned char)rest.start[0] <= SCHAR_MAX;
    for (size_t index = 0; !is_ascii && index < COUNT_OF(SUBSTITUTES); index++) {
        if (span_starts_with(rest, SUBSTITUTES[index].typeset)) {
            for (const char *plain = SUBSTITUTES[index].plain; *plain; plain++) {
                *(*out)++ = *plain;
            }
            return strlen(SUBSTITUTES[index].typeset);
        }
    }
    *(*out)++ = rest.start[0];
    return 1;
}

/* No substitute is longer than what it replaces, so the line fits the scratch space. */
static size_t copy_without_comments(record_lines *lines, span rest) {
    char *out = lines->scratch;
    while (rest.length > 0) {
        const char next = rest.start[0];
        size_t taken = 1;
        if (lines->comment_line != 0) {
            if (next == '}') {
                lines->comment_line = 0;
            }
        } else if (next == '{') {
            lines->comment_line = lines->reader.number;
            *out++ = ' ';
        } else if (next == '#') {
            break;
        } else {
            taken = copy_plain(rest, &out);
        }
        rest = span_skip(rest, taken);
    }
    return (size_t)(out - lines->scratch);
}

static bool is_verbatim(span line) {
    const record_keyword keyword = record_take_keyword(&line);
    return keyword == KEYWORD_TAG || keyword == KEYWORD_VARIANT;
}

bool record_lines_next(record_lines *lines, span *line) {
    span typed;
    while (lines_next(&lines->reader, &typed)) {
        typed = unquoted(typed);
        size_t length = typed.length;
        if (lines->comment_line == 0 && is_verbatim(typed)) {
            memcpy(lines->scratch, typed.start, length);
        } else {
            length = copy_without_comments(lines, typed);
        }
        *line = span_trim((span){lines->scratch, length});
        if (line->length > 0 && !is_code_fence(*line)) {
            lines->scratch[(size_t)(line->start - lines->scratch) + line->length] = '\0';
            return true;
        }
    }
    return false;
}

static rd_status pass_version_line(record_lines *lines, const char *kind, int newest,
                                   rd_error *err) {
    span typed;
    while (lines_next(&lines->reader, &typed)) {
        const span line = {lines->scratch, copy_without_comments(lines, typed)};
        int version = 0;
        if (!record_is_version_line(span_trim(line), kind, &version)) {
            lines->comment_line = 0; /* A brace in a title opens no comment. */
            continue;
        }
        if (version <= newest) {
            return RD_OK;
        }
        error_write(err, "newer-version",
                    "this %s is in format version %d, and this Redoubt reads up to version %d; "
                    "a newer Redoubt is needed",
                    kind, version, newest);
        return error_at_line(err, lines->reader.number, RD_ERR_SYNTAX);
    }
    error_write(err, "unknown-format",
                "not a Redoubt %s: its first line would be \"redoubt %s %d\"", kind, kind, newest);
    return error_at_line(err, 1, RD_ERR_SYNTAX);
}

rd_status record_lines_open(record_lines *lines, span text, const char *kind, int newest,
                            rd_error *err) {
    *lines = (record_lines){0};
    if (text.length > RD_MAX_RECORD_BYTES) {
        return error_syntax(err, "too-large", "the file is over the limit of %d bytes",
                            RD_MAX_RECORD_BYTES);
    }
    if (text.length == 0) {
        return error_syntax(err, "empty", "the file is empty");
    }
    TRY(lines_open(&lines->reader, text.start, text.length, err));
    lines->scratch = malloc(text.length + 1);
    if (!lines->scratch) {
        return error_no_memory(err);
    }
    const rd_status status = kind ? pass_version_line(lines, kind, newest, err) : RD_OK;
    if (status != RD_OK) {
        record_lines_close(lines);
    }
    return status;
}

void record_lines_close(record_lines *lines) {
    free(lines->scratch);
    lines->scratch = NULL;
}

rd_status record_lines_finish(const record_lines *lines, rd_error *err) {
    if (lines->comment_line == 0) {
        return RD_OK;
    }
    return error_at_line(err, lines->comment_line,
                         error_syntax(err, "open-comment", "this \"{\" has no \"}\" to end it"));
}
