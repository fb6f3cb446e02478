/* A whole position on standard output. */
#ifndef DISPLAY_SCREEN_H
#define DISPLAY_SCREEN_H

#include "display/scene.h"
#include "display/terminal.h"

/* The board, with the roster beside it. Where that does not fit it goes below, or is left out if
 * the screen is to stay `brief`. */
rd_status screen_print_board(const scene *shown, bool brief, rd_error *err);

/* The same on any stream, as it would look on that terminal. */
rd_status screen_write_board(FILE *out, const scene *shown, terminal screen, bool brief,
                             rd_error *err);

rd_status screen_print_roster(const scene *shown, rd_error *err);

/* Who is to move or who has won, and how near a draw is. */
void screen_print_state(const scene *shown);

/* What the signs on the board mean. */
void screen_print_key(const scene *shown);

/* In lines that fit the terminal. */
void screen_print_actions(const rd_rules *rules, const rd_action *actions, size_t count);

#endif
