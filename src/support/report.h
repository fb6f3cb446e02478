/* Showing text that came from outside: file names, and messages that quote a file. */
#ifndef SUPPORT_REPORT_H
#define SUPPORT_REPORT_H

#include <stdio.h>

#include "redoubt/base.h"

enum { REPORT_SIZE = 4096 + 2 * RD_MESSAGE_SIZE };

/* Copies the text as valid UTF-8, with "?" for each byte that is not. Cuts it short to fit. */
void report_valid_utf8(const char *text, char *out, size_t size);

/* The same, and control characters become "?" too, so that none can drive a terminal. */
void report_printable(const char *text, char *out, size_t size);

/* "FILE:LINE: ply N: cause", printable, without the parts that do not apply. `file` may be NULL. */
void report_format(const char *file, const rd_error *err, char out[REPORT_SIZE]);

/* The same as one line on the stream. */
void report_print(FILE *stream, const char *file, const rd_error *err);

#endif
