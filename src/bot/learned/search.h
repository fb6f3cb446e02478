/* Looks ahead in an army game: exactly where pieces are in contact, and otherwise by playing the
 * policy on in made-up games. */
#ifndef BOT_LEARNED_SEARCH_H
#define BOT_LEARNED_SEARCH_H

#include "bot/brain.h"
#include "bot/learned/thinker.h"
#include "bot/trials.h"

allowance search_allowance(rd_budget budget);

/* After thinker_begin. `scores` are the policy's, for the turn's actions; it changes them. */
size_t search_best(thinker *self, const bot_turn *turn, allowance left, float *scores);

/* After thinker_begin: the chance of winning after each of the turn's actions. */
void search_appraise(thinker *self, const bot_turn *turn, allowance left, double *chances);

#endif
