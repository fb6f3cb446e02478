/* Sound setups that differ from game to game, worked out from the rules. */
#ifndef BOT_ARMY_MUSTER_H
#define BOT_ARMY_MUSTER_H

#include "bot/army/doctrine.h"
#include "redoubt/setup.h"

void muster_army(const doctrine *lore, rd_seat seat, rd_rng *rng, rd_setup *out);

/* Whether a setup lets its army out, and leaves no line open to its objective. */
bool muster_approves(const doctrine *lore, rd_seat seat, const rd_setup *setup);

#endif
