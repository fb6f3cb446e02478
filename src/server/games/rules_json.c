#include "server/games/rules_json.h"

#include <string.h>

#include "arbiter/suitability.h"
#include "redoubt/setup.h"
#include "server/base/values.h"
#include "server/games/engine_json.h"

static json_t *list_of(const rd_rules *rules, int count,
                       json_t *(*item)(const rd_rules *rules, int index)) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(list, item(rules, i));
    }
    return list;
}

static json_t *option_to_json(const rd_rules *rules, int index) {
    static const char *const types[] = {
        [RD_OPTION_SWITCH] = "switch",
        [RD_OPTION_NUMBER] = "number",
        [RD_OPTION_CHOICE] = "choice",
        [RD_OPTION_TEXT] = "text",
    };
    const rd_option_info *option = rd_rules_option(rules, index);
    json_t *out = json_object();
    value_set(out, "name", value_text(option->name));
    value_set(out, "label", value_text(option->label));
    value_set(out, "type", value_text(types[option->type]));
    value_set(out, "choices", value_texts(option->choices, option->choice_count));
    value_set(out, "least", json_integer(option->least));
    value_set(out, "most", json_integer(option->most));
    value_set(out, "usual", value_text(option->usual));
    value_set(out, "value", value_text(option->value));
    return out;
}

static json_t *seat_to_json(const rd_rules *rules, int index) {
    static const char *const edges[] = {
        [RD_SOUTH] = "south", [RD_EAST] = "east", [RD_NORTH] = "north", [RD_WEST] = "west"};
    const rd_seat_info *seat = rd_rules_seat(rules, (rd_seat)index);
    json_t *out = json_object();
    value_set(out, "name", value_text(seat->name));
    value_set(out, "team", json_integer(seat->team));
    value_set(out, "edge", value_text(edges[seat->edge]));
    return out;
}

static json_t *square_to_json(const rd_rules *rules, int index) {
    const rd_square_info *square = rd_rules_square(rules, (rd_square)index);
    json_t *out = json_object();
    value_set(out, "name", value_text(square->name));
    value_set(out, "x", json_integer(square->x));
    value_set(out, "y", json_integer(square->y));
    value_set(out, "terrain", value_text(square->terrain));
    value_set(out, "solid", json_boolean(square->solid));
    value_set(out, "safe", json_boolean(square->safe));
    value_set(out, "locks", json_boolean(square->locks));
    value_set(out, "home", value_index(square->home));
    return out;
}

static json_t *link_to_json(const rd_rules *rules, int index) {
    const rd_link *link = rd_rules_link(rules, index);
    return json_pack("{s:i, s:i, s:b}", "a", link->a, "b", link->b, "rail", link->rail);
}

static json_t *rail_to_json(const rd_rules *rules, int index) {
    const rd_rail *rail = rd_rules_rail(rules, index);
    return value_indexes(rail->squares, rail->length);
}

static json_t *rank_to_json(const rd_rules *rules, int index) {
    const rd_rank_info *rank = rd_rules_rank(rules, (rd_rank)index);
    const char letter[] = {rank->letter, '\0'};
    json_t *out = json_object();
    value_set(out, "name", value_text(rank->name));
    value_set(out, "title", value_text(rank->title));
    value_set(out, "simplified", value_text(rank->simplified));
    value_set(out, "traditional", value_text(rank->traditional));
    value_set(out, "emblem", value_text(rank->emblem));
    value_set(out, "letter", value_text(rank->letter ? letter : NULL));
    value_set(out, "count", json_integer(rank->count));
    value_set(out, "strength", json_integer(rank->strength));
    value_set(out, "mobile", json_boolean(rank->mobile));
    value_set(out, "objective", json_boolean(rank->objective));
    return out;
}

static json_t *setup_squares_to_json(const rd_rules *rules, int seat) {
    const rd_rules_info *info = rd_rules_describe(rules);
    json_t *by_rank = json_array();
    for (int rank = 0; rank < info->ranks; rank++) {
        json_t *squares = json_array();
        for (int square = 0; square < info->squares; square++) {
            if (rd_setup_allows(rules, (rd_seat)seat, (rd_square)square, (rd_rank)rank)) {
                json_array_append_new(squares, json_integer(square));
            }
        }
        json_array_append_new(by_rank, squares);
    }
    return by_rank;
}

json_t *rules_settings_to_json(const rd_rules *rules) {
    json_t *settings = json_object();
    for (int i = 0; i < rd_rules_describe(rules)->options; i++) {
        const rd_option_info *option = rd_rules_option(rules, i);
        if (strcmp(option->value, option->usual) != 0) {
            json_object_set_new(settings, option->name, value_text(option->value));
        }
    }
    return settings;
}

json_t *rules_summary_to_json(const rd_rules *rules) {
    const rd_rules_info *info = rd_rules_describe(rules);
    json_t *offered = json_array();
    for (int i = 0; i < info->options; i++) {
        if (rd_rules_option(rules, i)->label) {
            json_array_append_new(offered, option_to_json(rules, i));
        }
    }
    json_t *out = json_object();
    value_set(out, "name", value_text(info->name));
    value_set(out, "title", value_text(info->title));
    value_set(out, "summary", value_text(info->summary));
    value_set(out, "family", value_text(info->family));
    value_set(out, "engine", value_text(info->engine));
    value_set(out, "reconstruction", json_boolean(info->reconstruction));
    value_set(out, "custom", json_boolean(info->source != NULL));
    value_set(out, "arbiter", value_text(arbiter_need(rules)));
    value_set(out, "seats", list_of(rules, info->seats, seat_to_json));
    value_set(out, "options", offered);
    return out;
}

json_t *rules_to_json(const rd_rules *rules) {
    const rd_rules_info *info = rd_rules_describe(rules);
    json_t *out = rules_summary_to_json(rules);
    value_set(out, "options", list_of(rules, info->options, option_to_json));
    value_set(out, "settings", rules_settings_to_json(rules));
    value_set(out, "has_setup", json_boolean(info->has_setup));
    value_set(out, "has_private", json_boolean(info->has_private));
    value_set(out, "shows_aids", json_boolean(info->shows_aids));
    value_set(out, "drawn_as_points", json_boolean(info->drawn_as_points));
    value_set(out, "width", json_integer(info->width));
    value_set(out, "height", json_integer(info->height));
    value_set(out, "squares", list_of(rules, info->squares, square_to_json));
    value_set(out, "links", list_of(rules, info->links, link_to_json));
    value_set(out, "rails", list_of(rules, info->rails, rail_to_json));
    value_set(out, "ranks", list_of(rules, info->ranks, rank_to_json));
    value_set(out, "setup_pieces", json_integer(info->setup_pieces));
    value_set(out, "setup_squares",
              list_of(rules, info->has_setup ? info->seats : 0, setup_squares_to_json));
    engine_json_add_rules(rules, out);
    return out;
}
