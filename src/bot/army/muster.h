/* Sound setups that differ from game to game, worked out from the rules. */
#ifndef BOT_ARMY_MUSTER_H
#define BOT_ARMY_MUSTER_H

#include "bot/army/doctrine.h"
#include "redoubt/setup.h"

void muster_army(const doctrine *lore, rd_seat seat, rd_rng *rng, rd_setup *out);

#endif
