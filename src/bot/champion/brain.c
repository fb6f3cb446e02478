#include "bot/champion/brain.h"

#include <math.h>
#include <stdlib.h>

#include "bot/champion/beliefs.h"
#include "bot/champion/draft.h"
#include "bot/champion/foresight.h"
#include "bot/legends/advice.h"
#include "bot/payoff.h"
#include "redoubt/view.h"

typedef struct {
    double inattention; /* The odds, each turn, that it does not think of using a given piece. */
    double oversight;   /* The odds, each turn, of seeing no threat. */
    float temperature;
    bool searches;
} temperament;

static const temperament TEMPERAMENTS[BOT_KINDS] = {
    [BOT_LEVEL1] = {.inattention = 0.9, .oversight = 1, .temperature = 4},
    [BOT_LEVEL2] = {.inattention = 0.75, .oversight = 0.8, .temperature = 2.2F},
    [BOT_LEVEL3] = {.inattention = 0.6, .oversight = 0.58, .temperature = 1.65F},
    [BOT_LEVEL4] = {.inattention = 0.36, .oversight = 0.28, .temperature = 1.1F},
    [BOT_LEVEL5] = {.searches = true},
};

enum { CASUAL_WORLDS = 2, PROMPT_WORLDS = 6, GAMES_IMAGINED = 16, STALLED_TURNS = 40 };

/* Exchanges are public, and an army can be learned, so neither may be predictable. */
static const float PREPARING_TEMPERATURE = 1, PROMPT_TEMPERATURE = 0.2F;
static const float OVERLOOKED = 40;   /* Taken off the plans of an overlooked piece. */
static const float PLAIN_LOSS = 2.5F; /* About the price of a small piece. */
static const float WELCOME_CHANCE = 0.35F, STALLED_CHANCE = 0.55F, HOPELESS_CHANCE = 0.015F;
static const float HOPELESS_SHARE = 0.3F; /* Of the enemy's price. */
static const float EVEN = 0.5F;

/* The beliefs are learned in self-play, and other players have other habits. */
static const float TRUST_IN_A_STRANGER = 0.6F;

typedef struct {
    const temperament *temperament;
    price_list prices;
    captain *root, *helper;
} champion;

static void destroy(void *context) {
    champion *mind = context;
    captain_free(mind->root);
    captain_free(mind->helper);
    free(mind);
}

static void *create(const rd_rules *rules, bot_kind kind, const weights *learned) {
    champion *mind = malloc(sizeof *mind);
    if (!mind) {
        return NULL;
    }
    mind->temperament = &TEMPERAMENTS[kind];
    prices_init(&mind->prices, lg_rules(rules));
    mind->root = captain_new(&mind->prices, learned);
    mind->helper = captain_new(&mind->prices, learned);
    if (!mind->root || !mind->helper) {
        destroy(mind);
        return NULL;
    }
    mind->root->trust = TRUST_IN_A_STRANGER;
    return mind;
}

static void set_up(void *context, rd_seat seat, rd_rng *rng, rd_setup *out) {
    captain *self = ((champion *)context)->root;
    draft army;
    draft_start(&army, self->prices, seat, rng);
    while (draft_offer(&army, captain_net(self, NET_DRAFTS), self->options)) {
        draft_take(&army, menu_draw(self->options, PREPARING_TEMPERATURE, rng));
    }
    *out = army.list;
}

static rd_action choose_casually(const temperament *manner, captain *self, rd_rng *rng) {
    self->sight.heeds_danger = rd_rng_unit(rng) >= manner->oversight;
    if (!captain_offer(self, CASUAL_WORLDS, rng)) {
        return captain_answer(self);
    }
    square_set overlooked = 0;
    FOR_EACH(square, self->view.seen.manned[self->sight.me]) {
        overlooked |= rd_rng_unit(rng) < manner->inattention ? BIT(square) : 0;
    }
    menu *options = self->options;
    for (size_t i = 0; i < options->count; i++) {
        const decision first = decision_of(captain_option(self, i));
        options->scores[i] -= set_has(overlooked, first.from) ? OVERLOOKED : 0;
    }
    return captain_option(self, menu_draw(options, manner->temperature, rng));
}

/* No search here: a long pause at a prompt would tell that it had something to use. Many powers
 * seldom come up in training, so the net may not choose an answer that plainly loses. */
