#include "train/episode.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bot/payoff.h"

/* How far each looks ahead before it trusts the critic: about 1 / (1 - lambda) decisions. */
static const float ADVANTAGE_LAMBDA = 0.8F, RETURN_LAMBDA = 0.93F, SCORE_LAMBDA = 0.97F;

static const float SCORE_WEIGHT = 0.15F;
static const float LARGEST_ADVANTAGE = 6; /* In usual ones. */

/* Neighbouring positions teach the critic much the same, and dull decisions teach the policy
 * little, so both are thinned out. */
static const float CRITIC_SHARE = 0.5F, LEAST_POLICY_SHARE = 0.3F, TELLING_ADVANTAGE = 0.7F;

enum { FIRST_CAPACITY = 1024 };

typedef struct {
    size_t start;
    int count;
} stored_facts;

typedef struct {
    stored_facts group, own;
    float weight, surprise;
} stored_option;

typedef struct {
    rd_seat seat;
    const tutor *policy;
    float paid, expected_return, chance;
    stored_facts critic_facts, common;
    size_t first_option, option_count;
} step;

typedef struct {
    void *items;
    size_t count, capacity;
} shelf;

struct episode {
    shelf steps, options, facts;
    float prospect[RD_MAX_SEATS]; /* All that the critic last expected each seat to be paid. */
};

episode *episode_new(void) {
    return calloc(1, sizeof(episode));
}

void episode_free(episode *game) {
    if (game) {
        free(game->steps.items);
        free(game->options.items);
        free(game->facts.items);
    }
    free(game);
}

static bool make_room(shelf *stock, size_t wanted, size_t item_size) {
    if (stock->items && stock->count + wanted <= stock->capacity) {
        return true;
    }
    const size_t capacity = 2 * (stock->count + wanted) + FIRST_CAPACITY;
    void *items = realloc(stock->items, capacity * item_size);
    if (items) {
        stock->items = items;
        stock->capacity = capacity;
    }
    return items != NULL;
}

static stored_facts store(episode *game, fact_list facts) {
    const stored_facts stored = {game->facts.count, facts.count};
    memcpy((fact *)game->facts.items + stored.start, facts.facts, facts.count * sizeof(fact));
    game->facts.count += (size_t)facts.count;
    return stored;
}

static fact_list fetch(const episode *game, stored_facts stored) {
    return (fact_list){(const fact *)game->facts.items + stored.start, stored.count};
}

static void store_choice(episode *game, const seat_choice *made, rd_rng *rng, step *kept,
                         tally *sums) {
    weighed_option picked[MOST_PICKED_OPTIONS];
    float entropy = 0;
    kept->option_count = tutor_pick_options(made->offered, made->chosen, rng, picked, &entropy);
    kept->first_option = game->options.count;
    kept->common = store(game, made->offered->common);
    for (const weighed_option *option = picked; option < picked + kept->option_count; option++) {
        stored_option *stored = (stored_option *)game->options.items + game->options.count++;
        stored->group = store(game, option->facts.group);
        stored->own = store(game, option->facts.own);
        stored->weight = option->weight;
        stored->surprise = option->surprise;
    }
    sums->entropy += made->critic_facts.count > 0 ? entropy : 0;
}

static void store_opinion(episode *game, const tutor *critic, const seat_choice *made, step *kept) {
    const net_units units = units_of(critic->kernels, critic->pupil, made->critic_facts);
    kept->paid = made->paid;
    kept->expected_return = net_head(critic->pupil, &units, HEAD_RETURN);
    kept->chance = chance_of(net_head(critic->pupil, &units, HEAD_CHANCE));
    kept->critic_facts = store(game, made->critic_facts);
    game->prospect[made->seat] = kept->paid + kept->expected_return;
}

