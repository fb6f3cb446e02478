/* The board in characters. */
#ifndef DISPLAY_BOARD_TEXT_H
#define DISPLAY_BOARD_TEXT_H

#include "display/canvas.h"
#include "display/scene.h"
#include "display/terminal.h"

/* As large as leaves `spare` columns and rows of the terminal free. */
void board_text_draw(canvas *page, const scene *shown, const terminal *screen, grid_point spare);

/* A label in its side's colours and brackets. Gives the column after it. */
int board_text_token(canvas *page, grid_point at, const scene *shown, rd_seat side,
                     const char *label, bool underlined);

/* What stands for a rank that the viewer does not know. */
const char *board_text_unknown(const terminal *screen, bool moved);

#endif
