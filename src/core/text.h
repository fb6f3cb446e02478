/* Reading and writing text as people really save it. Letter case here is ASCII's. */
#ifndef CORE_TEXT_H
#define CORE_TEXT_H

#include "core/error.h"

/* Part of a longer text; not terminated. Print one with SPAN_FORMAT and SPAN_ARGS. */
typedef struct {
    const char *start;
    size_t length;
} span;

enum { SPAN_QUOTE_LIMIT = 48 };
#define SPAN_FORMAT "%.*s"
#define SPAN_ARGS(text) span_quoted_length(text), (text).start

/* How much of the span a message quotes: whole characters, up to the limit. */
int span_quoted_length(span text);

span span_of(const char *string);
span span_trim(span text);
span span_skip(span text, size_t count);
span span_skip_mark(span text); /* Without a byte-order mark at its start. */

/* Both ignore letter case, and take "-" and "_" for the same character. */
bool span_is(span text, const char *word);
bool span_starts_with(span text, const char *prefix);

/* Takes the next word off the front of *rest. False when there is none. */
bool span_next_word(span *rest, span *word);

/* Splits at the first separator and trims both parts. Without one, returns false with the whole
 * text in *before and nothing in *after. */
bool span_split(span text, char separator, span *before, span *after);

/* A whole decimal number in [least, most], with an optional sign. */
bool span_to_int(span text, int least, int most, int *out);

/* False, leaving an empty string, if it does not fit. */
bool span_copy(span text, char *out, size_t size);

/* Copies the characters without the spaces between them, as far as they fit. Counts them all. */
int span_gather(span text, char *out, int capacity);

/* The length of the first character, which must be there; 0 if it is not well-formed UTF-8. */
size_t span_character_length(span text);

char text_lower(char character);
char text_upper(char character);
bool text_is_digit(char character);
bool text_is_letter(char character);

/* Yields trimmed lines. It skips a byte-order mark and takes LF, CRLF or CR for a line's end. */
typedef struct {
    span rest;
    int number; /* Of the line last given, from 1. */
} line_reader;

/* Refuses, naming the line, what is not UTF-8 text: UTF-16, a zero byte, an older encoding. */
rd_status lines_open(line_reader *reader, const char *text, size_t length, rd_error *err);
bool lines_next(line_reader *reader, span *line);

/* Builds a string in the caller's buffer, and cuts it short rather than overflow. */
typedef struct {
    char *buffer;
    size_t size, length;
} text_writer;

text_writer text_writer_on(char *buffer, size_t size);
void text_write(text_writer *writer, const char *format, ...) PRINTF_LIKE(2);

#endif
