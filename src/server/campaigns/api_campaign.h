/* The routes that only campaigns have. web/src/api/campaign.ts gives their shapes. */
#ifndef SERVER_API_CAMPAIGN_H
#define SERVER_API_CAMPAIGN_H

#include "server/api/api.h"

api_handler api_campaign_map, api_check_map;

/* Each is a table_handler. */
rd_status campaign_handle_map(table *self, petition asked, json_t **body, fault *why);
rd_status campaign_handle_army(table *self, petition asked, json_t **body, fault *why);
rd_status campaign_handle_save(table *self, petition asked, json_t **body, fault *why);
rd_status campaign_handle_battle(table *self, petition asked, json_t **body, fault *why);

#endif
