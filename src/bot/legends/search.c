#include "bot/legends/search.h"

#include "bot/legends/appraisal.h"
#include "bot/legends/reflex.h"
#include "bot/stopwatch.h"
#include "redoubt/sampler.h"

#define ABILITY_WORDS WORD_RANGE(BOOST, GRANT)

enum { MOST_SEQUELS = 256 };

static const float CERTAIN_RESULT = 1000; /* No gain in pieces makes up for a sure win missed. */
static const float PER_ABILITY = 0.05F;   /* So that none is used for nothing. */

static void add_plan(search *self, plan added) {
    if (self->plan_count < MOST_PLANS) {
        self->plans[self->plan_count++] = added;
    }
}

static bool is_ability(decision chosen) {
    return chosen.kind < RD_LEGENDS_WORDS && set_has(ABILITY_WORDS, chosen.kind);
}

bool search_is_attack(const battle *world, decision chosen) {
    const bool enters = chosen.kind == DO_MOVE ||
                        (chosen.kind >= RD_LEGENDS_CHARGE && chosen.kind <= RD_LEGENDS_QUICK);
    return enters && world->at[chosen.to] != RD_NONE;
}

/* Whether the move makes use of the ability. */
static bool follows(const battle *world, decision ability, decision move) {
    if (ability.kind == RD_LEGENDS_GRANT) {
        return move.from == ability.to && move.kind == ability.extra;
    }
    if (!search_is_attack(world, move) && move.kind != RD_LEGENDS_STRIKE) {
        return false;
    }
    if (ability.kind == RD_LEGENDS_HEX) {
        return move.to == ability.to;
    }
    return move.from == (ability.kind == RD_LEGENDS_FEED ? ability.from : ability.to);
}

static void add_sequels(search *self, const outlook *sight, const battle *world, rd_action first) {
    battle after = *world;
    self->nodes += reflex_play_out(sight, &after, first);
    if (is_over(&after)) {
        add_plan(self, (plan){.first = first});
        return;
    }
    const decision ability = decision_of(first);
    const square_set users = BIT(ability.from) | BIT(ability.to);
    const piece_set own = after.held[sight->me];
    rd_action moves[MOST_SEQUELS];
    choices list = {.out = moves, .capacity = MOST_SEQUELS};
    lg_offer_moves(
        &after, ability.kind == RD_LEGENDS_HEX ? own : lg_standing_on(&after, users, own), &list);
    for (size_t i = 0; i < list.count && i < MOST_SEQUELS; i++) {
        if (follows(&after, ability, decision_of(moves[i]))) {
            add_plan(self, (plan){.first = first, .second = moves[i], .has_second = true});
        }
    }
}

/* An extra turn is worth its price only for an attack that the step prepares. */
static bool is_idle_again(const outlook *sight, decision chosen) {
    const battle *seen = sight->seen;
    return chosen.kind == DO_MOVE_AGAIN &&
           !(rules_of(seen)->beside[chosen.to] & seen->manned[sight->foe]);
}

static void list_plans(search *self, const outlook *sight, const bot_turn *turn,
                       const battle *world) {
    const size_t stride = 1 + turn->action_count / MOST_PLANS;
    for (size_t i = 0; i < turn->action_count; i += stride) {
        const decision chosen = decision_of(turn->actions[i]);
        if (world->question == ASK_TURN && is_ability(chosen)) {
            add_sequels(self, sight, world, turn->actions[i]);
        } else if (!is_idle_again(sight, chosen)) {
            add_plan(self, (plan){.first = turn->actions[i]});
        }
    }
}

/* The mean gain of an attack on a hidden piece is known without drawing. Taking out how far this
 * world's card departs from it leaves the worlds to measure only what powers add. */
static float luck_of_the_draw(const outlook *sight, const battle *world, decision attack) {
    const rd_piece attacker = world->at[attack.from];
    const rd_piece defender = world->at[attack.to];
    if (attacker == RD_NONE || !outlook_is_hidden(sight, world, defender)) {
        return 0;
    }
    float gains[RD_LEGENDS_SLOTS];
    outlook_gains(sight, world, attacker, defender, gains);
    return gains[card_of(world, defender)->slot] - outlook_gain(sight, world, attacker, defender);
}

