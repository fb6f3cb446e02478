/* Where to attack next. */
#ifndef BOT_CAMPAIGN_TARGETS_H
#define BOT_CAMPAIGN_TARGETS_H

#include "redoubt/campaign_map.h"

/* Heads for the castles that bring victory nearest, or takes any target at all. */
int targets_choose(const rd_map *map, rd_seat seat, rd_territory_set held, rd_rng *rng);
int targets_choose_blindly(const rd_map *map, rd_territory_set held, rd_rng *rng);

#endif
