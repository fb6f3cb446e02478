#include "display/canvas.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/utf8.h"
#include "support/report.h"

enum {
    MOST_COLUMNS = 320,
    MOST_ROWS = 208,
    GLYPH_SIZE = 5,
    FIRST_WIDE_LEAD = 0xE3, /* From U+3000, where the East Asian scripts start. */
};

typedef struct {
    char glyph[GLYPH_SIZE]; /* Empty for a blank. */
    bool covered;           /* By the wide character to its left. */
    pen pen;
} cell;

struct canvas {
    int width, height;
    cell cells[MOST_ROWS][MOST_COLUMNS];
};

canvas *canvas_new(void) {
    return calloc(1, sizeof(canvas));
}

static size_t glyph_length(const char *text) {
    size_t length = 1;
    while (utf8_is_tail(text[length])) {
        length++;
    }
    return length;
}

static int glyph_width(const char *text) {
    return (unsigned char)*text >= FIRST_WIDE_LEAD ? 2 : 1;
}

int text_width(const char *text) {
    int width = 0;
    for (; *text; text += glyph_length(text)) {
        width += glyph_width(text);
    }
    return width;
}

static bool is_inside(int column, int row) {
    return column >= 0 && column < MOST_COLUMNS && row >= 0 && row < MOST_ROWS;
}

static void put(canvas *self, int column, int row, cell value) {
    if (!is_inside(column, row)) {
        return;
    }
    cell *target = &self->cells[row][column];
    value.pen.paper = value.pen.paper ? value.pen.paper : target->pen.paper;
    *target = value;
    self->width = column < self->width ? self->width : column + 1;
    self->height = row < self->height ? self->height : row + 1;
}

int canvas_write(canvas *self, int column, int row, const char *text, pen with) {
    char clean[MOST_COLUMNS * GLYPH_SIZE];
    report_printable(text, clean, sizeof clean);
    for (const char *next = clean; *next; next += glyph_length(next)) {
        cell value = {.pen = with};
        memcpy(value.glyph, next, *next == ' ' ? 0 : glyph_length(next));
        put(self, column++, row, value);
        if (glyph_width(next) == 2) {
            put(self, column++, row, (cell){.covered = true, .pen = with});
        }
    }
    return column;
}

void canvas_repeat(canvas *self, int column, int row, const char *glyph, int count, pen with) {
    for (int index = 0; index < count; index++) {
        canvas_write(self, column + index, row, glyph, with);
    }
}

bool canvas_holds(const canvas *self, int column, int row, const char *glyph) {
    return is_inside(column, row) && strcmp(self->cells[row][column].glyph, glyph) == 0;
}

uint8_t canvas_paper(const canvas *self, int column, int row) {
    return is_inside(column, row) ? self->cells[row][column].pen.paper : 0;
}

int canvas_width(const canvas *self) {
    return self->width;
}

int canvas_height(const canvas *self) {
    return self->height;
}

void canvas_copy(canvas *to, int column, int row, const canvas *from) {
    for (int y = 0; y < from->height; y++) {
        for (int x = 0; x < from->width; x++) {
            put(to, column + x, row + y, from->cells[y][x]);
        }
    }
}

static void change_pen(FILE *out, pen *held, pen wanted) {
    if (held->ink == wanted.ink && held->paper == wanted.paper && held->bold == wanted.bold &&
        held->underlined == wanted.underlined) {
        return;
    }
    fprintf(out, "\033[0%s%s", wanted.bold ? ";1" : "", wanted.underlined ? ";4" : "");
    if (wanted.ink) {
        fprintf(out, ";38;5;%d", wanted.ink);
    }
    if (wanted.paper) {
        fprintf(out, ";48;5;%d", wanted.paper);
    }
    fputc('m', out);
    *held = wanted;
}

void canvas_print(const canvas *self, FILE *out, bool colour) {
    for (int row = 0; row < self->height; row++) {
        const cell *cells = self->cells[row];
        int end = self->width;
        while (end > 0 && !*cells[end - 1].glyph && !(colour && cells[end - 1].pen.paper)) {
            end--;
        }
        pen held = {0};
        for (int column = 0; column < end; column++) {
            if (colour) {
                change_pen(out, &held, cells[column].pen);
            }
            if (!cells[column].covered) {
                fputs(*cells[column].glyph ? cells[column].glyph : " ", out);
            }
        }
        change_pen(out, &held, (pen){0});
        fputc('\n', out);
    }
}
