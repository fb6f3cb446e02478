/* What standard output can show, and printing to it safely. */
#ifndef DISPLAY_TERMINAL_H
#define DISPLAY_TERMINAL_H

#include <stdio.h>

#include "core/error.h"

typedef struct {
    bool colour;
    bool unicode;
    int columns, rows; /* Both 0 when it is not a terminal. */
} terminal;

terminal terminal_describe(void);

/* Whether the stream is a terminal that understands escape codes. */
bool terminal_obeys_codes(FILE *stream);

/* As printf, but any control character other than a line's end becomes "?". Whatever may hold
 * text from a file or an argument is printed with these. */
void say(const char *format, ...) PRINTF_LIKE(1);
void say_bold(const char *format, ...) PRINTF_LIKE(1);
void say_text(const char *text); /* Of any length. */

/* Does nothing unless standard output is a terminal. */
void terminal_clear(void);

/* The same, leaving nothing to scroll back to. */
void terminal_wipe(void);

/* "s" unless the count is 1. */
const char *plural(long long count);

#endif
