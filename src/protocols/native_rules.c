/* The rules as "hello" gives them: enough to play by, and to load them from the library. */
#include <string.h>

#include "protocols/native.h"
#include "redoubt/army.h"
#include "redoubt/rules.h"

typedef json_t *item_writer(const rd_rules *rules, int index);

static json_t *list_of(const rd_rules *rules, int count, item_writer *item) {
    json_t *list = json_array();
    for (int index = 0; index < count; index++) {
        json_array_append_new(list, item(rules, index));
    }
    return list;
}

static bool is_army(const rd_rules *rules) {
    return strcmp(rd_rules_describe(rules)->engine, "army") == 0;
}

static json_t *seat_json(const rd_rules *rules, int seat) {
    static const char *const EDGES[] = {
        [RD_SOUTH] = "south", [RD_EAST] = "east", [RD_NORTH] = "north", [RD_WEST] = "west"};
    const rd_seat_info *info = rd_rules_seat(rules, (rd_seat)seat);
    return json_pack("{s:s, s:i, s:s}", "name", info->name, "team", info->team, "edge",
                     EDGES[info->edge]);
}

static json_t *square_json(const rd_rules *rules, int square) {
    const rd_square_info *info = rd_rules_square(rules, (rd_square)square);
    return json_pack("{s:s, s:i, s:i, s:s, s:b, s:b, s:b, s:o}", "name", info->name, "x", info->x,
                     "y", info->y, "terrain", info->terrain, "solid", info->solid, "safe",
                     info->safe, "locks", info->locks, "home", native_number(info->home));
}

static json_t *link_json(const rd_rules *rules, int index) {
    const rd_link *link = rd_rules_link(rules, index);
    return json_pack("[o, o]", native_square(rules, link->a), native_square(rules, link->b));
}

static json_t *rail_json(const rd_rules *rules, int index) {
    const rd_rail *rail = rd_rules_rail(rules, index);
    return native_squares(rules, rail->squares, rail->length);
}

static json_t *army_traits_json(const rd_rules *rules, rd_rank rank) {
    rd_army_traits traits;
    rd_army_rank_traits(rules, rank, &traits);
    json_t *moves = json_array();
    for (int index = 0; index < traits.move_count; index++) {
        json_array_append_new(moves, json_string(traits.moves[index]));
    }
    json_t *attacks = json_object();
    for (int other = 0; traits.attacks && other < rd_rules_describe(rules)->ranks; other++) {
        const rd_outcome outcome = rd_army_fight(rules, rank, (rd_rank)other);
        json_object_set_new(attacks, rd_rules_rank(rules, (rd_rank)other)->name,
                            json_string(rd_outcome_name(outcome)));
    }
    return json_pack("{s:s#, s:o, s:o}", "letter", &rd_rules_rank(rules, rank)->letter, 1, "moves",
                     moves, "attacks", attacks);
}

static json_t *rank_json(const rd_rules *rules, int rank) {
    const rd_rank_info *info = rd_rules_rank(rules, (rd_rank)rank);
    json_t *out = json_pack("{s:s, s:s, s:i, s:i, s:b, s:b}", "name", info->name, "title",
                            info->title, "count", info->count, "strength", info->strength, "mobile",
                            info->mobile, "objective", info->objective);
    json_object_update_new(out, is_army(rules) ? army_traits_json(rules, (rd_rank)rank)
                                               : native_legends_card(rules, (rd_rank)rank));
    return out;
}

static json_t *options_json(const rd_rules *rules, bool only_changed) {
    json_t *options = json_object();
    for (int index = 0; index < rd_rules_describe(rules)->options; index++) {
        const rd_option_info *option = rd_rules_option(rules, index);
        if (!only_changed || strcmp(option->value, option->usual) != 0) {
            json_object_set_new(options, option->name, json_string(option->value));
        }
    }
    return options;
}

json_t *native_rules(const rd_rules *rules) {
    const rd_rules_info *info = rd_rules_describe(rules);
    return json_pack(
        "{s:s, s:s, s:s, s:i, s:s?, s:o, s:o, s:b, s:i, s:i, s:o, s:o, s:o, s:o, s:o, s:o*}",
        "name", info->name, "title", info->title, "engine", info->engine, "revision",
        info->revision, "source", info->source, "settings", options_json(rules, true), "options",
        options_json(rules, false), "has_setup", info->has_setup, "width", info->width, "height",
        info->height, "seats", list_of(rules, info->seats, seat_json), "squares",
        list_of(rules, info->squares, square_json), "links", list_of(rules, info->links, link_json),
        "rails", list_of(rules, info->rails, rail_json), "ranks",
        list_of(rules, info->ranks, rank_json), "legends",
        is_army(rules) ? NULL : native_legends_rules(rules));
}
