/* Results from a real table, and taking back a wrong entry. */
#include <string.h>

#include "campaign/briefing.h"
#include "campaign/campaign.h"

const char *campaign_entry_name(rd_entry entry) {
    return entry == RD_ENTRY_TARGET ? "target" : "result";
}

rd_status rd_campaign_enter_result(rd_campaign *campaign, rd_seat winner, rd_error *err) {
    TRY(require_seat(winner, err));
    if (!campaign->state.settings.keeper) {
        return error_illegal(err, "wrong-phase",
                             "this campaign's battles are fought here, not with a real set");
    }
    TRY(require_phase(campaign, is_undecided(campaign), err));
    TRY(step_begin(campaign, err));
    battle_decide(campaign, winner, "reported");
    step_end(campaign, SECRECY_NONE, "result %s", side_name(winner));
    return RD_OK;
}

bool rd_campaign_can_undo(const rd_campaign *campaign, rd_entry entry) {
    const rd_campaign_state *state = &campaign->state;
    const bool conceded = state->reason && strcmp(state->reason, "conceded") == 0;
    return state->settings.keeper && !conceded &&
           (entry == RD_ENTRY_TARGET ? is_undecided(campaign) : state->battles > 0);
}

static void reopen_last_battle(rd_campaign *self) {
    rd_campaign_state *state = &self->state;
    state->battle = state->battles--;
    engagement *battle = battle_in_hand(self);
    battle->end_step = SIZE_MAX;
    state->phase = RD_CAMPAIGN_ARMIES;
    state->attacker = battle->report.attacker;
    state->territory = battle->report.territory;
    state->winner = RD_NONE;
    state->reason = NULL;
    for (int seat = 0; seat < SIDES; seat++) {
        state->held[seat] = battle->held[seat];
        battle_muster(self, (rd_seat)seat);
        if (rd_muster_check(&self->musters[seat], &battle->armies[seat], NULL) != RD_OK) {
            battle->armies[seat].count = 0; /* The collection has changed since. */
        }
    }
}

rd_status rd_campaign_undo(rd_campaign *campaign, rd_entry entry, rd_error *err) {
    if (!rd_campaign_can_undo(campaign, entry)) {
        return error_illegal(err, "nothing-to-undo", "there is no %s to undo",
                             campaign_entry_name(entry));
    }
    TRY(step_begin(campaign, err));
    if (entry == RD_ENTRY_TARGET) {
        battle_put_away(campaign);
    } else {
        reopen_last_battle(campaign);
    }
    step_end(campaign, SECRECY_NONE, "undo %s", campaign_entry_name(entry));
    return RD_OK;
}
