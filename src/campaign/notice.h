/* Filling in a campaign_notice. */
#ifndef CAMPAIGN_NOTICE_H
#define CAMPAIGN_NOTICE_H

#include "campaign/briefing.h"
#include "core/error.h"
#include "redoubt/campaign_map.h"

typedef struct {
    campaign_notice *items; /* With room for all that will be added. */
    int count;
} notice_list;

campaign_notice *notice_add(notice_list *list, const char *code, const char *format, ...)
    PRINTF_LIKE(3);
void notice_number(campaign_notice *notice, const char *name, int number);
void notice_text(campaign_notice *notice, const char *name, const char *text);

#endif
