/* An exact search of the skirmishes on the board: the pieces near a foe, and a few plies. It finds
 * the forks, traps and wins by force that a policy can miss. */
#ifndef BOT_LEARNED_TACTICS_H
#define BOT_LEARNED_TACTICS_H

#include "bot/brain.h"
#include "bot/learned/thinker.h"

/* After thinker_begin. Raises the scores of actions that win by force, and lowers those of actions
 * that lose by force. It looks at no more than so many positions. */
void tactics_adjust(thinker *self, const bot_turn *turn, int most_positions, float *scores);

#endif
