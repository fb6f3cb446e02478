/* The bitboard path: the same moves as the graph gives, faster, for two armies that only step and
 * slide on a plain grid. */
#ifndef ARMY_FAST_GRID_H
#define ARMY_FAST_GRID_H

#include "army/state.h"

/* Switches the path on if the rules are plain enough. */
void grid_derive(army_rules *rules);

size_t grid_actions(const army_game *game, rd_action *out, size_t capacity);

/* Every square that lies beside one of these, and maybe some off the board. */
static inline bitboard grid_spread(const grid_rules *grid, bitboard squares) {
    return bitboard_raised(squares, grid->width) | bitboard_lowered(squares, grid->width) |
           (squares & grid->not_last_column) << 1 | (squares & grid->not_first_column) >> 1;
}

static inline bool grid_is_step(const grid_rules *grid, rd_square from, rd_square to) {
    return (grid->around[from] & grid->square[to]) != 0;
}

/* Of two different squares. */
static inline bool grid_line_is_clear(const army_game *game, rd_square from, rd_square to) {
    const grid_rules *grid = &rules_of(game)->grid;
    const line_place *low = grid->places[from < to ? from : to];
    const line_place *high = grid->places[from < to ? to : from];
    const grid_axis axis = low[GRID_ROW].line == high[GRID_ROW].line ? GRID_ROW : GRID_COLUMN;
    const int line = low[axis].line;
    const uint64_t between =
        (UINT64_C(1) << high[axis].bit) - (UINT64_C(1) << (low[axis].bit + BITS_PER_PLACE));
    return line == high[axis].line && !(between & (game->grid.lines[line] | grid->walls[0][line]));
}

/* The gait of a move, or NULL. This and the next leave the rules on repetition to the caller. */
static inline const gait *grid_gait(const army_game *game, rd_seat side, rd_square from,
                                    rd_square to) {
    const army_rules *rules = rules_of(game);
    const grid_rules *grid = &rules->grid;
    const bitboard own = game->grid.own[side];
    const bitboard mover = grid->square[from] & own & game->grid.mobile;
    if (!mover || !(grid->square[to] & grid->land & ~own)) {
        return NULL;
    }
    if (grid_is_step(grid, from, to)) {
        return &rules->gaits[0];
    }
    const bool slides = (mover & game->grid.sliders) && grid_line_is_clear(game, from, to) &&
                        (grid->slides_attack || game->pub.at[to] == RD_NONE);
    return slides ? &rules->gaits[1] : NULL;
}

static inline bool grid_has_move(const army_game *game, rd_seat side) {
    const grid_rules *grid = &rules_of(game)->grid;
    const bitboard own = game->grid.own[side];
    const bitboard movers = own & game->grid.mobile;
    const bitboard open = grid->land & ~own;
    return (movers << 1 & grid->not_first_column & open) || (grid_spread(grid, movers) & open);
}

#endif
