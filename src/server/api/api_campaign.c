#include "server/api/api_campaign.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "campaign/briefing.h"
#include "formats/formats.h"
#include "server/base/fields.h"
#include "server/contests/campaign_contest.h"
#include "server/contests/campaign_json.h"

static rd_status describe_map(const char *text, json_t **body, fault *why) {
    rd_map *map = NULL;
    TRY(rd_map_parse(text, strlen(text), &map, &why->cause));
    *body = campaign_map_to_json(map);
    rd_map_free(map);
    return RD_OK;
}

static rd_status api_campaign_map(const api_call *call, json_t **body, fault *why) {
    (void)call;
    return describe_map(rd_map_built_in(), body, why);
}

static rd_status api_check_map(const api_call *call, json_t **body, fault *why) {
    const char *text = NULL;
    TRY(field_text(call->fields, "text", &text, why));
    return describe_map(text, body, why);
}

static rd_status find_campaign(const table *self, const rd_campaign **out, fault *why) {
    *out = campaign_of_contest(self->contest);
    return *out ? RD_OK : error_syntax(&why->cause, "not-found", "this table has no campaign");
}

static rd_status campaign_handle_map(table *self, petition asked, json_t **body, fault *why) {
    (void)asked;
    const rd_campaign *campaign = NULL;
    TRY(find_campaign(self, &campaign, why));
    *body = campaign_map_to_json(rd_campaign_map(campaign));
    return RD_OK;
}

static rd_status find_muster(const table *self, petition asked, const rd_muster **out, fault *why) {
    const rd_campaign *campaign = NULL;
    rd_seat seat = 0;
    TRY(find_campaign(self, &campaign, why));
    TRY(field_index(asked.request, "seat", RD_CAMPAIGN_SEATS, &seat, why));
    if (!seat_set_has(seating_held_by(&self->seating, asked.token), seat)) {
        return fault_refuse(why, "not-your-seat", "that is not your seat");
    }
    if (!rd_campaign_status(campaign)->battle) {
        return fault_refuse(why, "wrong-phase", "there is no battle to build an army for");
    }
    *out = rd_campaign_muster(campaign, seat);
    return RD_OK;
}

static rd_status campaign_handle_army(table *self, petition asked, json_t **body, fault *why) {
    const rd_muster *muster = NULL;
    rd_setup army;
    rd_setup dropped = {0};
    bool fill = false;
    TRY(find_muster(self, asked, &muster, why));
    TRY(campaign_read_ranks(muster->map, asked.request, &army, why));
    TRY(field_flag(asked.request, "fill", &fill, why));
    if (fill) {
        rd_rng rng = secret_rng();
        rd_muster_fill(muster, &rng, &army, &dropped);
    }
    muster_sort(muster, &army);
    campaign_notice problems[MUSTER_MAX_PROBLEMS];
    const int count = muster_problems(muster, &army, problems);
    *body = campaign_army_to_json(muster, &army);
    value_set(*body, "problems", campaign_notices_to_json(problems, count));
    value_set(*body, "dropped", campaign_ranks_to_json(&dropped));
    return RD_OK;
}

/* Takes over the name and the text. */
static json_t *saved_file(json_t *name, char *text, bool partial) {
    json_t *file =
        json_pack("{s:o, s:o, s:b}", "name", name, "text", value_text(text), "partial", partial);
    free(text);
    return file;
}

/* Someone who holds both seats can look as either, so the save tells them nothing new. */
static rd_seat reader_of_save(const table *self, const char *token) {
    const seat_set held = seating_held_by(&self->seating, token);
    if (self->contest->kind->standing(self->contest).over ||
        __builtin_popcount(held) == RD_CAMPAIGN_SEATS) {
        return RD_REFEREE;
    }
    return held ? (rd_seat)__builtin_ctz(held) : RD_SPECTATOR;
}

static rd_status campaign_handle_save(table *self, petition asked, json_t **body, fault *why) {
    const rd_campaign *campaign = NULL;
    TRY(find_campaign(self, &campaign, why));
    const rd_seat reader = reader_of_save(self, asked.token);
    char *text = NULL;
    if (rd_campaign_write(campaign, reader, &text) != RD_OK) {
        return error_no_memory(&why->cause);
    }
    const rd_campaign_state *state = rd_campaign_status(campaign);
    const bool partial = reader != RD_REFEREE && state->battle > state->battles && state->ready;
    *body = saved_file(json_sprintf("redoubt-%s" RD_CAMPAIGN_EXTENSION, self->id), text, partial);
    return RD_OK;
}

static rd_status campaign_handle_battle(table *self, petition asked, json_t **body, fault *why) {
    const rd_campaign *campaign = NULL;
    int number = 0;
    TRY(find_campaign(self, &campaign, why));
    TRY(field_number(asked.request, "number", INT_MAX, &number, why));
    if (number > rd_campaign_status(campaign)->battles) {
        return fault_refuse(why, "not-over", "a battle's record is secret until it is over");
    }
    rd_record *record = NULL;
    char *text = NULL;
    TRY(rd_campaign_battle_record(campaign, number, &record, &why->cause));
    const rd_status status = rd_record_write(record, &text);
    rd_record_free(record);
    if (status != RD_OK) {
        return error_no_memory(&why->cause);
    }
    *body = saved_file(json_sprintf("redoubt-%s-battle-%d%s", self->id, number,
                                    format_describe(FORMAT_RECORD)->extension),
                       text, false);
    return RD_OK;
}

static const route routes[] = {
    {"campaigns", TAKES_LARGE_JSON, .handle = api_new_table, .cost = COSTS_A_TABLE},
    {"campaigns/map", TAKES_QUERY, .handle = api_campaign_map},
    {"campaigns/check-map", TAKES_JSON, .handle = api_check_map},
    {"tables/{table}/map", TAKES_QUERY, .task = campaign_handle_map},
    {"tables/{table}/army", TAKES_JSON, .task = campaign_handle_army},
    {"tables/{table}/save", TAKES_QUERY, .task = campaign_handle_save},
    {"tables/{table}/battle", TAKES_QUERY, .task = campaign_handle_battle},
    {0},
};

const feature campaigns_feature = {.name = "campaigns", .routes = routes};
