/* Holds officers back from gambles. The odds come mostly from self-play, where both sides explore
 * and guard carelessly; and against a weaker player, an even bet is a bad one. */
#ifndef BOT_LEARNED_CAUTION_H
#define BOT_LEARNED_CAUTION_H

#include "bot/brain.h"
#include "bot/learned/situation.h"

/* Lowers the scores of attacks that hidden pieces could punish. */
void caution_adjust(const situation *field, const bot_turn *turn, float *scores);

#endif
