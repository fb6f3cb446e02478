/* The lines of Redoubt's own text files, records and setups, as people type and paste them. */
#ifndef RECORD_LINES_H
#define RECORD_LINES_H

#include "core/text.h"

typedef enum {
    KEYWORD_GAME,
    KEYWORD_REVISION,
    KEYWORD_SET,
    KEYWORD_VARIANT, /* "|", before each line of a user's variant file. */
    KEYWORD_TAG,
    KEYWORD_POSITION,
    KEYWORD_SETUP,
    KEYWORD_CHANCE,
    KEYWORD_RESIGN,
    KEYWORD_TIMEOUT,
    KEYWORD_ABANDON,
    KEYWORD_FORFEIT,
    KEYWORD_SKIP,
    KEYWORD_DRAW,
    KEYWORD_RESULT,
    KEYWORD_NONE,
} record_keyword;

const char *record_keyword_name(record_keyword keyword);

/* Takes a keyword, with any colon after it, off the front of *rest. Otherwise takes nothing. */
record_keyword record_take_keyword(span *rest);

/* Replaces the error if the word looks like a misspelt keyword. */
void record_suggest_keyword(span word, rd_error *err);

/* Takes a seat's name, with any colon after it, off the front of *rest. */
rd_status record_take_seat(const rd_rules *rules, span *rest, rd_seat *out, rd_error *err);

/* RD_NONE if no seat has that name. */
rd_seat record_find_seat(const rd_rules *rules, span name);

/* Whether a line is "redoubt KIND NUMBER", where the kind is "record" or "setup". */
bool record_is_version_line(span line, const char *kind, int *version);

/* A copy reads on from the same place, but only the original is closed. */
typedef struct {
    line_reader reader;
    char *scratch;    /* Holds the latest line. */
    int comment_line; /* Where a "{" comment that is still open began; otherwise 0. */
} record_lines;

/* Moves past the version line and any title above it, and refuses a version above `newest`. With
 * NULL for the kind, no version line is expected. There is nothing to close after a failure. */
rd_status record_lines_open(record_lines *lines, span text, const char *kind, int newest,
                            rd_error *err);
void record_lines_close(record_lines *lines);

/* The next line that says something, without its comments. A zero byte follows it, and it lives
 * until the next call. Tags and the lines of a variant file come as they were typed. */
bool record_lines_next(record_lines *lines, span *line);

/* Refuses a comment that is open at the end of the text. */
rd_status record_lines_finish(const record_lines *lines, rd_error *err);

#endif
