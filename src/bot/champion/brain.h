/* The levels of Legends, which play by learned nets. */
#ifndef BOT_CHAMPION_BRAIN_H
#define BOT_CHAMPION_BRAIN_H

#include "bot/brain.h"

extern const brain learned_legends_brain;

#endif
