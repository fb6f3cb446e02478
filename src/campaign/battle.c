/* A battle from its target to its result. */
#include <string.h>

#include "campaign/briefing.h"
#include "campaign/campaign.h"
#include "redoubt/action.h"
#include "redoubt/view.h"

static uint64_t tiles_of_both(const rd_campaign_state *state) {
    uint64_t tiles = 0;
    for (int seat = 0; seat < SIDES; seat++) {
        if (state->collections[seat].kind != RD_COLLECTION_LISTED) {
            return 0;
        }
        tiles |= state->collections[seat].tiles;
    }
    return __builtin_popcountll(tiles) < RD_LEGENDS_MAX_TILES ? 0 : tiles;
}

void battle_muster(rd_campaign *self, rd_seat seat) {
    muster_for(self->map, seat, battle_in_hand(self)->held[seat], self->state.territory,
               &self->state.collections[seat], &self->musters[seat]);
}

static rd_status check_target(const rd_campaign *self, rd_seat seat, int territory, rd_error *err) {
    const rd_campaign_state *state = &self->state;
    TRY(require_phase(self, state->phase == RD_CAMPAIGN_TARGET, err));
    if (seat != state->attacker) {
        return error_illegal(err, "not-your-turn", "%s is the attacker",
                             side_title(state->attacker));
    }
    if (territory < 1 || territory > self->map->info.territories) {
        return error_syntax(err, "bad-target", "the map has no territory %d", territory);
    }
    if (!rd_territory_in(rd_map_targets(self->map, state->held[seat]), territory)) {
        return error_illegal(err, "bad-target",
                             rd_territory_in(state->held[seat], territory)
                                 ? "%s is %s's already"
                                 : "%s is not next to any territory of %s's",
                             self->map->territories[territory].name, side_title(seat));
    }
    return RD_OK;
}

rd_status rd_campaign_target(rd_campaign *campaign, rd_seat seat, int territory, rd_error *err) {
    rd_campaign_state *state = &campaign->state;
    TRY(check_target(campaign, seat, territory, err));
    TRY(step_begin(campaign, err));
    const engagement battle = {
        .report = {.territory = territory, .attacker = seat, .winner = RD_NONE},
        .held = {state->held[0], state->held[1]},
        .tiles = tiles_of_both(state),
        .first_step = campaign->step_count,
        .end_step = SIZE_MAX,
    };
    if (!state->settings.keeper) {
        TRY(battle_new_record(campaign, &battle, &campaign->record, err));
    }
    state->phase = RD_CAMPAIGN_ARMIES;
    state->battle = state->battles + 1;
    state->territory = territory;
    *battle_in_hand(campaign) = battle;
    for (int side = 0; side < SIDES; side++) {
        battle_muster(campaign, (rd_seat)side);
    }
    step_end(campaign, SECRECY_NONE, "target %d", territory);
    return RD_OK;
}

static void end_battle_duties(rd_campaign *self) {
    for (int seat = 0; seat < SIDES; seat++) {
        rd_delegation *delegation = &self->state.delegations[seat];
        delegation->duties &= RD_WHOLE_CAMPAIGN;
        delegation->bot = delegation->duties ? delegation->bot : NULL;
    }
}

void battle_put_away(rd_campaign *self) {
    rd_campaign_state *state = &self->state;
    rd_record_free(self->record);
    self->record = NULL;
    const bool was_decided = state->battle <= state->battles;
    if (was_decided) {
        state->attacker = enemy_of(state->attacker);
    }
    state->phase = RD_CAMPAIGN_TARGET;
    state->battle = state->territory = state->ready = 0;
    end_battle_duties(self);
}

static const char *how_fought(const rd_campaign *self) {
    if (self->state.settings.keeper) {
        return "table";
    }
    const bool by_bots =
        bot_fights(self, RD_LEGENDS_GOOD, ANY_DUTY) && bot_fights(self, RD_LEGENDS_EVIL, ANY_DUTY);
    return by_bots ? "auto" : "played";
}

void battle_decide(rd_campaign *self, rd_seat winner, const char *reason) {
    rd_campaign_state *state = &self->state;
    engagement *battle = battle_in_hand(self);
    battle->report.winner = winner;
    battle->report.reason = reason;
    battle->report.fought = how_fought(self);
    battle->end_step = self->step_count + 1;
    state->battles++;
    state->held[winner] |= rd_territory_bit(state->territory);
    state->held[enemy_of(winner)] &= ~rd_territory_bit(state->territory);
    end_battle_duties(self);
    self->debriefing = state->settings.keeper ? 0 : BOTH_SIDES;
    state->phase = RD_CAMPAIGN_DEBRIEF;
    if (rd_map_progress(self->map, winner, state->held[winner]).won) {
        state->phase = RD_CAMPAIGN_OVER;
        state->winner = winner;
        state->reason = "castles";
    }
}

static int turns_played(const rd_record *record) {
    int turns = 0;
    for (size_t index = rd_record_event_count(record); index > 0 && turns == 0; index--) {
        rd_event event;
        if (rd_event_observe(rd_record_event(record, index - 1), RD_SPECTATOR, &event) &&
            strcmp(event.kind, "turn") == 0) {
            turns = event.value;
        }
    }
    return turns;
}

