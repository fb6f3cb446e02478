/* What only one engine has. Each adds an object under its own name ("army") to the JSON of rules
 * and of views, where it has anything to say. */
#ifndef SERVER_ENGINE_JSON_H
#define SERVER_ENGINE_JSON_H

#include <jansson.h>

#include "redoubt/base.h"

void engine_json_add_rules(const rd_rules *rules, json_t *out);
void engine_json_add_view(const rd_view *view, json_t *out);

/* The engines' parts, each in a file of its own. */
json_t *army_rules_to_json(const rd_rules *rules);
json_t *legends_rules_to_json(const rd_rules *rules);
json_t *legends_view_to_json(const rd_view *view);

#endif
