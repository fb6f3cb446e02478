/* What players ask of a campaign: NewCampaign and CampaignCommand of web/src/api/campaign.ts. */
#include <limits.h>
#include <string.h>

#include "campaign/briefing.h"
#include "core/text.h"
#include "redoubt/rules.h"
#include "server/base/fields.h"
#include "server/contests/campaign_contest.h"

enum { MOST_LISTED_PIECES = RD_MAX_RANKS * RD_MAX_COPIES, MOST_LISTED_TILES = 64 };

/* An imported save must not be able to keep a worker on one decision for hours. */
enum { MOST_BOT_NODES = 100000 };

static rd_status read_rank(const rd_map *map, const json_t *value, rd_rank *out, fault *why) {
    const json_int_t rank = json_is_integer(value) ? json_integer_value(value) : -1;
    if (rank < 0 || rank >= rd_rules_describe(rd_map_roster(map))->ranks) {
        return fault_bad_field(why, "ranks", "a list of the game's ranks");
    }
    *out = (rd_rank)rank;
    return RD_OK;
}

rd_status campaign_read_ranks(const rd_map *map, const json_t *request, rd_setup *out, fault *why) {
    const json_t *ranks = NULL;
    TRY(field_list(request, "ranks", RD_MAX_SETUP_PIECES, &ranks, why));
    *out = (rd_setup){.count = (int)json_array_size(ranks)};
    for (int i = 0; i < out->count; i++) {
        out->pieces[i].square = RD_NONE;
        TRY(read_rank(map, json_array_get(ranks, (size_t)i), &out->pieces[i].rank, why));
    }
    return RD_OK;
}

static rd_status read_tile(const rd_map *map, const json_t *value, uint64_t *tiles, fault *why) {
    const rd_rules *roster = rd_map_roster(map);
    for (int tile = 0; json_is_string(value) && tile < rd_legends_tile_count(roster); tile++) {
        if (span_is(span_of(json_string_value(value)), rd_legends_tile_at(roster, tile)->name)) {
            *tiles |= UINT64_C(1) << tile;
            return RD_OK;
        }
    }
    return fault_bad_field(why, "tiles", "a list of the names of tiles");
}

static rd_status read_listed(const rd_map *map, const json_t *value, rd_collection *out,
                             fault *why) {
    const json_t *ranks = NULL;
    const json_t *tiles = NULL;
    TRY(field_list(value, "ranks", MOST_LISTED_PIECES, &ranks, why));
    TRY(field_list(value, "tiles", MOST_LISTED_TILES, &tiles, why));
    out->kind = RD_COLLECTION_LISTED;
    for (size_t i = 0; i < json_array_size(ranks); i++) {
        rd_rank rank = 0;
        TRY(read_rank(map, json_array_get(ranks, i), &rank, why));
        out->copies[rank] += out->copies[rank] < RD_MAX_COPIES;
    }
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        TRY(read_tile(map, json_array_get(tiles, i), &out->tiles, why));
    }
    return RD_OK;
}

static rd_status set_collection(rd_campaign *campaign, rd_seat seat, const json_t *value,
                                fault *why) {
    rd_collection collection = {0};
    if (field_is(value, "kind", "listed")) {
        TRY(read_listed(rd_campaign_map(campaign), value, &collection, why));
    } else if (field_is(value, "kind", "unlimited")) {
        collection.kind = RD_COLLECTION_UNLIMITED;
    } else if (!field_is(value, "kind", "complete")) {
        return fault_bad_field(why, "kind", "\"complete\", \"unlimited\" or \"listed\"");
    }
    return rd_campaign_collect(campaign, seat, &collection, &why->cause);
}

static rd_status import_campaign(const json_t *request, rd_campaign **out, fault *why) {
    const char *save = NULL;
    TRY(field_text(request, "save", &save, why));
    TRY(rd_campaign_read(save, strlen(save), out, &why->cause));
    const rd_campaign_state *state = rd_campaign_status(*out);
    if (state->settings.nodes > MOST_BOT_NODES) {
        return fault_too_large(why, "the save's \"nodes\"", MOST_BOT_NODES);
    }
    /* Otherwise a bot would run on with a side that a person has just sat down to. */
    for (int seat = 0; seat < RD_CAMPAIGN_SEATS && state->phase != RD_CAMPAIGN_OVER; seat++) {
        if (state->delegations[seat].duties) {
            TRY(rd_campaign_delegate(*out, (rd_seat)seat, (rd_delegation){0}, &why->cause));
        }
    }
    return RD_OK;
}

rd_status campaign_from_request(const json_t *request, rd_campaign **out, fault *why) {
    if (field_given(request, "save")) {
        return import_campaign(request, out, why);
    }
    rd_campaign_settings settings = {0};
    const char *map = NULL;
    const json_t *collections = NULL;
    TRY(field_flag(request, "keeper", &settings.keeper, why));
    if (field_given(request, "map")) {
        TRY(field_text(request, "map", &map, why));
    }
    if (field_given(request, "collections")) {
        TRY(field_list(request, "collections", RD_CAMPAIGN_SEATS, &collections, why));
    }
    TRY(rd_campaign_new(map, map ? strlen(map) : 0, &settings, out, &why->cause));
    for (size_t seat = 0; seat < json_array_size(collections); seat++) {
        if (!json_is_null(json_array_get(collections, seat))) {
            TRY(set_collection(*out, (rd_seat)seat, json_array_get(collections, seat), why));
        }
    }
    return RD_OK;
}

