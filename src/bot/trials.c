#include "bot/trials.h"

#include <limits.h>
#include <math.h>

#include "bot/stopwatch.h"

enum { LEAST_GAMES = 2, MOST_NODES = INT_MAX / 2 };

/* A gamble looks sure until its rare disaster is drawn, so a larger budget waits for more games. */
enum { GAMES_BEFORE_DROPPING = 5, NODES_PER_GAME_AWAITED = 100 };

static const double TIME_SHARE = 0.92;

/* A unit of the policy's score is worth this much pay, and more while the games are few. */
static const float ANCHOR = 0.004F;
static const float DOUBT = 0.08F;

/* An action that scores this far below the best is not tried. */
static const float HOPELESS_LAG = 5;

/* A candidate is dropped once it trails by this many standard errors. */
static const float CONFIDENCE = 2;
static const float LEAST_SPREAD = 0.03F;

typedef struct {
    size_t index;
    float prior;
    float latest, sum;
    float products[MOST_CANDIDATES]; /* With each candidate's outcomes, for their differences. */
    bool is_dropped;
} candidate;

typedef struct {
    int games;
    int count, live;
    candidate picked[MOST_CANDIDATES];
} inquiry;

allowance allowance_of(rd_budget budget, pace engine_pace) {
    const bool is_timed = budget.movetime_ms > 0;
    const int unnamed = is_timed ? MOST_NODES : engine_pace.usual_nodes;
    const int named = budget.nodes < MOST_NODES ? budget.nodes : MOST_NODES;
    allowance left = {.deadline_ms = INFINITY, .most_nodes = named > 0 ? named : unnamed};
    left.expected_nodes = left.most_nodes;
    if (is_timed) {
        left.deadline_ms = milliseconds_now() + TIME_SHARE * budget.movetime_ms;
        left.expected_nodes =
            (int)fmin((double)budget.movetime_ms * engine_pace.nodes_per_ms, left.most_nodes);
    }
    return left;
}

bool allowance_is_spent(const allowance *left) {
    return left->nodes >= left->most_nodes ||
           (isfinite(left->deadline_ms) && milliseconds_now() > left->deadline_ms);
}

static void pick_candidates(inquiry *task, const float *scores, size_t count, int most) {
    for (size_t index = 0; index < count; index++) {
        int place = task->count < most ? task->count++ : most;
        for (; place > 0 && task->picked[place - 1].prior < scores[index]; place--) {
            if (place < most) {
                task->picked[place] = task->picked[place - 1];
            }
        }
        if (place < most) {
            task->picked[place] = (candidate){.index = index, .prior = scores[index]};
        }
    }
    while (task->picked[task->count - 1].prior < task->picked[0].prior - HOPELESS_LAG) {
        task->count--;
    }
    task->live = task->count;
}

/* Tries every candidate in one more game. False, with nothing noted, if the budget ran out. */
static bool play_round(const proving_ground *range, inquiry *task) {
    const uint64_t seed = rd_rng_next(range->rng);
    candidate *const end = task->picked + task->count;
    range->imagine(range->context, range->rng);
    for (candidate *tried = task->picked; tried < end; tried++) {
        if (tried->is_dropped) {
            continue;
        }
        if (allowance_is_spent(range->left)) {
            return false;
        }
        tried->latest = range->try_option(range->context, tried->index, seed);
    }
    const float base = task->picked[0].latest; /* Keeps the sums small, and so exact. */
    for (candidate *tried = task->picked; tried < end; tried++) {
        tried->sum += tried->latest - base;
        for (int other = 0; other < task->count; other++) {
            tried->products[other] += (tried->latest - base) * (task->picked[other].latest - base);
        }
    }
    task->games++;
    return true;
}

static float merit_of(const inquiry *task, const candidate *tried) {
    const float games = (float)task->games;
    return tried->sum / games + (ANCHOR + DOUBT / games) * tried->prior;
}

static int leader_of(const inquiry *task) {
    int leader = -1;
    for (int i = 0; i < task->count; i++) {
        if (!task->picked[i].is_dropped &&
            (leader < 0 ||
             merit_of(task, &task->picked[i]) > merit_of(task, &task->picked[leader]))) {
            leader = i;
        }
    }
    return leader;
}

static void drop_stragglers(inquiry *task) {
    const int leader = leader_of(task);
    const candidate *best = &task->picked[leader];
    const float games = (float)task->games;
    for (int i = 0; i < task->count; i++) {
        candidate *other = &task->picked[i];
        if (other->is_dropped || i == leader) {
            continue;
        }
        const float gap = (best->sum - other->sum) / games;
        const float squares = best->products[leader] + other->products[i] - 2 * best->products[i];
        const float variance = fmaxf(squares / games - gap * gap, 0);
        const float error = sqrtf((variance + LEAST_SPREAD * LEAST_SPREAD / games) / games);
        if (gap + ANCHOR * (best->prior - other->prior) > CONFIDENCE * error) {
            other->is_dropped = true;
            task->live--;
        }
    }
}

size_t trials_choose(const proving_ground *range, const float *scores, size_t count,
                     int most_candidates) {
    inquiry task = {0};
    pick_candidates(&task, scores, count, most_candidates);
    while (task.live > 1 && play_round(range, &task)) {
        if (task.games >= GAMES_BEFORE_DROPPING &&
            task.games >= range->left->expected_nodes / NODES_PER_GAME_AWAITED) {
            drop_stragglers(&task);
        }
    }
    return task.picked[task.games < LEAST_GAMES ? 0 : leader_of(&task)].index;
}
