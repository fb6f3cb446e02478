/* What a viewer receives of a campaign: see web/src/api/campaign.ts. */
#ifndef SERVER_CAMPAIGN_JSON_H
#define SERVER_CAMPAIGN_JSON_H

#include <jansson.h>

#include "campaign/briefing.h"
#include "redoubt/campaign.h"

json_t *campaign_map_to_json(const rd_map *map);

/* Its only secret is the viewer's own army. */
json_t *campaign_to_json(const rd_campaign *campaign, rd_seat viewer);

/* The RulesChoice of the battle in hand. */
json_t *campaign_recipe_to_json(const rd_campaign *campaign);

json_t *campaign_army_to_json(const rd_muster *muster, const rd_setup *army);
json_t *campaign_ranks_to_json(const rd_setup *list);
json_t *campaign_notices_to_json(const campaign_notice *notices, int count);

#endif
