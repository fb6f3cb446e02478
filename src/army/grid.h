/* The bitboard path: the same moves as the graph gives, faster, for two armies that only step and
 * slide on a plain grid. */
#ifndef ARMY_GRID_H
#define ARMY_GRID_H

#include "army/state.h"

/* Switches the path on if the rules are plain enough. */
void grid_derive(army_rules *rules);

/* Rebuilds the bitboards after ranks have been written wholesale. */
void grid_refresh(army_game *game);

size_t grid_actions(const army_game *game, rd_action *out, size_t capacity);

/* Both leave the rules on repetition to the caller. */
bool grid_allows(const army_game *game, rd_seat side, rd_square from, rd_square to);
bool grid_has_move(const army_game *game, rd_seat side);

#endif
