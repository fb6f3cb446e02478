/* The levels of the army games, which play by learned nets. */
#ifndef BOT_LEARNED_BRAIN_H
#define BOT_LEARNED_BRAIN_H

#include "bot/brain.h"

extern const brain learned_army_brain;

#endif
