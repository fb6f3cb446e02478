/* Chooses among the policy's favourite actions by trying each in the same made-up games. The
 * results only nudge the policy's own opinion: taken alone they are too noisy. */
#ifndef BOT_LEARNED_SEARCH_H
#define BOT_LEARNED_SEARCH_H

#include "bot/brain.h"
#include "bot/learned/thinker.h"

/* After thinker_begin. `scores` are the policy's, for the turn's actions; it changes them. */
size_t search_choose(thinker *self, const bot_turn *turn, double started_ms, float *scores);

/* After thinker_begin: the chance of winning after each of the turn's actions. */
void search_appraise(thinker *self, const bot_turn *turn, double started_ms, double *chances);

double milliseconds_now(void);

#endif
