/* A board: a graph whose points lie on a grid. */
#ifndef CORE_BOARD_H
#define CORE_BOARD_H

#include "core/text.h"
#include "redoubt/rules.h"

enum {
    BOARD_MAX_SIDE = 26, /* Columns are named by one letter. */
    BOARD_MAX_NEIGHBOURS = 12,
    BOARD_MAX_LINKS = 1024,
    BOARD_MAX_RAILS = 64,
};

typedef struct {
    uint8_t count;
    rd_square squares[BOARD_MAX_NEIGHBOURS];
} neighbour_list;

typedef struct {
    int width, height;
    int square_count, link_count, rail_count;
    rd_square at[BOARD_MAX_SIDE][BOARD_MAX_SIDE]; /* [y][x] */
    rd_square_info squares[RD_MAX_SQUARES];
    neighbour_list neighbours[RD_MAX_SQUARES];
    rd_link links[BOARD_MAX_LINKS];
    rd_rail rails[BOARD_MAX_RAILS];
} board;

/* An empty grid. Add its squares row by row, a1 first. */
void board_init(board *map, int width, int height);

/* NULL if the board has too many squares. */
rd_square_info *board_add_square(board *map, int x, int y, const char *terrain);

/* Joins two squares, or turns their road into a rail. False if there is no room. */
bool board_join(board *map, rd_square a, rd_square b, bool rail);
bool board_are_joined(const board *map, rd_square a, rd_square b);

/* RD_NONE off the board. */
rd_square board_at(const board *map, int x, int y);
rd_square board_find(const board *map, span name);

/* As board_find, with an error that says how far the board goes. */
rd_status board_parse_square(const board *map, span name, rd_square *out, rd_error *err);

/* Reads "a4-a5" or "a4xa5". */
rd_status board_parse_move(const board *map, span word, rd_square *from, rd_square *to,
                           rd_error *err);

/* How many rows lie between a square and the edge where a player sits. */
int board_depth(const board *map, rd_edge edge, rd_square square);

/* How many columns lie between a square and that player's left. */
int board_column(const board *map, rd_edge edge, rd_square square);

/* The square in that row from a player's edge, and that column from the player's left. */
rd_square board_seen_from(const board *map, rd_edge edge, int depth, int column);

#endif
