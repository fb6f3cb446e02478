#include "server/contests/campaign_json.h"

#include <string.h>

#include "campaign/briefing.h"
#include "redoubt/rules.h"
#include "server/base/values.h"

static json_t *territories_to_json(rd_territory_set set) {
    json_t *list = json_array();
    for (int id = 1; id <= RD_MAX_TERRITORIES; id++) {
        if (rd_territory_in(set, id)) {
            json_array_append_new(list, json_integer(id));
        }
    }
    return list;
}

static json_t *races_to_json(const rd_territory *place) {
    return value_texts(place->races, place->race_count);
}

static json_t *territory_to_json(const rd_map *map, int id) {
    const rd_territory *place = rd_map_territory(map, id);
    const char *circle =
        place->circle < 0 ? NULL : rd_legends_terrain_name((rd_legends_terrain)place->circle);
    json_t *castle = NULL;
    if (place->castle != RD_NONE) {
        castle = json_pack("{s:i, s:s, s:o}", "rank", place->castle, "nation",
                           rd_legends_card_of(rd_map_roster(map), place->castle)->nation, "races",
                           races_to_json(place));
    }
    return json_pack("{s:i, s:o, s:i, s:i, s:i, s:o, s:s?, s:o?, s:o}", "id", id, "name",
                     value_text(place->name), "x", place->x, "y", place->y, "home", place->home,
                     "island", value_text(place->island), "circle", circle, "castle", castle,
                     "neighbours", territories_to_json(place->neighbours));
}

json_t *campaign_map_to_json(const rd_map *map) {
    const rd_map_info *info = rd_map_describe(map);
    json_t *territories = json_array();
    for (int id = 1; id <= info->territories; id++) {
        json_array_append_new(territories, territory_to_json(map, id));
    }
    json_t *bridges = json_array();
    for (int i = 0; i < info->bridge_count; i++) {
        json_array_append_new(bridges, json_pack("[i, i]", info->bridges[i].a, info->bridges[i].b));
    }
    json_t *out = json_object();
    value_set(out, "title", value_text(info->title));
    value_set(out, "credit", value_text(info->credit));
    value_set(out, "reconstruction", json_boolean(info->reconstruction));
    value_set(out, "width", json_integer(info->width));
    value_set(out, "height", json_integer(info->height));
    value_set(out, "divide", info->divide < 0 ? json_null() : json_integer(info->divide));
    value_set(out, "territories", territories);
    value_set(out, "bridges", bridges);
    value_set(out, "victory",
              json_pack("{s:i, s:i}", "castles", info->castles_to_win, "enemy_castles",
                        info->enemy_castles_to_win));
    return out;
}

json_t *campaign_ranks_to_json(const rd_setup *list) {
    json_t *ranks = json_array();
    for (int i = 0; i < list->count; i++) {
        json_array_append_new(ranks, json_integer(list->pieces[i].rank));
    }
    return ranks;
}

json_t *campaign_army_to_json(const rd_muster *muster, const rd_setup *army) {
    muster_stand_in found[RD_MAX_SETUP_PIECES];
    const int count = muster_stand_ins(muster, army, found);
    json_t *stand_ins = json_array();
    for (int i = 0; i < count; i++) {
        json_array_append_new(stand_ins, json_pack("{s:i, s:o}", "rank", found[i].rank, "stand_in",
                                                   value_index(found[i].stand_in)));
    }
    return json_pack("{s:o, s:o}", "ranks", campaign_ranks_to_json(army), "stand_ins", stand_ins);
}

json_t *campaign_notices_to_json(const campaign_notice *notices, int count) {
    json_t *list = json_array();
    for (const campaign_notice *notice = notices; notice < notices + count; notice++) {
        json_t *params = json_object();
        for (int i = 0; i < notice->parameter_count; i++) {
            const char *text = notice->parameters[i].text;
            value_set(params, notice->parameters[i].name,
                      text ? value_text(text) : json_integer(notice->parameters[i].number));
        }
        json_array_append_new(list, json_pack("{s:s, s:o, s:o}", "code", notice->code, "message",
                                              value_text(notice->message), "params", params));
    }
    return list;
}

static json_t *bans_to_json(const rd_map *map, const campaign_bans *bans) {
    json_t *races = json_array();
    for (int id = 1; id <= RD_MAX_TERRITORIES; id++) {
        const rd_territory *place = rd_map_territory(map, id);
        for (int i = 0; rd_territory_in(bans->lost, id) && i < place->race_count; i++) {
            json_array_append_new(
                races, json_pack("{s:s, s:i}", "race", place->races[i], "territory", id));
        }
    }
    json_t *ranks = json_array();
    for (int rank = 0; rank < RD_MAX_RANKS; rank++) {
        if (rd_rank_set_has(&bans->ranks, (rd_rank)rank)) {
            json_array_append_new(ranks, json_integer(rank));
        }
    }
    return json_pack("{s:o, s:o, s:o}", "races", races, "nations",
                     value_texts(bans->nations, bans->nation_count), "ranks", ranks);
}

