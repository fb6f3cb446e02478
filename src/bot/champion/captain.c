#include "bot/champion/captain.h"

#include <stdlib.h>

#include "bot/legends/opening.h"
#include "bot/legends/reflex.h"
#include "bot/payoff.h"

const blueprint legends_blueprint = {
    .engine = "legends",
    .revision = 1,
    .net_count = LEGENDS_NETS,
    .fact_counts = {[NET_PLANS] = sizeof(plan_facts), [NET_BATTLES] = sizeof(battle_facts)},
};

static const search_style PROMPT_STYLE = {.worlds = 4, .whim = 0.02F};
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
    self->policy = weights_net(learned, &legends_blueprint, NET_PLANS);
    self->critic = weights_net(learned, &legends_blueprint, NET_BATTLES);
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
    if (self->view.seen.stage == STAGE_TURNS) {
        outlook_init(&self->sight, self->prices, &self->view.seen, self->view.head.viewer);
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

static bot_turn turn_of(const captain *self, rd_rng *rng) {
    return (bot_turn){&self->view.head, self->actions, self->action_count, {0}, rng};
}

bool captain_plan(captain *self, int worlds, rd_rng *rng) {
    const bot_turn turn = turn_of(self, rng);
    search_weigh(&self->weighed, &self->sight, &turn, worlds);
    score_plans(self->policy, &self->sight, &self->weighed, self->options);
    return self->weighed.plan_count > 0;
}

rd_action captain_answer(captain *self, rd_rng *rng) {
    const battle *seen = &self->view.seen;
    const bot_turn turn = turn_of(self, rng);
    if (self->action_count == 1) {
        return self->actions[0];
    }
    if (seen->stage != STAGE_TURNS) {
        return opening_choose(self->prices, seen, &turn);
    }
    if (reflex_suits(seen, self->actions[self->action_count - 1])) {
        return reflex_answer(&self->sight, seen, self->actions, self->action_count);
    }
    return search_plans(&self->weighed, &self->sight, &turn, PROMPT_STYLE);
}

float captain_judge(const captain *self, const battle *world, int head) {
    fact facts[MOST_BATTLE_FACTS];
    const fact_list listed = {facts, facts_of_battle(&self->sight, world, facts)};
    net_row sum;
    net_units units;
    self->options->kernels->add_rows(self->critic->table, listed, &NET_ZERO_ROW, &sum);
    self->options->kernels->find_units(self->critic, &sum, &units);
    return net_head(self->critic, &units, head);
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
