/* The Legends bot's opinions, as redoubt/advice.h describes them. */
#ifndef BOT_LEGENDS_ADVICE_H
#define BOT_LEGENDS_ADVICE_H

#include "bot/brain.h"
#include "bot/legends/prices.h"

/* The leanings, of both sides' pieces, may be NULL. */
void legends_odds(const price_list *prices, const rd_view *view, const leanings *towards,
                  double *odds);
void legends_appraise(const price_list *prices, const bot_turn *turn, double *chances);
double legends_judge(const price_list *prices, const rd_game *game, rd_seat seat);

/* Plays out a fight or a power that is under way. */
void legends_finish_prompts(const price_list *prices, battle *world);

#endif