typedef struct {
    rd_campaign *campaign;
    rd_seat seat;
    const json_t *command;
} order;

static rd_status name_target(order given, fault *why) {
    int territory = 0;
    TRY(field_number(given.command, "territory", INT_MAX, &territory, why));
    return rd_campaign_target(given.campaign, given.seat, territory, &why->cause);
}

static rd_status read_pieces(const rd_map *map, const json_t *command, rd_setup *out, fault *why) {
    const json_t *pieces = NULL;
    TRY(field_list(command, "pieces", RD_MAX_SETUP_PIECES, &pieces, why));
    *out = (rd_setup){.count = (int)json_array_size(pieces)};
    for (int i = 0; i < out->count; i++) {
        TRY(field_index(json_array_get(pieces, (size_t)i), "rank",
                        rd_rules_describe(rd_map_roster(map))->ranks, &out->pieces[i].rank, why));
    }
    return RD_OK;
}

static rd_status hand_in_army(order given, fault *why) {
    rd_setup army = {0};
    const char *text = field_peek(given.command, "text");
    if (!text || field_given(given.command, "pieces")) {
        TRY(read_pieces(rd_campaign_map(given.campaign), given.command, &army, why));
    } else if (rd_campaign_status(given.campaign)->battle) {
        TRY(rd_muster_read(rd_campaign_muster(given.campaign, given.seat), text, &army,
                           &why->cause));
    }
    return rd_campaign_set_up(given.campaign, given.seat, &army, &why->cause);
}

static rd_status play(order given, fault *why) {
    const char *word = NULL;
    TRY(field_text(given.command, "word", &word, why));
    return rd_campaign_play(given.campaign, given.seat, word, &why->cause);
}

static rd_status leave_debrief(order given, fault *why) {
    return rd_campaign_continue(given.campaign, given.seat, &why->cause);
}

static rd_status read_duty(const json_t *value, unsigned *duties, fault *why) {
    for (int duty = 0; json_is_string(value) && duty < RD_DUTIES; duty++) {
        if (strcmp(json_string_value(value), rd_duty_name((rd_duty)duty)) == 0) {
            *duties |= 1U << duty;
            return RD_OK;
        }
    }
    return fault_bad_field(why, "duties", "a list of duties, such as \"targets\"");
}

static rd_status delegate(order given, fault *why) {
    const json_t *duties = NULL;
    rd_delegation delegation = {0};
    TRY(field_list(given.command, "duties", RD_DUTIES, &duties, why));
    for (size_t i = 0; i < json_array_size(duties); i++) {
        TRY(read_duty(json_array_get(duties, i), &delegation.duties, why));
    }
    if (delegation.duties) {
        TRY(field_text(given.command, "bot", &delegation.bot, why));
    }
    return rd_campaign_delegate(given.campaign, given.seat, delegation, &why->cause);
}

static rd_status change_collection(order given, fault *why) {
    return set_collection(given.campaign, given.seat, json_object_get(given.command, "collection"),
                          why);
}

static rd_status concede(order given, fault *why) {
    return rd_campaign_concede(given.campaign, given.seat, &why->cause);
}

/* Either player may make a keeper's entries, so the same one may come from both. */
static rd_status require_battle(order given, int expected, fault *why) {
    int battle = 0;
    TRY(field_number(given.command, "battle", INT_MAX, &battle, why));
    return battle == expected
               ? RD_OK
               : fault_refuse(why, "stale", "the campaign has moved on since this was chosen");
}

static rd_status enter_result(order given, fault *why) {
    rd_seat winner = 0;
    TRY(field_index(given.command, "winner", RD_CAMPAIGN_SEATS, &winner, why));
    TRY(require_battle(given, rd_campaign_status(given.campaign)->battles + 1, why));
    return rd_campaign_enter_result(given.campaign, winner, &why->cause);
}

static rd_status undo(order given, fault *why) {
    const int battles = rd_campaign_status(given.campaign)->battles;
    for (int entry = 0; entry < RD_ENTRIES; entry++) {
        if (field_is(given.command, "entry", campaign_entry_name((rd_entry)entry))) {
            if (rd_campaign_can_undo(given.campaign, (rd_entry)entry)) {
                TRY(require_battle(given, entry == RD_ENTRY_TARGET ? battles + 1 : battles, why));
            }
            return rd_campaign_undo(given.campaign, (rd_entry)entry, &why->cause);
        }
    }
    return fault_bad_field(why, "entry", "\"target\" or \"result\"");
}

rd_status campaign_obey(rd_campaign *campaign, rd_seat seat, const json_t *command, fault *why) {
    static const struct {
        const char *type;
        rd_status (*handle)(order given, fault *why);
    } handlers[] = {
        {"target", name_target},     {"setup", hand_in_army},  {"play", play},
        {"continue", leave_debrief}, {"delegate", delegate},   {"collection", change_collection},
        {"concede", concede},        {"result", enter_result}, {"undo", undo},
    };
    for (size_t i = 0; i < COUNT_OF(handlers); i++) {
        if (field_is(command, "type", handlers[i].type)) {
            return handlers[i].handle((order){campaign, seat, command}, why);
        }
    }
    return fault_bad_field(why, "type", "a command that this table takes");
}
