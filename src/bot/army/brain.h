/* The bots' brain for every variant of the army engine. */
#ifndef BOT_ARMY_BRAIN_H
#define BOT_ARMY_BRAIN_H

#include "bot/brain.h"

extern const brain army_brain;

#endif
