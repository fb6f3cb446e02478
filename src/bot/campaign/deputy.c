/* Makes the decisions that a player has handed to a bot. This file is the referee: the choices are
 * made from the map, the seat's muster and the seat's view. */
#include <string.h>

#include "bot/campaign/targets.h"
#include "campaign/campaign.h"
#include "redoubt/action.h"
#include "redoubt/bot.h"
#include "redoubt/view.h"

static const char *bot_of(const rd_campaign *self, rd_seat seat) {
    return self->state.delegations[seat].bot;
}

static rd_status name_target(rd_campaign *self, rd_seat seat, rd_error *err) {
    rd_rng rng = campaign_rng(self, DRAW_TARGET, seat);
    const rd_territory_set held = self->state.held[seat];
    const int target = strcmp(bot_of(self, seat), "random") == 0
                           ? targets_choose_blindly(self->map, held, &rng)
                           : targets_choose(self->map, seat, held, &rng);
    return rd_campaign_target(self, seat, target, err);
}

/* The battle's bot proposes an army for the ground and the bans. The muster then mends it to suit
 * the quota and the collection, of which that bot knows nothing. */
static rd_status build_army(rd_campaign *self, rd_seat seat, rd_error *err) {
    rd_rng rng = campaign_rng(self, DRAW_ARMY, seat);
    rd_record *blank = NULL;
    rd_bot *bot = NULL;
    rd_setup army = {0};
    TRY(battle_new_record(self, battle_in_hand(self), &blank, err));
    const rd_status status =
        rd_bot_new(rd_record_rules(blank), bot_of(self, seat), rd_rng_next(&rng), &bot, err);
    if (status == RD_OK) {
        rd_bot_setup(bot, seat, &army);
    }
    rd_bot_free(bot);
    rd_record_free(blank);
    TRY(status);
    rd_muster_fill(&self->musters[seat], &rng, &army, NULL);
    return rd_campaign_set_up(self, seat, &army, err);
}

/* A new bot for each decision, so that one taken up from a save decides the same. */
static rd_status choose_action(const rd_campaign *self, const rd_view *view, rd_action *out,
                               rd_error *err) {
    if (rd_view_actions(view, out, 1) == 1) {
        return RD_OK;
    }
    const rd_seat seat = rd_view_viewer(view);
    rd_rng rng = campaign_rng(self, DRAW_MOVE, seat);
    rd_bot *bot = NULL;
    TRY(rd_bot_new(rd_view_rules(view), bot_of(self, seat), rd_rng_next(&rng), &bot, err));
    const rd_status status =
        rd_bot_choose(bot, view, (rd_budget){.nodes = self->state.settings.nodes}, out, err);
    rd_bot_free(bot);
    return status;
}

static rd_status fight(rd_campaign *self, rd_seat seat, rd_error *err) {
    const rd_rules *rules = rd_record_rules(self->record);
    rd_view *view = NULL;
    if (rd_view_new(rules, &view) != RD_OK) {
        return error_no_memory(err);
    }
    rd_game_observe(rd_record_game(self->record), seat, view);
    rd_action action = 0;
    const rd_status status = choose_action(self, view, &action, err);
    rd_view_free(view);
    TRY(status);
    char word[RD_ACTION_TEXT_SIZE];
    rd_action_format(rules, action, word);
    return rd_campaign_play(self, seat, word, err);
}

rd_status rd_campaign_play_bot(rd_campaign *campaign, rd_error *err) {
    const rd_campaign_state *state = &campaign->state;
    if (!state->bots_pending) {
        return error_illegal(err, "not-your-turn", "no bot owes a decision");
    }
    const rd_seat seat = (rd_seat)__builtin_ctz(state->bots_pending);
    if (state->phase == RD_CAMPAIGN_TARGET) {
        TRY(name_target(campaign, seat, err));
    } else if (state->phase == RD_CAMPAIGN_ARMIES) {
        TRY(build_army(campaign, seat, err));
    } else {
        TRY(fight(campaign, seat, err));
    }
    return rd_campaign_roll(campaign, NULL, err);
}