static void try_plan(search *self, const outlook *sight, const battle *world, float start,
                     plan *tried) {
    battle after = *world;
    float value = -start;
    if (tried->has_second) {
        self->nodes += reflex_play_out(sight, &after, tried->first);
        value -= PER_ABILITY;
    }
    if (!is_over(&after)) {
        const rd_action last = tried->has_second ? tried->second : tried->first;
        if (search_is_attack(&after, decision_of(last))) {
            const bool on_enemy = set_has(after.manned[sight->foe], decision_of(last).to);
            value += on_enemy ? sight->impatience : 0;
            value -= luck_of_the_draw(sight, &after, decision_of(last));
        }
        self->nodes += reflex_play_out(sight, &after, last);
    }
    const bool bloodless = after.held[sight->foe] == world->held[sight->foe];
    const float material = appraise_material(sight, &after);
    const float position = appraise_position(sight, &after);
    const float progress = bloodless ? lures_progress(&self->lures, &after) : 0;
    tried->material += value + material;
    tried->position += position;
    tried->progress += progress;
    value += material + position;
    value += progress;
    tried->settled = tried->worlds == 0 && on_board(&after) == on_board(world) &&
                     !(after.known & sight->hidden) && !is_over(&after);
    tried->total += value;
    tried->wins += is_over(&after) && after.head.state.winner == sight->me;
    tried->worlds++;
}

/* False once every plan is settled. */
static bool try_plans(search *self, const outlook *sight, const battle *world) {
    const float start = appraise_material(sight, world);
    bool open = false;
    for (int i = 0; i < self->plan_count; i++) {
        if (!self->plans[i].settled) {
            try_plan(self, sight, world, start, &self->plans[i]);
            open |= !self->plans[i].settled;
        }
    }
    return open;
}

/* A win in every world is taken as certain only if no hidden piece was the target. */
float search_value(const outlook *sight, const plan *tried) {
    const decision last = decision_of(tried->has_second ? tried->second : tried->first);
    const bool known_prey =
        search_is_attack(sight->seen, last) && !set_has(sight->hidden, sight->seen->at[last.to]);
    const bool certain = known_prey && tried->wins == tried->worlds;
    return tried->total / (float)tried->worlds + (certain ? CERTAIN_RESULT : 0);
}

/* One world is always tried, whatever the budget. */
static void try_worlds(search *self, const outlook *sight, const bot_turn *turn,
                       rd_sampler *sampler, int worlds) {
    const rd_budget budget = turn->budget;
    const double deadline = budget.movetime_ms ? milliseconds_now() + budget.movetime_ms : 0;
    battle world = *sight->seen;
    for (int drawn = 0; drawn < worlds; drawn++) {
        rd_sampler_draw(sampler, turn->rng, &world.head);
        if (is_over(&world)) {
            return;
        }
        if (drawn == 0) {
            list_plans(self, sight, turn, &world);
        }
        if (!try_plans(self, sight, &world) || (budget.nodes && self->nodes >= budget.nodes) ||
            (budget.movetime_ms && milliseconds_now() >= deadline)) {
            return;
        }
    }
}

void search_weigh(search *self, const outlook *sight, const bot_turn *turn, int worlds) {
    self->plan_count = self->nodes = 0;
    lures_init(&self->lures, sight);
    rd_sampler *sampler = NULL;
    if (rd_sampler_new(turn->view, &sampler) == RD_OK) {
        try_worlds(self, sight, turn, sampler, worlds);
    }
    rd_sampler_free(sampler);
}

rd_action search_plans(search *self, const outlook *sight, const bot_turn *turn,
                       search_style style) {
    search_weigh(self, sight, turn, style.worlds);
    rd_action best = turn->actions[0];
    float best_value = 0;
    for (int i = 0; i < self->plan_count; i++) {
        const float value =
            search_value(sight, &self->plans[i]) + style.whim * (float)rd_rng_unit(turn->rng);
        if (i == 0 || value > best_value) {
            best = self->plans[i].first;
            best_value = value;
        }
    }
    return best;
}
