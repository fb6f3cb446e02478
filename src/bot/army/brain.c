/* The levels: `greedy` with lapses added, or with a look-ahead. */
#include "bot/army/brain.h"

#include <stdlib.h>

#include "bot/army/judge.h"
#include "bot/army/lookahead.h"
#include "bot/army/muster.h"

typedef struct {
    double oversight; /* The odds, each turn, of seeing no threat. */
    double neglect;   /* The same for leaving the objective to itself. */
    float forgetfulness;
    float whim; /* The most that chance adds to a score. */
    bool looks_ahead;
} temperament;

static const temperament temperaments[BOT_KINDS] = {
    [BOT_LEVEL1] = {.oversight = 0.9, .neglect = 1, .forgetfulness = 0.9F, .whim = 3},
    [BOT_LEVEL2] = {.oversight = 0.6, .neglect = 0.7, .forgetfulness = 0.55F, .whim = 1},
    [BOT_LEVEL3] = {.oversight = 0.3, .neglect = 0.3, .forgetfulness = 0.2F, .whim = 0.3F},
    [BOT_LEVEL4] = {.whim = 0.02F},
    [BOT_LEVEL5] = {.whim = 0.02F, .looks_ahead = true},
    [BOT_GREEDY] = {.whim = 0.02F},
};

static const float LOST_LEAD = 0.6F;    /* Below this a draw is always welcome. */
static const float STALLED_LEAD = 1.2F; /* Below this too, once the game is going nowhere. */
static const float STALLED_IMPATIENCE = 0.8F;

typedef struct {
    const temperament *temperament;
    doctrine lore;
    judge judge;
    lookahead *search; /* NULL unless it looks ahead. */
    float scores[];
} army_mind;

static void *create(const rd_rules *rules, bot_kind kind) {
    army_mind *mind = malloc(sizeof *mind + rd_rules_describe(rules)->max_actions * sizeof(float));
    if (!mind) {
        return NULL;
    }
    mind->temperament = &temperaments[kind];
    doctrine_init(&mind->lore, rules);
    mind->search = mind->temperament->looks_ahead ? lookahead_new(&mind->lore) : NULL;
    if (mind->temperament->looks_ahead && !mind->search) {
        free(mind);
        return NULL;
    }
    return mind;
}

static void destroy(void *context) {
    army_mind *mind = context;
    lookahead_free(mind->search);
    free(mind);
}

static void set_up(void *context, rd_seat seat, rd_rng *rng, rd_setup *out) {
    const army_mind *mind = context;
    muster_army(&mind->lore, seat, rng, out);
}

static lapses draw_lapses(const temperament *nature, rd_rng *rng) {
    lapses faults = {.forgetfulness = nature->forgetfulness};
    faults.overlooks_danger = rd_rng_unit(rng) < nature->oversight;
    faults.neglects_objective = rd_rng_unit(rng) < nature->neglect;
    return faults;
}

static rd_action choose(void *context, const bot_turn *turn) {
    army_mind *mind = context;
    const lapses faults = draw_lapses(mind->temperament, turn->rng);
    if (!judge_survey(&mind->judge, &mind->lore, turn->view, faults)) {
        return turn->actions[rd_rng_below(turn->rng, (uint32_t)turn->action_count)];
    }
    judge_actions(&mind->judge, faults, turn->actions, turn->action_count, mind->scores);
    size_t best = 0;
    for (size_t i = 0; i < turn->action_count; i++) {
        mind->scores[i] += mind->temperament->whim * (float)rd_rng_unit(turn->rng);
        best = mind->scores[i] > mind->scores[best] ? i : best;
    }
    if (mind->search) {
        best = lookahead_choose(mind->search, &mind->judge, turn, mind->scores);
    }
    return turn->actions[best];
}

static bool accepts_draw(void *context, const rd_view *view) {
    army_mind *mind = context;
    if (rd_view_state(view)->phase != RD_PHASE_PLAY ||
        !judge_survey(&mind->judge, &mind->lore, view, (lapses){0})) {
        return false;
    }
    const worth *prices = &mind->judge.prices;
    return prices->lead < (prices->impatience > STALLED_IMPATIENCE ? STALLED_LEAD : LOST_LEAD);
}

const brain army_brain = {"army", create, destroy, set_up, choose, accepts_draw};