static rd_action answer_prompt(captain *self, rd_rng *rng) {
    if (!captain_offer(self, PROMPT_WORLDS, rng)) {
        return captain_answer(self);
    }
    menu *options = self->options;
    float best = -INFINITY;
    for (size_t i = 0; i < options->count; i++) {
        best = fmaxf(best, search_value(&self->sight, &self->weighed.plans[i]));
    }
    for (size_t i = 0; i < options->count; i++) {
        const float loss = best - search_value(&self->sight, &self->weighed.plans[i]);
        options->scores[i] -= loss > PLAIN_LOSS ? OVERLOOKED : 0;
    }
    return captain_option(self, menu_draw(options, PROMPT_TEMPERATURE, rng));
}

static rd_action choose(void *context, const bot_turn *turn) {
    champion *mind = context;
    captain_read(mind->root, turn->view);
    const battle *seen = &mind->root->view.seen;
    if (seen->stage != STAGE_TURNS) {
        return captain_act(mind->root, PROMPT_WORLDS, PREPARING_TEMPERATURE, turn->rng);
    }
    if (!is_turn_to_plan(seen)) {
        return answer_prompt(mind->root, turn->rng);
    }
    return mind->temperament->searches ? foresight_choose(mind->root, mind->helper, turn)
                                       : choose_casually(mind->temperament, mind->root, turn->rng);
}

/* The critic knows only turns to plan. */
static float chance_in(champion *mind, battle *world, rd_seat seat) {
    legends_finish_prompts(&mind->prices, world);
    if (!is_turn_to_plan(world) || is_over(world)) {
        return (float)legends_judge(&mind->prices, &world->head, seat);
    }
    captain_observe(mind->helper, world);
    const float chance = chance_of(captain_judge(mind->helper, world, HEAD_CHANCE));
    return world->head.state.to_move == seat ? chance : 1 - chance;
}

static float chance_seen(champion *mind, const rd_view *view, rd_rng *rng) {
    captain_read(mind->root, view);
    rd_sampler *sampler = captain_sampler(mind->root);
    if (!sampler) {
        return EVEN;
    }
    battle world = *seen_in(view);
    float chance = 0;
    for (int i = 0; i < GAMES_IMAGINED; i++) {
        rd_sampler_draw(sampler, rng, &world.head);
        chance += chance_in(mind, &world, view->viewer) / GAMES_IMAGINED;
    }
    rd_sampler_free(sampler);
    return chance;
}

static bool is_fighting(const rd_view *view) {
    return view->state.phase == RD_PHASE_PLAY && seen_in(view)->stage == STAGE_TURNS;
}

/* Asking twice must not wear it down, so the battles that it imagines depend on the ply alone. */
static bool accepts_draw(void *context, const rd_view *view) {
    rd_rng rng;
    rd_rng_seed(&rng, (uint64_t)view->state.ply);
    const float limit = view->state.quiet >= STALLED_TURNS ? STALLED_CHANCE : WELCOME_CHANCE;
    return is_fighting(view) && chance_seen(context, view, &rng) < limit;
}

static bool resigns(void *context, const rd_view *view, rd_rng *rng) {
    champion *mind = context;
    if (!is_fighting(view)) {
        return false;
    }
    captain_read(mind->root, view);
    const outlook *sight = &mind->root->sight;
    return sight->army_price[sight->me] < HOPELESS_SHARE * sight->army_price[sight->foe] &&
           chance_seen(mind, view, rng) < HOPELESS_CHANCE;
}

static void odds(void *context, const rd_view *view, double *out) {
    captain *self = ((champion *)context)->root;
    for (rd_seat side = 0; side < SEATS; side++) {
        lean_by_net(captain_net(self, NET_SLOTS), self->options->kernels, seen_in(view), side,
                    self->trust, &self->suspected);
    }
    legends_odds(self->prices, view, &self->suspected, out);
}

static void appraise(void *context, const bot_turn *turn, double *chances) {
    legends_appraise(&((const champion *)context)->prices, turn, chances);
}

static double judge(void *context, const rd_game *game, rd_seat seat, rd_budget budget,
                    rd_rng *rng) {
    (void)budget, (void)rng;
    battle world = *(const battle *)game;
    return chance_in(context, &world, seat);
}

const brain learned_legends_brain = {
    .engine = "legends",
    .nets = &legends_blueprint,
    .create_learned = create,
    .destroy = destroy,
    .set_up = set_up,
    .choose = choose,
    .accepts_draw = accepts_draw,
    .resigns = resigns,
    .odds = odds,
    .appraise = appraise,
    .judge = judge,
};
