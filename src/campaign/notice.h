/* Filling in an rd_notice. */
#ifndef CAMPAIGN_NOTICE_H
#define CAMPAIGN_NOTICE_H

#include "core/error.h"
#include "redoubt/campaign_map.h"

typedef struct {
    rd_notice *items; /* With room for all that will be added. */
    int count;
} notice_list;

rd_notice *notice_add(notice_list *list, const char *code, const char *format, ...) PRINTF_LIKE(3);
void notice_number(rd_notice *notice, const char *name, int number);
void notice_text(rd_notice *notice, const char *name, const char *text);

#endif