static json_t *collection_to_json(const rd_map *map, const rd_collection *collection) {
    if (collection->kind != RD_COLLECTION_LISTED) {
        return json_pack("{s:s}", "kind",
                         collection->kind == RD_COLLECTION_COMPLETE ? "complete" : "unlimited");
    }
    json_t *ranks = json_array();
    for (int rank = 0; rank < RD_MAX_RANKS; rank++) {
        for (int copy = 0; copy < collection->copies[rank]; copy++) {
            json_array_append_new(ranks, json_integer(rank));
        }
    }
    const rd_rules *roster = rd_map_roster(map);
    json_t *tiles = json_array();
    for (int tile = 0; tile < rd_legends_tile_count(roster); tile++) {
        if (collection->tiles >> tile & 1U) {
            json_array_append_new(tiles, value_text(rd_legends_tile_at(roster, tile)->name));
        }
    }
    return json_pack("{s:s, s:o, s:o}", "kind", "listed", "ranks", ranks, "tiles", tiles);
}

static json_t *side_to_json(const rd_map *map, const rd_campaign_state *state, rd_seat seat) {
    const rd_progress progress = rd_map_progress(map, seat, state->held[seat]);
    campaign_bans bans;
    map_bans(map, seat, state->held[seat], &bans);
    json_t *duties = json_array();
    for (int duty = 0; duty < RD_DUTIES; duty++) {
        if (state->delegations[seat].duties >> duty & 1U) {
            json_array_append_new(duties, value_text(rd_duty_name((rd_duty)duty)));
        }
    }
    return json_pack("{s:i, s:i, s:o, s:o, s:{s:s?, s:o}}", "castles", progress.castles,
                     "enemy_castles", progress.enemy_castles, "bans", bans_to_json(map, &bans),
                     "collection", collection_to_json(map, &state->collections[seat]), "delegation",
                     "bot", state->delegations[seat].bot, "duties", duties);
}

static json_t *demands_to_json(const rd_muster *muster) {
    const rd_rules *roster = rd_map_roster(muster->map);
    json_t *castles = json_array();
    for (int rank = 0; rank < rd_rules_describe(roster)->ranks; rank++) {
        if (rd_legends_card_of(roster, (rd_rank)rank)->slot == RD_LEGENDS_CASTLE &&
            rd_rank_set_has(&muster->shape.allowed, (rd_rank)rank)) {
            json_array_append_new(castles, json_integer(rank));
        }
    }
    json_t *quota = NULL;
    if (muster->quota > 0 || muster->quota_short) {
        quota = json_pack("{s:o, s:i, s:b, s:b}", "races",
                          races_to_json(rd_map_territory(muster->map, muster->territory)), "count",
                          muster->quota, "command", muster->quota_command, "short",
                          muster->quota_short);
    }
    return json_pack("{s:i, s:o, s:o?, s:i}", "size", muster->shape.size, "castles", castles,
                     "quota", quota, "borrow", muster->borrow);
}

json_t *campaign_recipe_to_json(const rd_campaign *campaign) {
    battle_recipe recipe;
    campaign_recipe(campaign, &recipe);
    json_t *settings = json_object();
    for (int i = 0; i < recipe.count; i++) {
        char *equals = strchr(recipe.settings[i], '=');
        *equals = '\0';
        value_set(settings, recipe.settings[i], value_text(equals + 1));
    }
    return json_pack("{s:s, s:o}", "game", recipe.game, "settings", settings);
}

static json_t *battle_heading(const rd_map *map, int number, int territory, rd_seat attacker) {
    const bool is_siege = rd_map_territory(map, territory)->castle != RD_NONE;
    return json_pack("{s:i, s:i, s:s, s:i}", "number", number, "territory", territory, "kind",
                     is_siege ? "castle" : "skirmish", "attacker", attacker);
}

static json_t *battle_to_json(const rd_campaign *campaign) {
    const rd_campaign_state *state = rd_campaign_status(campaign);
    campaign_notice rules[CAMPAIGN_MAX_RULES];
    const int rule_count = campaign_special_rules(campaign, rules);
    json_t *out =
        battle_heading(rd_campaign_map(campaign), state->battle, state->territory, state->attacker);
    value_set(out, "rules", campaign_recipe_to_json(campaign));
    value_set(out, "demands",
              json_pack("[o, o]", demands_to_json(rd_campaign_muster(campaign, 0)),
                        demands_to_json(rd_campaign_muster(campaign, 1))));
    value_set(out, "ready", value_seats(state->ready));
    value_set(out, "special_rules", campaign_notices_to_json(rules, rule_count));
    return out;
}

