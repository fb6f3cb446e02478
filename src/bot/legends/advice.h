/* The Legends bot's opinions, as redoubt/advice.h describes them. */
#ifndef BOT_LEGENDS_ADVICE_H
#define BOT_LEGENDS_ADVICE_H

#include "bot/brain.h"
#include "bot/legends/prices.h"

void legends_odds(const price_list *prices, const rd_view *view, double *odds);
void legends_appraise(const price_list *prices, const bot_turn *turn, double *chances);
double legends_judge(const price_list *prices, const rd_game *game, rd_seat seat);

#endif
