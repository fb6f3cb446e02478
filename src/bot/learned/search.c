#include "bot/learned/search.h"

#include "bot/learned/caution.h"
#include "bot/learned/tactics.h"

/* For the exact search, whose positions cost a small part of a node. */
enum { POSITIONS_PER_NODE = 4, MOST_POSITIONS = 100000 };

/* How wide and deep a search of at least so many nodes goes. */
typedef struct {
    int nodes;
    int candidates, plies;
} breadth;

static const breadth BREADTHS[] = {
    {0, 3, 2}, {200, 4, 4}, {900, 5, 6}, {2000, 6, 8}, {8000, 8, 10}, {30000, MOST_CANDIDATES, 12},
};

typedef struct {
    thinker *self;
    const rd_action *actions;
    allowance left;
    horizon ahead;
} inquiry;

allowance search_allowance(rd_budget budget) {
    static const pace ARMY_PACE = {.usual_nodes = 1500, .nodes_per_ms = 60};
    return allowance_of(budget, ARMY_PACE);
}

static const breadth *breadth_for(const allowance *left) {
    const breadth *chosen = BREADTHS;
    for (size_t i = 0; i < sizeof BREADTHS / sizeof BREADTHS[0]; i++) {
        chosen = BREADTHS[i].nodes <= left->expected_nodes ? &BREADTHS[i] : chosen;
    }
    return chosen;
}

static inquiry inquiry_for(thinker *self, const bot_turn *turn, allowance left) {
    const int turns = breadth_for(&left)->plies / self->book.lore.info->seats;
    return (inquiry){self, turn->actions, left, {.turns = turns > 1 ? turns : 1}};
}

static void imagine(void *context, rd_rng *rng) {
    thinker_imagine(((inquiry *)context)->self, rng);
}

static float try_option(void *context, size_t option, uint64_t seed) {
    inquiry *task = context;
    return thinker_try(task->self, task->actions[option], task->ahead, seed, &task->left.nodes).pay;
}

size_t search_best(thinker *self, const bot_turn *turn, allowance left, float *scores) {
    inquiry task = inquiry_for(self, turn, left);
    const int positions = left.expected_nodes < MOST_POSITIONS / POSITIONS_PER_NODE
                              ? left.expected_nodes * POSITIONS_PER_NODE
                              : MOST_POSITIONS;
    caution_adjust(&self->bench->field, turn, scores);
    tactics_adjust(self, turn, positions, scores);
    const proving_ground range = {&task, turn->rng, &task.left, imagine, try_option};
    return trials_choose(&range, scores, turn->action_count, breadth_for(&left)->candidates);
}

void search_appraise(thinker *self, const bot_turn *turn, allowance left, double *chances) {
    inquiry task = inquiry_for(self, turn, left);
    task.ahead.among_people = true;
    for (size_t i = 0; i < turn->action_count; i++) {
        chances[i] = 0;
    }
    for (int games = 1; games == 1 || !allowance_is_spent(&task.left); games++) {
        const uint64_t seed = rd_rng_next(turn->rng);
        thinker_imagine(self, turn->rng);
        for (size_t i = 0; i < turn->action_count; i++) {
            const forecast ahead =
                thinker_try(self, turn->actions[i], task.ahead, seed, &task.left.nodes);
            chances[i] += (ahead.chance - chances[i]) / games;
        }
    }
}
