#include "campaign/notice.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>

#include "campaign/briefing.h"

campaign_notice *notice_add(notice_list *list, const char *code, const char *format, ...) {
    campaign_notice *notice = &list->items[list->count++];
    *notice = (campaign_notice){.code = code};
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(notice->message, sizeof notice->message, format, arguments);
    va_end(arguments);
    return notice;
}

void notice_number(campaign_notice *notice, const char *name, int number) {
    assert(notice->parameter_count < NOTICE_PARAMETERS);
    notice->parameters[notice->parameter_count].name = name;
    notice->parameters[notice->parameter_count++].number = number;
}

void notice_text(campaign_notice *notice, const char *name, const char *text) {
    notice_number(notice, name, 0);
    notice->parameters[notice->parameter_count - 1].text = text;
}