bool episode_add(episode *game, const tutor *critic, const seat_choice *made, rd_rng *rng,
                 tally *sums) {
    const size_t most_facts =
        (size_t)made->critic_facts.count + (size_t)(2 * MOST_PICKED_OPTIONS + 1) * MENU_MOST_FACTS;
    if (!make_room(&game->steps, 1, sizeof(step)) ||
        !make_room(&game->options, MOST_PICKED_OPTIONS, sizeof(stored_option)) ||
        !make_room(&game->facts, most_facts, sizeof(fact))) {
        return false;
    }
    step *kept = (step *)game->steps.items + game->steps.count++;
    *kept = (step){
        .seat = made->seat, .policy = made->policy, .expected_return = game->prospect[made->seat]};
    if (made->critic_facts.count > 0) {
        store_opinion(game, critic, made, kept);
    }
    if (made->offered) {
        store_choice(game, made, rng, kept, sums);
    }
    return true;
}

static void teach_policy(const episode *game, const step *made, float advantage,
                         const assignment *task, rd_rng *rng) {
    const float scaled = advantage / task->usual_advantage;
    const float bounded = fminf(fmaxf(scaled, -LARGEST_ADVANTAGE), LARGEST_ADVANTAGE);
    const float telling = fabsf(bounded) / TELLING_ADVANTAGE;
    const float share = fminf(fmaxf(telling, LEAST_POLICY_SHARE), 1);
    if (made->option_count < 2 || rd_rng_unit(rng) >= share) {
        return;
    }
    weighed_option options[MOST_PICKED_OPTIONS];
    const stored_option *stored = (const stored_option *)game->options.items + made->first_option;
    for (size_t i = 0; i < made->option_count; i++) {
        options[i] = (weighed_option){{fetch(game, stored[i].group), fetch(game, stored[i].own)},
                                      stored[i].weight,
                                      stored[i].surprise};
    }
    tutor_teach_choice(made->policy, fetch(game, made->common), options, made->option_count,
                       (choice_lesson){bounded / share, task->curiosity / share});
}

/* What is known of a seat's next decision, going backwards through the game. */
typedef struct {
    float paid, expected_return, chance;
    float advantage, return_error, score_error;
} hindsight;

void episode_teach(episode *game, const tutor *critic, const game_result *end,
                   const assignment *task, rd_rng *rng, tally *sums) {
    hindsight seats[RD_MAX_SEATS];
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        seats[seat] = (hindsight){.paid = end->paid[seat], .chance = end->score[seat]};
    }
    for (size_t i = game->steps.count; i-- > 0;) {
        const step *made = (const step *)game->steps.items + i;
        const hindsight later = seats[made->seat];
        const float surprise = later.paid - made->paid + PAYOFF_DISCOUNT * later.expected_return -
                               made->expected_return;
        if (made->critic_facts.count == 0) {
            teach_policy(game, made, surprise + RETURN_LAMBDA * later.return_error, task, rng);
            continue;
        }
        const hindsight now = {
            .paid = made->paid,
            .expected_return = made->expected_return,
            .chance = made->chance,
            .advantage = surprise + ADVANTAGE_LAMBDA * later.advantage,
            .return_error = surprise + RETURN_LAMBDA * later.return_error,
            .score_error = later.chance - made->chance + SCORE_LAMBDA * later.score_error,
        };
        seats[made->seat] = now;
        if (rd_rng_unit(rng) < CRITIC_SHARE) {
            const float slopes[NET_HEADS] = {now.return_error, SCORE_WEIGHT * now.score_error};
            tutor_teach_heads(critic, fetch(game, made->critic_facts), slopes);
        }
        if (made->option_count > 0) {
            teach_policy(game, made, now.advantage, task, rng);
            sums->decisions++;
            sums->squared_advantage += now.advantage * now.advantage;
        }
    }
    sums->games++;
    sums->draws += end->score[0] > 0 && end->score[0] < 1;
    game->steps.count = game->options.count = game->facts.count = 0;
    memset(game->prospect, 0, sizeof game->prospect);
}
