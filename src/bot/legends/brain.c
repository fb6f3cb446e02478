/* The levels: `greedy` with lapses added, or with more worlds to think in. */
#include "bot/legends/brain.h"

#include <stdlib.h>

#include "bot/legends/advice.h"
#include "bot/legends/opening.h"
#include "bot/legends/reflex.h"
#include "bot/legends/search.h"
#include "redoubt/view.h"

typedef struct {
    search_style style;
    double oversight; /* The odds, at each decision, of seeing no threat. */
} temperament;

static const temperament temperaments[BOT_KINDS] = {
    [BOT_LEVEL1] = {.style = {.worlds = 1, .whim = 70}, .oversight = 1},
    [BOT_LEVEL2] = {.style = {.worlds = 1, .whim = 12}, .oversight = 0.8},
    [BOT_LEVEL3] = {.style = {.worlds = 2, .whim = 3}, .oversight = 0.35},
    [BOT_LEVEL4] = {.style = {.worlds = 4, .whim = 0.5F}, .oversight = 0.05},
    [BOT_LEVEL5] = {.style = {.worlds = 12, .whim = 0.02F}},
    [BOT_GREEDY] = {.style = {.worlds = 3, .whim = 0.02F}},
};

static const float LOST_SHARE = 0.7F;    /* Of the enemy's worth. Below it a draw is welcome. */
static const float STALLED_SHARE = 1.1F; /* Below this too, once the battle is going nowhere. */
static const float STALLED_IMPATIENCE = 10;

typedef struct {
    const temperament *temperament;
    price_list prices;
    outlook sight;
    search search;
} legends_mind;

static void *create(const rd_rules *rules, bot_kind kind) {
    legends_mind *mind = malloc(sizeof *mind);
    if (mind) {
        mind->temperament = &temperaments[kind];
        prices_init(&mind->prices, lg_rules(rules));
    }
    return mind;
}

static void set_up(void *context, rd_seat seat, rd_rng *rng, rd_setup *out) {
    legends_enlist(&((const legends_mind *)context)->prices, seat, rng, out);
}

static rd_action choose(void *context, const bot_turn *turn) {
    legends_mind *mind = context;
    const battle *seen = seen_in(turn->view);
    if (seen->stage != STAGE_TURNS) {
        return opening_choose(&mind->prices, seen, turn);
    }
    outlook_init(&mind->sight, &mind->prices, seen, rd_view_viewer(turn->view), NULL);
    if (reflex_suits(seen, turn->actions[turn->action_count - 1])) {
        return reflex_answer(&mind->sight, seen, turn->actions, turn->action_count);
    }
    mind->sight.heeds_danger = rd_rng_unit(turn->rng) >= mind->temperament->oversight;
    return search_plans(&mind->search, &mind->sight, turn, mind->temperament->style);
}

static bool accepts_draw(void *context, const rd_view *view) {
    legends_mind *mind = context;
    const outlook *sight = &mind->sight;
    if (rd_view_state(view)->phase != RD_PHASE_PLAY || seen_in(view)->stage != STAGE_TURNS) {
        return false;
    }
    outlook_init(&mind->sight, &mind->prices, seen_in(view), rd_view_viewer(view), NULL);
    const float share = sight->impatience > STALLED_IMPATIENCE ? STALLED_SHARE : LOST_SHARE;
    return sight->army_price[sight->me] < share * sight->army_price[sight->foe];
}

static void odds(void *context, const rd_view *view, double *out) {
    legends_odds(&((const legends_mind *)context)->prices, view, NULL, out);
}

static void appraise(void *context, const bot_turn *turn, double *chances) {
    legends_appraise(&((const legends_mind *)context)->prices, turn, chances);
}

static double judge(void *context, const rd_game *game, rd_seat seat, rd_budget budget,
                    rd_rng *rng) {
    (void)budget, (void)rng;
    return legends_judge(&((const legends_mind *)context)->prices, game, seat);
}

const brain legends_brain = {
    .engine = "legends",
    .create = create,
    .destroy = free,
    .set_up = set_up,
    .choose = choose,
    .accepts_draw = accepts_draw,
    .odds = odds,
    .appraise = appraise,
    .judge = judge,
};
