/* Draws and resignations, by what the viewer knows. Each comes after thinker_begin. */
#ifndef BOT_LEARNED_MANNERS_H
#define BOT_LEARNED_MANNERS_H

#include "bot/learned/thinker.h"

bool manners_accept_draw(thinker *self, rd_rng *rng);
bool manners_offer_draw(thinker *self, rd_rng *rng);
bool manners_resign(thinker *self, rd_rng *rng);

#endif
