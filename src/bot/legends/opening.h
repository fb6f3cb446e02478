/* The choices before the first turn: the circle's terrain, the empty square and the exchanges. */
#ifndef BOT_LEGENDS_OPENING_H
#define BOT_LEGENDS_OPENING_H

#include "bot/brain.h"
#include "bot/legends/prices.h"

enum { HALF_ROWS = BOARD_ROWS / 2 };

/* An army for the seat, by the cards' prices. */
void legends_enlist(const price_list *prices, rd_seat seat, rd_rng *rng, rd_setup *out);

int rows_behind_front(const battle *seen, rd_square square);

/* For the seat to move, in the unit of prices.h. */
float opening_rate(const price_list *prices, const battle *seen, decision option);
bool opening_leaves_no_move(const battle *seen, decision chosen);

rd_action opening_choose(const price_list *prices, const battle *seen, const bot_turn *turn);

#endif
