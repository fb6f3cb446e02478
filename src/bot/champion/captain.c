#include "bot/champion/captain.h"

#include <stdlib.h>

#include "bot/champion/beliefs.h"
#include "bot/champion/draft.h"
#include "bot/legends/reflex.h"
#include "bot/payoff.h"

const blueprint legends_blueprint = {
    .engine = "legends",
    .revision = 1,
    .net_count = LEGENDS_NETS,
    .fact_counts = {[NET_PLANS] = sizeof(plan_facts),
                    [NET_BATTLES] = sizeof(battle_facts),
                    [NET_SLOTS] = sizeof(slot_facts),
                    [NET_DRAFTS] = sizeof(draft_facts),
                    [NET_OPENINGS] = sizeof(opening_facts)},
};

static const float USUAL_PRICE = 7; /* Of a piece. */

captain *captain_new(const price_list *prices, const weights *learned) {
    captain *self = calloc(1, sizeof *self);
    menu *options = menu_new(MOST_PLANS, kernels_for(prices->rules->head.cpu));
    if (!self || !options) {
        free(self);
        net_free(options);
        return NULL;
    }
    self->prices = prices;
    self->learned = learned;
    self->trust = 1;
    self->options = options;
    self->view.head.rules = &prices->rules->head;
    return self;
}

void captain_free(captain *self) {
    if (self) {
        net_free(self->options);
    }
    free(self);
}

static void take_in(captain *self) {
    self->action_count = rd_view_actions(&self->view.head, self->actions, MAX_ACTIONS);
    const battle *seen = &self->view.seen;
    const rd_seat me = self->view.head.viewer;
    if (seen->stage == STAGE_TURNS) {
        lean_by_net(captain_net(self, NET_SLOTS), self->options->kernels, seen, other_seat(me),
                    self->trust, &self->suspected);
        outlook_init(&self->sight, self->prices, seen, me, &self->suspected);
    }
}

void captain_read(captain *self, const rd_view *view) {
    rd_view_copy(&self->view.head, view);
    take_in(self);
}

void captain_observe(captain *self, const battle *world) {
    rd_game_observe(&world->head, world->head.state.to_move, &self->view.head);
    take_in(self);
}

static bool is_by_reflex(const captain *self) {
    const battle *seen = &self->view.seen;
    return seen->stage == STAGE_TURNS && reflex_suits(seen, self->actions[self->action_count - 1]);
}

bool captain_offer(captain *self, int worlds, rd_rng *rng) {
    const bot_turn turn = {&self->view.head, self->actions, self->action_count, {0}, rng};
    if (self->action_count == 1 || is_by_reflex(self)) {
        return false;
    }
    if (self->view.seen.stage == STAGE_TURNS) {
        search_weigh(&self->weighed, &self->sight, &turn, worlds);
        score_plans(captain_net(self, NET_PLANS), &self->sight, &self->weighed, self->options);
    } else {
        score_openings(captain_net(self, NET_OPENINGS), self->prices, &turn, self->options);
    }
    return self->options->count > 0;
}

rd_action captain_option(const captain *self, size_t option) {
    return self->view.seen.stage == STAGE_TURNS ? self->weighed.plans[option].first
                                                : self->actions[option];
}

rd_action captain_answer(const captain *self) {
    return self->action_count > 1 && is_by_reflex(self)
               ? reflex_answer(&self->sight, &self->view.seen, self->actions, self->action_count)
               : self->actions[0];
}

rd_action captain_act(captain *self, int worlds, float temperature, rd_rng *rng) {
    return captain_offer(self, worlds, rng)
               ? captain_option(self, menu_draw(self->options, temperature, rng))
               : captain_answer(self);
}

rd_sampler *captain_sampler(const captain *self) {
    rd_sampler *sampler = NULL;
    if (rd_sampler_new(&self->view.head, &sampler) == RD_OK) {
        lg_sampler_lean(sampler, self->sight.foe, &self->suspected);
    }
    return sampler;
}

float captain_judge(const captain *self, const battle *world, int head) {
    const net *critic = captain_net(self, NET_BATTLES);
    fact facts[MOST_BATTLE_FACTS];
    const fact_list listed = {facts, facts_of_battle(&self->sight, world, facts)};
    const net_units units = units_of(self->options->kernels, critic, listed);
    return net_head(critic, &units, head);
}

float battle_payoff(const price_list *prices, const battle *world, rd_seat seat) {
    const float full_army = USUAL_PRICE * (float)prices->rules->head.info.setup_pieces;
    float shares[SEATS] = {0};
    FOR_EACH(piece, on_board(world)) {
        const figure *held = &world->pieces[piece];
        shares[held->controller] += prices->of_card[held->rank] / full_army;
    }
    return payoff_for(&world->head.state, seat, shares[seat], shares[other_seat(seat)]);
}
