/* The bots' brain for Stratego Legends. */
#ifndef BOT_LEGENDS_BRAIN_H
#define BOT_LEGENDS_BRAIN_H

#include "bot/brain.h"

extern const brain legends_brain;

#endif