/* Takes in the step that the record has just been given. */
static void follow_record(rd_campaign *self) {
    const rd_record *record = self->record;
    const rd_state *game = rd_game_state(rd_record_game(record));
    if (game->phase == RD_PHASE_OVER) {
        battle_in_hand(self)->report.turns = turns_played(record);
        battle_decide(self, game->winner, game->reason);
    }
    step_end(self, SECRECY_BATTLE, "%s",
             rd_record_step_text(record, rd_record_step_count(record) - 1));
}

rd_status rd_campaign_set_up(rd_campaign *campaign, rd_seat seat, const rd_setup *army,
                             rd_error *err) {
    TRY(require_seat(seat, err));
    TRY(require_phase(campaign, is_undecided(campaign), err));
    TRY(rd_muster_check(&campaign->musters[seat], army, err));
    TRY(step_begin(campaign, err));
    rd_setup list = {0};
    for (int index = 0; index < army->count; index++) {
        lg_add_to_list(&list, army->pieces[index].rank);
    }
    muster_sort(&campaign->musters[seat], &list);
    if (campaign->record) {
        TRY(rd_record_set_up(campaign->record, seat, &list, err));
        battle_in_hand(campaign)->armies[seat] = list;
        follow_record(campaign);
        return RD_OK;
    }
    char text[RD_SETUP_TEXT_SIZE];
    rd_setup_format(rd_map_roster(campaign->map), seat, &list, text);
    battle_in_hand(campaign)->armies[seat] = list;
    step_end(campaign, SECRECY_ARMY + seat, "setup %s %s", side_name(seat), text);
    return RD_OK;
}

static rd_status require_battle(const rd_campaign *self, rd_error *err) {
    if (self->state.settings.keeper) {
        return error_illegal(err, "wrong-phase",
                             "this campaign's battles are fought with a real set");
    }
    return require_phase(self, self->state.phase == RD_CAMPAIGN_BATTLE, err);
}

rd_status battle_add_step(rd_campaign *self, const char *text, rd_error *err) {
    TRY(require_battle(self, err));
    TRY(step_begin(self, err));
    TRY(rd_record_add_step(self->record, text, err));
    follow_record(self);
    return RD_OK;
}

rd_status rd_campaign_play(rd_campaign *campaign, rd_seat seat, const char *word, rd_error *err) {
    rd_action action = 0;
    TRY(require_battle(campaign, err));
    TRY(rd_action_parse(rd_record_rules(campaign->record), word, &action, err));
    TRY(step_begin(campaign, err));
    TRY(rd_record_play(campaign->record, seat, action, err));
    follow_record(campaign);
    return RD_OK;
}

rd_status rd_campaign_resign(rd_campaign *campaign, rd_seat seat, rd_error *err) {
    TRY(require_seat(seat, err));
    TRY(require_battle(campaign, err));
    TRY(step_begin(campaign, err));
    TRY(rd_record_call(campaign->record, RD_CALL_RESIGN, seat, err));
    follow_record(campaign);
    return RD_OK;
}

rd_status rd_campaign_continue(rd_campaign *campaign, rd_seat seat, rd_error *err) {
    TRY(require_seat(seat, err));
    TRY(require_phase(campaign, campaign->state.phase == RD_CAMPAIGN_DEBRIEF, err));
    if (!(campaign->debriefing & seat_bit(seat))) {
        return error_illegal(err, "not-your-turn", "only %s has yet to continue",
                             side_title(enemy_of(seat)));
    }
    TRY(step_begin(campaign, err));
    campaign->debriefing &= (uint8_t)~seat_bit(seat);
    step_end(campaign, SECRECY_NONE, "continue %s", side_name(seat));
    return RD_OK;
}

const rd_battle_report *rd_campaign_report(const rd_campaign *campaign, int number) {
    return &campaign->battles[number - 1].report;
}

const rd_muster *rd_campaign_muster(const rd_campaign *campaign, rd_seat seat) {
    return &campaign->musters[seat];
}

bool rd_campaign_army(const rd_campaign *campaign, rd_seat viewer, rd_seat seat, rd_setup *out) {
    if ((viewer != seat && viewer != RD_REFEREE) || !(campaign->state.ready & seat_bit(seat))) {
        return false;
    }
    *out = battle_in_hand(campaign)->armies[seat];
    return true;
}

const rd_record *rd_campaign_battle(const rd_campaign *campaign) {
    return campaign->record;
}

rd_status rd_campaign_battle_record(const rd_campaign *campaign, int number, rd_record **out,
                                    rd_error *err) {
    const rd_campaign_state *state = &campaign->state;
    *out = NULL;
    if (state->settings.keeper || number < 1 ||
        (number > state->battles && number != state->battle)) {
        return error_syntax(err, "no-such-battle", "there is no record of a battle %d", number);
    }
    const engagement *battle = &campaign->battles[number - 1];
    rd_status status = battle_new_record(campaign, battle, out, err);
    for (size_t index = battle->first_step;
         status == RD_OK && index < battle->end_step && index < campaign->step_count; index++) {
        if (campaign->steps[index].secrecy == SECRECY_BATTLE) {
            status = rd_record_add_step(*out, rd_campaign_step_text(campaign, index), err);
        }
    }
    if (status != RD_OK) {
        rd_record_free(*out);
        *out = NULL;
    }
    return status;
}
