#include "bot/champion/foresight.h"

#include "bot/payoff.h"
#include "bot/trials.h"

enum {
    NODES_PER_ROOT_WORLD = 12, /* About a tenth of the budget goes on weighing the plans. */
    LEAST_ROOT_WORLDS = 2,
    MOST_ROOT_WORLDS = 24,
    NODES_FOR_MORE = 600, /* Each time the budget is this many times four, it goes a turn deeper. */
    CANDIDATES = 4,
    MOST_PLIES = 60, /* Of one line. */
};

static const pace LEGENDS_PACE = {.usual_nodes = 400, .nodes_per_ms = 15};
static const float LINE_TEMPERATURE = 0.5F;

typedef struct {
    const captain *root;
    captain *helper;
    rd_sampler *sampler;
    battle world;
    allowance left;
    int turns;
} inquiry;

static void imagine(void *context, rd_rng *rng) {
    inquiry *task = context;
    rd_sampler_draw(task->sampler, rng, &task->world.head);
}

static float try_option(void *context, size_t option, uint64_t seed) {
    inquiry *task = context;
    const price_list *prices = task->root->prices;
    const rd_seat seat = task->root->sight.me;
    battle line = task->world;
    rd_rng rng;
    rd_rng_seed(&rng, seed);
    rd_action action = captain_option(task->root, option);
    for (int plies = 0; plies < MOST_PLIES; plies++) {
        task->left.nodes++;
        const rd_status status =
            rd_game_play(&line.head, line.head.state.to_move, action, NULL, NULL);
        if (status != RD_OK || line.head.state.phase != RD_PHASE_PLAY) {
            break;
        }
        captain_observe(task->helper, &line);
        if (is_turn_to_plan(&line) && line.head.state.to_move == seat &&
            line.turns >= task->world.turns + SEATS * task->turns) {
            return battle_payoff(prices, &line, seat) +
                   captain_judge(task->helper, &line, HEAD_RETURN);
        }
        action = captain_act(task->helper, 1, LINE_TEMPERATURE, &rng);
    }
    return battle_payoff(prices, &line, seat);
}

rd_action foresight_choose(captain *root, captain *helper, const bot_turn *turn) {
    inquiry task = {.root = root, .helper = helper, .world = root->view.seen, .turns = 1};
    task.left = allowance_of(turn->budget, LEGENDS_PACE);
    for (int nodes = task.left.expected_nodes; nodes >= NODES_FOR_MORE; nodes /= 4) {
        task.turns++;
    }
    const int worlds = capped(LEAST_ROOT_WORLDS + task.left.expected_nodes / NODES_PER_ROOT_WORLD,
                              MOST_ROOT_WORLDS);
    task.sampler = captain_offer(root, worlds, turn->rng) ? captain_sampler(root) : NULL;
    if (!task.sampler) {
        return captain_answer(root);
    }
    const proving_ground range = {&task, turn->rng, &task.left, imagine, try_option};
    const size_t best =
        trials_choose(&range, root->options->scores, root->options->count, CANDIDATES);
    rd_sampler_free(task.sampler);
    return captain_option(root, best);
}
