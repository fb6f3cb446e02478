/* A grid of characters with colours, drawn on in any order and then printed. */
#ifndef DISPLAY_CANVAS_H
#define DISPLAY_CANVAS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Colours are of a terminal's 256. 0 is the terminal's own for ink, and "as it is" for paper. */
typedef struct {
    uint8_t ink, paper;
    bool bold, underlined;
} pen;

typedef struct canvas canvas;

canvas *canvas_new(void); /* NULL if memory runs out. Free it with free(). */

/* Gives the column after the text. What falls outside the canvas is left out. */
int canvas_write(canvas *self, int column, int row, const char *text, pen with);
void canvas_repeat(canvas *self, int column, int row, const char *glyph, int count, pen with);

bool canvas_holds(const canvas *self, int column, int row, const char *glyph);
uint8_t canvas_paper(const canvas *self, int column, int row);
int canvas_width(const canvas *self);
int canvas_height(const canvas *self);
void canvas_copy(canvas *to, int column, int row, const canvas *from);
void canvas_print(const canvas *self, FILE *out, bool colour);

/* In a terminal's columns. */
int text_width(const char *text);

#endif
