#include "events/csv.h"

#include <string.h>

#include "core/error.h"
#include "core/utf8.h"

/* With the full-width forms, which East Asian spreadsheets take too. */
static const char *const formula_signs[] = {"=", "+", "-", "@", "＝", "＋", "－", "＠"};

csv_writer csv_start(FILE *out) {
    fputs("\xEF\xBB\xBF", out);
    return (csv_writer){.out = out};
}

static void start_cell(csv_writer *self) {
    if (self->in_row) {
        fputc(',', self->out);
    }
    self->in_row = true;
}

static bool looks_like_formula(const char *text) {
    text += strspn(text, " \"");
    for (size_t i = 0; i < COUNT_OF(formula_signs); i++) {
        if (strncmp(text, formula_signs[i], strlen(formula_signs[i])) == 0) {
            return true;
        }
    }
    return false;
}

/* A spreadsheet that expects semicolons or tabs loses track of the quotes, and may start a cell
 * after any separator. So each of those places is guarded like the start. */
static void write_cell(csv_writer *self, const char *text, size_t length) {
    start_cell(self);
    fputc('"', self->out);
    for (size_t i = 0; i < length; i++) {
        if ((i == 0 || strchr(";\t\r\n", text[i - 1])) && looks_like_formula(&text[i])) {
            fputc('\'', self->out);
        }
        if (text[i] == '"') {
            fputc('"', self->out);
        }
        fputc(text[i], self->out);
    }
    fputc('"', self->out);
}

void csv_text(csv_writer *self, const char *text) {
    write_cell(self, text, strlen(text));
}

void csv_number(csv_writer *self, double number) {
    start_cell(self);
    fprintf(self->out, "%.10g", number);
}

static size_t first_cell_length(const char *text) {
    if (strnlen(text, CSV_MAX_CELL_BYTES + 1) <= CSV_MAX_CELL_BYTES) {
        return strlen(text);
    }
    for (size_t length = CSV_MAX_CELL_BYTES; length > 0; length--) {
        if (text[length - 1] == '\n') {
            return length;
        }
    }
    size_t length = CSV_MAX_CELL_BYTES;
    while (length > 1 && utf8_is_tail(text[length])) {
        length--;
    }
    return length;
}

void csv_long_text(csv_writer *self, const char *text) {
    do {
        const size_t length = first_cell_length(text);
        write_cell(self, text, length);
        text += length;
    } while (*text);
}

void csv_end_row(csv_writer *self) {
    fputs("\r\n", self->out);
    self->in_row = false;
}
