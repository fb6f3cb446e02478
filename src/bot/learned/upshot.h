/* What each action brings about at once, over a few made-up games. A policy meets the last move of
 * a game, and the rarer kinds of action, too seldom to be trusted with them. */
#ifndef BOT_LEARNED_UPSHOT_H
#define BOT_LEARNED_UPSHOT_H

#include "bot/brain.h"
#include "bot/learned/thinker.h"

/* After a survey: whether there is anything for upshot_adjust to find. */
bool upshot_matters(const thinker *self, const bot_turn *turn);

/* After thinker_begin. Raises the scores of actions that win the game, or a piece by a spot or a
 * rescue, and lowers those that let a runner through. Returns an action that wins in every one of
 * the games, or the count of actions if none does. */
size_t upshot_adjust(thinker *self, const bot_turn *turn, float *scores);

#endif
