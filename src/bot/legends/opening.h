/* The choices before the first turn: the circle's terrain, the empty square and the exchanges. */
#ifndef BOT_LEGENDS_OPENING_H
#define BOT_LEGENDS_OPENING_H

#include "bot/brain.h"
#include "bot/legends/prices.h"

/* An army for the seat, as every bot recruits it. */
void legends_enlist(const price_list *prices, rd_seat seat, rd_rng *rng, rd_setup *out);

rd_action opening_choose(const price_list *prices, const battle *seen, const bot_turn *turn);

#endif
