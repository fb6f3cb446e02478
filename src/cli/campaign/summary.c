#include "cli/campaign/summary.h"

#include "cli/json.h"

static json_t *territories_json(rd_territory_set set) {
    json_t *list = json_array();
    for (int id = 1; id <= RD_MAX_TERRITORIES; id++) {
        if (rd_territory_in(set, id)) {
            json_array_append_new(list, json_integer(id));
        }
    }
    return list;
}

static json_t *log_json(const rd_campaign *campaign) {
    json_t *log = json_array();
    for (int number = 1; number <= rd_campaign_status(campaign)->battles; number++) {
        const rd_battle_report *report = rd_campaign_report(campaign, number);
        json_array_append_new(log, json_pack("{s:i, s:i, s:i, s:s, s:i, s:s}", "territory",
                                             report->territory, "attacker", report->attacker,
                                             "winner", report->winner, "reason", report->reason,
                                             "turns", report->turns, "fought", report->fought));
    }
    return log;
}

json_t *campaign_summary_json(const rd_campaign *campaign) {
    const rd_campaign_state *state = rd_campaign_status(campaign);
    const rd_territory_set targets =
        state->phase == RD_CAMPAIGN_TARGET
            ? rd_map_targets(rd_campaign_map(campaign), state->held[state->attacker])
            : 0;
    return json_pack("{s:o, s:i, s:s?, s:s, s:o, s:o, s:[o, o], s:o, s:o}", "winner",
                     seat_json(state->winner), "battles", state->battles, "reason", state->reason,
                     "phase", rd_campaign_phase_name(state->phase), "attacker",
                     seat_json(state->attacker), "pending", seats_json(state->pending), "held",
                     territories_json(state->held[0]), territories_json(state->held[1]), "targets",
                     territories_json(targets), "log", log_json(campaign));
}
