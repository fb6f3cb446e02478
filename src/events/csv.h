/* Writing CSV that a spreadsheet opens as it was meant: UTF-8 with a byte-order mark, CRLF, and no
 * text that could run as a formula. */
#ifndef EVENTS_CSV_H
#define EVENTS_CSV_H

#include <stdbool.h>
#include <stdio.h>

enum { CSV_MAX_CELL_BYTES = 32000 }; /* Excel cuts a cell at 32,767 characters. */

typedef struct {
    FILE *out;
    bool in_row;
} csv_writer;

csv_writer csv_start(FILE *out);

void csv_text(csv_writer *self, const char *text);
void csv_number(csv_writer *self, double number);

/* As many cells as it takes, each ending with a whole line where it can. */
void csv_long_text(csv_writer *self, const char *text);

void csv_end_row(csv_writer *self);

#endif
