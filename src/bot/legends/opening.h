/* The choices before the first turn: the circle's terrain, the empty square and the exchanges. */
#ifndef BOT_LEGENDS_OPENING_H
#define BOT_LEGENDS_OPENING_H

#include "bot/brain.h"
#include "bot/legends/prices.h"

rd_action opening_choose(const price_list *prices, const battle *seen, const bot_turn *turn);

#endif