static json_t *log_to_json(const rd_campaign *campaign) {
    json_t *log = json_array();
    for (int number = 1; number <= rd_campaign_status(campaign)->battles; number++) {
        const rd_battle_report *report = rd_campaign_report(campaign, number);
        json_t *entry =
            battle_heading(rd_campaign_map(campaign), number, report->territory, report->attacker);
        value_set(entry, "winner", json_integer(report->winner));
        value_set(entry, "reason", value_text(report->reason));
        value_set(entry, "turns", json_integer(report->turns));
        value_set(entry, "fought", value_text(report->fought));
        json_array_append_new(log, entry);
    }
    return log;
}

static json_t *armies_to_json(const rd_campaign *campaign, rd_seat viewer) {
    json_t *armies = json_array();
    for (int seat = 0; seat < RD_CAMPAIGN_SEATS; seat++) {
        rd_setup army;
        const bool known = rd_campaign_army(campaign, viewer, (rd_seat)seat, &army);
        json_array_append_new(
            armies, known
                        ? campaign_army_to_json(rd_campaign_muster(campaign, (rd_seat)seat), &army)
                        : json_null());
    }
    return armies;
}

static json_t *ready_armies_to_json(const rd_campaign *campaign, rd_seat viewer) {
    const rd_campaign_state *state = rd_campaign_status(campaign);
    const bool undecided = state->battle > state->battles;
    const bool may_hand_in = viewer < RD_CAMPAIGN_SEATS && undecided &&
                             (state->settings.keeper || !seat_set_has(state->ready, viewer));
    json_t *list = json_array();
    if (!may_hand_in) {
        return list;
    }
    const rd_muster *muster = rd_campaign_muster(campaign, viewer);
    named_army ready;
    for (int i = 0; muster_ready_army(muster, i, &ready); i++) {
        muster_sort(muster, &ready.list);
        json_array_append_new(list, json_pack("{s:s, s:o, s:b}", "name", ready.name, "ranks",
                                              campaign_ranks_to_json(&ready.list), "legal",
                                              rd_muster_check(muster, &ready.list, NULL) == RD_OK));
    }
    return list;
}

static json_t *holders_to_json(const rd_map *map, const rd_campaign_state *state) {
    json_t *holders = json_array();
    for (int id = 1; id <= rd_map_describe(map)->territories; id++) {
        json_array_append_new(holders, json_integer(rd_territory_in(state->held[0], id) ? 0 : 1));
    }
    return holders;
}

static json_t *undoable_to_json(const rd_campaign *campaign) {
    json_t *list = json_array();
    for (int entry = 0; entry < RD_ENTRIES; entry++) {
        if (rd_campaign_can_undo(campaign, (rd_entry)entry)) {
            json_array_append_new(list, value_text(campaign_entry_name((rd_entry)entry)));
        }
    }
    return list;
}

json_t *campaign_to_json(const rd_campaign *campaign, rd_seat viewer) {
    const rd_map *map = rd_campaign_map(campaign);
    const rd_campaign_state *state = rd_campaign_status(campaign);
    const rd_territory_set targets =
        state->phase == RD_CAMPAIGN_TARGET ? rd_map_targets(map, state->held[state->attacker]) : 0;
    json_t *out = json_object();
    value_set(out, "keeper", json_boolean(state->settings.keeper));
    value_set(out, "phase", value_text(rd_campaign_phase_name(state->phase)));
    value_set(out, "pending", value_seats(state->pending));
    value_set(out, "bots_pending", value_seats(state->bots_pending));
    value_set(out, "attacker", value_index(state->attacker));
    value_set(out, "holders", holders_to_json(map, state));
    value_set(out, "targets", territories_to_json(targets));
    value_set(out, "sides",
              json_pack("[o, o]", side_to_json(map, state, 0), side_to_json(map, state, 1)));
    value_set(out, "battle", state->battle ? battle_to_json(campaign) : json_null());
    value_set(out, "log", log_to_json(campaign));
    value_set(out, "winner", value_index(state->winner));
    value_set(out, "reason", value_text(state->reason));
    value_set(out, "stalled", json_boolean(state->stalled));
    value_set(out, "undoable", undoable_to_json(campaign));
    value_set(out, "armies", armies_to_json(campaign, viewer));
    value_set(out, "ready_armies", ready_armies_to_json(campaign, viewer));
    return out;
}
