/* ArmyRules of web/src/api/types.ts. */
#include "redoubt/army.h"
#include "redoubt/rules.h"
#include "server/base/values.h"
#include "server/games/engine_json.h"

static json_t *traits_to_json(const rd_rules *rules, rd_rank rank) {
    rd_army_traits traits;
    rd_army_rank_traits(rules, rank, &traits);
    json_t *out = json_object();
    value_set(out, "moves", value_texts(traits.moves, traits.move_count));
    value_set(out, "attacks", json_boolean(traits.attacks));
    value_set(out, "fires", json_boolean(traits.fires));
    value_set(out, "guards", json_boolean(traits.guards));
    value_set(out, "runs", json_boolean(traits.runs));
    value_set(out, "spots", json_boolean(traits.spots));
    value_set(out, "intercepts", json_boolean(traits.intercepts));
    value_set(out, "intercepted", json_boolean(traits.intercepted));
    value_set(out, "shows_objective", json_boolean(traits.shows_objective));
    value_set(out, "may_take_objective", json_boolean(traits.may_take_objective));
    return out;
}

static json_t *fights_to_json(const rd_rules *rules, rd_rank attacker) {
    json_t *row = json_array();
    for (int defender = 0; defender < rd_rules_describe(rules)->ranks; defender++) {
        const rd_outcome outcome = rd_army_fight(rules, attacker, (rd_rank)defender);
        json_array_append_new(row, value_text(rd_outcome_name(outcome)));
    }
    return row;
}

static json_t *play_to_json(const rd_rules *rules) {
    rd_army_play_info play;
    rd_army_describe_play(rules, &play);
    json_t *out = json_object();
    value_set(out, "start", value_text(play.start));
    value_set(out, "sight", value_text(play.sight));
    value_set(out, "fights_show", value_text(play.fights_show));
    value_set(out, "arrival", value_text(play.arrival));
    value_set(out, "first", value_index(play.first));
    value_set(out, "reserve", json_integer(play.reserve));
    value_set(out, "rescue_limit", json_integer(play.rescue_limit));
    value_set(out, "slow_opening", json_integer(play.slow_opening));
    value_set(out, "pursuit_shuttle", json_integer(play.pursuit_shuttle));
    value_set(out, "pursuit_length", json_integer(play.pursuit_length));
    value_set(out, "spent_loses", json_boolean(play.spent_loses));
    value_set(out, "teams_fall_together", json_boolean(play.teams_fall_together));
    value_set(out, "objectives_meet", json_boolean(play.objectives_meet));
    value_set(out, "weakest_takes_objective", json_boolean(play.weakest_takes_objective));
    return out;
}

json_t *army_rules_to_json(const rd_rules *rules) {
    json_t *traits = json_array();
    json_t *combat = json_array();
    for (int rank = 0; rank < rd_rules_describe(rules)->ranks; rank++) {
        json_array_append_new(traits, traits_to_json(rules, (rd_rank)rank));
        json_array_append_new(combat, fights_to_json(rules, (rd_rank)rank));
    }
    return json_pack("{s:o, s:o, s:o}", "traits", traits, "combat", combat, "play",
                     play_to_json(rules));
}
