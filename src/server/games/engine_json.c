#include "server/games/engine_json.h"

#include <string.h>

#include "core/error.h"
#include "redoubt/rules.h"
#include "redoubt/view.h"
#include "server/base/values.h"

typedef struct {
    const char *engine;
    json_t *(*rules)(const rd_rules *rules); /* Either may be NULL. */
    json_t *(*view)(const rd_view *view);
} engine_part;

static const engine_part parts[] = {
    {.engine = "army", .rules = army_rules_to_json},
    {.engine = "legends", .rules = legends_rules_to_json, .view = legends_view_to_json},
};

static engine_part part_for(const rd_rules *rules) {
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        if (strcmp(parts[i].engine, rd_rules_describe(rules)->engine) == 0) {
            return parts[i];
        }
    }
    return (engine_part){0};
}

void engine_json_add_rules(const rd_rules *rules, json_t *out) {
    const engine_part part = part_for(rules);
    if (part.rules) {
        value_set(out, part.engine, part.rules(rules));
    }
}

void engine_json_add_view(const rd_view *view, json_t *out) {
    const engine_part part = part_for(rd_view_rules(view));
    if (part.view) {
        value_set(out, part.engine, part.view(view));
    }
}
