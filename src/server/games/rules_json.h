/* Rules as the page reads them: see GameSummary and Rules in web/src/api/types.ts. */
#ifndef SERVER_RULES_JSON_H
#define SERVER_RULES_JSON_H

#include <jansson.h>

#include "redoubt/rules.h"

/* With only the options that forms offer. */
json_t *rules_summary_to_json(const rd_rules *rules);

json_t *rules_to_json(const rd_rules *rules);

/* The options that differ from the variant's own, by name. */
json_t *rules_settings_to_json(const rd_rules *rules);

#endif
