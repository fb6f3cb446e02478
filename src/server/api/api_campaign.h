/* The routes that only campaigns have. web/src/api/campaign.ts gives their shapes. */
#ifndef SERVER_API_CAMPAIGN_H
#define SERVER_API_CAMPAIGN_H

#include "server/api/feature.h"

extern const feature campaigns_feature;

#endif
