/* Checks the best-looking actions by playing on for a few plies in games drawn from the view. In
 * those games every seat plays as `greedy` would, from its own view. */
#ifndef BOT_ARMY_LOOKAHEAD_H
#define BOT_ARMY_LOOKAHEAD_H

#include "bot/army/judge.h"
#include "bot/brain.h"

typedef struct lookahead lookahead;

lookahead *lookahead_new(const doctrine *lore); /* NULL when memory runs out. */
void lookahead_free(lookahead *search);         /* Accepts NULL. */

/* Gives the index of the action to play. `root` has just given the turn's actions these scores. A
 * node of the budget is one ply played in a drawn game. */
size_t lookahead_choose(lookahead *search, const judge *root, const bot_turn *turn,
                        const float *scores);

#endif
