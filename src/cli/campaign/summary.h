/* What is public of a campaign, as JSON. */
#ifndef CLI_CAMPAIGN_SUMMARY_H
#define CLI_CAMPAIGN_SUMMARY_H

#include <jansson.h>

#include "redoubt/campaign.h"

json_t *campaign_summary_json(const rd_campaign *campaign);

#endif
