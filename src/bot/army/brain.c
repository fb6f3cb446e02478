/* `greedy`, and the levels of a game that has no weights: `greedy` with lapses added. */
#include "bot/army/brain.h"

#include <stdlib.h>

#include "bot/army/judge.h"
#include "bot/army/muster.h"
#include "redoubt/action.h"

typedef struct {
    double inattention; /* The odds, each turn, that it does not think of moving a given piece. */
    double oversight; /* The odds, each turn, of seeing no threat to a piece or to the objective. */
    float forgetfulness;
    float whim; /* The most that chance adds to a score. */
} temperament;

static const temperament temperaments[BOT_KINDS] = {
    [BOT_LEVEL1] = {.inattention = 0.85, .oversight = 0.9, .forgetfulness = 0.9F, .whim = 4},
    [BOT_LEVEL2] = {.inattention = 0.62, .oversight = 0.6, .forgetfulness = 0.55F, .whim = 1},
    [BOT_LEVEL3] = {.inattention = 0.38, .oversight = 0.3, .forgetfulness = 0.2F, .whim = 0.3F},
    [BOT_LEVEL4] = {.inattention = 0.12, .oversight = 0.08, .forgetfulness = 0.05F, .whim = 0.1F},
    [BOT_LEVEL5] = {.whim = 0.02F},
    [BOT_GREEDY] = {.whim = 0.02F},
};

/* Taken off the actions of an overlooked piece: less than it costs to throw the game away. */
static const float OVERLOOKED = 25;
static const float LOST_LEAD = 0.6F;    /* Below this a draw is always welcome. */
static const float STALLED_LEAD = 1.2F; /* Below this too, once the game is going nowhere. */
static const float STALLED_IMPATIENCE = 0.8F;

typedef struct {
    const temperament *temperament;
    doctrine lore;
    judge judge;
    float scores[];
} army_mind;

static void *create(const rd_rules *rules, bot_kind kind) {
    army_mind *mind = malloc(sizeof *mind + rd_rules_describe(rules)->max_actions * sizeof(float));
    if (!mind) {
        return NULL;
    }
    mind->temperament = &temperaments[kind];
    doctrine_init(&mind->lore, rules);
    return mind;
}

static void set_up(void *context, rd_seat seat, rd_rng *rng, rd_setup *out) {
    const army_mind *mind = context;
    muster_army(&mind->lore, seat, rng, out);
}

/* It still plays the best move of the pieces that it does think of, so a slip has a purpose. */
static void overlook_pieces(army_mind *mind, const bot_turn *turn) {
    const survey *field = &mind->judge.field;
    bool overlooked[RD_MAX_SQUARES] = {0};
    for (int i = 0; i < field->own_count; i++) {
        overlooked[field->own[i]->square] = rd_rng_unit(turn->rng) < mind->temperament->inattention;
    }
    for (size_t i = 0; i < turn->action_count; i++) {
        rd_action_info action;
        rd_action_describe(mind->lore.rules, turn->actions[i], &action);
        if (action.from != RD_NONE && overlooked[action.from]) {
            mind->scores[i] -= OVERLOOKED;
        }
    }
}

static rd_action choose(void *context, const bot_turn *turn) {
    army_mind *mind = context;
    const lapses faults = {.overlooks_danger =
                               rd_rng_unit(turn->rng) < mind->temperament->oversight,
                           .forgetfulness = mind->temperament->forgetfulness};
    if (!judge_survey(&mind->judge, &mind->lore, turn->view, faults)) {
        return turn->actions[rd_rng_below(turn->rng, (uint32_t)turn->action_count)];
    }
    judge_actions(&mind->judge, faults, turn->actions, turn->action_count, mind->scores);
    if (mind->temperament->inattention > 0) {
        overlook_pieces(mind, turn);
    }
    size_t best = 0;
    for (size_t i = 0; i < turn->action_count; i++) {
        mind->scores[i] += mind->temperament->whim * (float)rd_rng_unit(turn->rng);
        best = mind->scores[i] > mind->scores[best] ? i : best;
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

const brain army_brain = {.engine = "army",
                          .create = create,
                          .destroy = free,
                          .set_up = set_up,
                          .choose = choose,
                          .accepts_draw = accepts_draw};
