/* The steps that belong to no battle: chance, collections, delegation and giving up. */
#include <inttypes.h>
#include <stdio.h>

#include "campaign/campaign.h"
#include "core/spelling.h"
#include "redoubt/bot.h"

enum { MOST_BOTS = 32, DUTIES_TEXT_SIZE = 128 };

const char *rd_duty_name(rd_duty duty) {
    static const char *const NAMES[] = {"targets", "armies", "skirmishes", "castles", "battle"};
    return NAMES[duty];
}

rd_status rd_campaign_seed(rd_campaign *campaign, uint64_t seed, rd_error *err) {
    TRY(step_begin(campaign, err));
    campaign->seed = seed;
    step_end(campaign, SECRECY_SEED, "seed %" PRIu64, seed);
    return RD_OK;
}

rd_status campaign_toss(rd_campaign *self, rd_seat attacker, rd_error *err) {
    TRY(require_phase(self, self->state.phase == RD_CAMPAIGN_TOSS, err));
    TRY(step_begin(self, err));
    self->state.attacker = attacker;
    self->state.phase = RD_CAMPAIGN_TARGET;
    step_end(self, SECRECY_NONE, "toss %s", side_name(attacker));
    return RD_OK;
}

static bool battle_awaits_chance(const rd_campaign *self) {
    return self->state.phase == RD_CAMPAIGN_BATTLE && self->record &&
           rd_game_state(rd_record_game(self->record))->phase == RD_PHASE_CHANCE;
}

rd_status rd_campaign_roll(rd_campaign *campaign, rd_rng *rng, rd_error *err) {
    while (campaign->state.phase == RD_CAMPAIGN_TOSS || battle_awaits_chance(campaign)) {
        rd_rng own = campaign_rng(campaign, DRAW_CHANCE, RD_NONE);
        rd_rng *source = rng ? rng : &own;
        if (campaign->state.phase == RD_CAMPAIGN_TOSS) {
            return campaign_toss(campaign, (rd_seat)rd_rng_below(source, SIDES), err);
        }
        char outcome[RD_CHANCE_TEXT_SIZE];
        char step[STEP_SIZE];
        rd_game_roll(rd_record_game(campaign->record), source, outcome);
        snprintf(step, sizeof step, "chance %s", outcome);
        TRY(battle_add_step(campaign, step, err));
    }
    return RD_OK;
}

rd_status rd_campaign_collect(rd_campaign *campaign, rd_seat seat, const rd_collection *collection,
                              rd_error *err) {
    rd_campaign_state *state = &campaign->state;
    TRY(require_seat(seat, err));
    TRY(require_phase(campaign, state->phase != RD_CAMPAIGN_OVER, err));
    if (is_undecided(campaign) && state->ready & seat_bit(seat)) {
        return error_illegal(err, "wrong-phase",
                             "%s's army is in, so its collection must wait for the battle's end",
                             side_title(seat));
    }
    TRY(step_begin(campaign, err));

    /* By way of its text, it is just what a replay will make of it. */
    char text[RD_COLLECTION_TEXT_SIZE];
    rd_collection tidied;
    rd_collection_format(campaign->map, collection, text);
    TRY(rd_collection_parse(campaign->map, seat, text, &tidied, err));
    rd_collection_format(campaign->map, &tidied, text);
    state->collections[seat] = tidied;
    if (is_undecided(campaign)) {
        battle_muster(campaign, seat);
    }
    step_end(campaign, SECRECY_NONE, "collection %s %s", side_name(seat), text);
    return RD_OK;
}

/* Gives the library's own string for the name. */
static rd_status find_bot(const char *name, const char **out, rd_error *err) {
    const char *names[MOST_BOTS + 1] = {0};
    for (size_t index = 0; index < rd_bot_count() && index < MOST_BOTS; index++) {
        names[index] = rd_bot_name(index);
    }
    int index = 0;
    TRY(spelling_pick(span_of(name ? name : ""), names, "bot", &index, err));
    *out = names[index];
    return RD_OK;
}

rd_status rd_campaign_delegate(rd_campaign *campaign, rd_seat seat, rd_delegation delegation,
                               rd_error *err) {
    rd_delegation taken = {NULL, delegation.duties & ANY_DUTY};
    const bool for_this_battle = taken.duties >> RD_DUTY_BATTLE & 1U;
    TRY(require_seat(seat, err));
    TRY(require_phase(campaign, campaign->state.phase != RD_CAMPAIGN_OVER, err));
    TRY(require_phase(campaign, !for_this_battle || is_undecided(campaign), err));
    if (taken.duties) {
        TRY(find_bot(delegation.bot, &taken.bot, err));
    }
    TRY(step_begin(campaign, err));
    char duties[DUTIES_TEXT_SIZE];
    text_writer text = text_writer_on(duties, sizeof duties);
    for (int duty = 0; duty < RD_DUTIES; duty++) {
        if (taken.duties >> duty & 1U) {
            text_write(&text, " %s", rd_duty_name((rd_duty)duty));
        }
    }
    campaign->state.delegations[seat] = taken;
    step_end(campaign, SECRECY_NONE, "delegate %s %s%s", side_name(seat),
             taken.bot ? taken.bot : "none", duties);
    return RD_OK;
}

rd_status rd_campaign_concede(rd_campaign *campaign, rd_seat seat, rd_error *err) {
    rd_campaign_state *state = &campaign->state;
    TRY(require_seat(seat, err));
    TRY(require_phase(campaign,
                      state->phase != RD_CAMPAIGN_OVER && state->phase != RD_CAMPAIGN_TOSS, err));
    TRY(step_begin(campaign, err));
    if (state->battle) {
        battle_put_away(campaign);
    }
    state->phase = RD_CAMPAIGN_OVER;
    state->winner = enemy_of(seat);
    state->reason = "conceded";
    step_end(campaign, SECRECY_NONE, "concede %s", side_name(seat));
    return RD_OK;
}
