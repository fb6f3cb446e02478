#include "bot/learned/search.h"

#include <limits.h>
#include <time.h>

#include "bot/learned/tactics.h"
#include "bot/learned/tune.h"

_Thread_local int tune_on;

enum {
    MOST_CANDIDATES = 12,
    USUAL_NODES = 2000,
    NODES_PER_MS = 60, /* A guess, only for choosing how deep and wide to go. */
    LEAST_GAMES = 2,
    MOST_POSITIONS = 100000, /* For the exact search. */
};

static const double TIME_SHARE = 0.92;

/* How wide and deep a search of at least so many nodes goes. */
typedef struct {
    int nodes;
    int candidates, plies;
} breadth;

static const breadth BREADTHS[] = {
    {0, 3, 2}, {200, 4, 4}, {900, 5, 6}, {2000, 6, 8}, {8000, 8, 10}, {30000, MOST_CANDIDATES, 12},
};

/* A unit of the policy's score is worth this much pay, and more while the games are few. */
#define ANCHOR TUNE(A0, 0.004F)
#define DOUBT TUNE(A1, 0.08F)

/* An action that scores this far below the best is not tried. */
#define HOPELESS_LAG TUNE(LAG, 5)

/* A candidate is dropped once it trails by this many standard errors. */
#define CONFIDENCE TUNE(CF, 2)
static const float LEAST_SPREAD = 0.03F;

typedef struct {
    size_t index;
    float prior;
    float latest, sum;
    float products[MOST_CANDIDATES]; /* With each candidate's outcomes, for their differences. */
    bool is_dropped;
} candidate;

typedef struct {
    const bot_turn *turn;
    double deadline_ms;
    int most_nodes, expected_nodes, nodes;
    horizon ahead;
    int games;
    int count, live;
    candidate picked[MOST_CANDIDATES];
} inquiry;

double milliseconds_now(void) {
    static const double PER_SECOND = 1e3, NANOSECONDS = 1e6;
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec * PER_SECOND + (double)now.tv_nsec / NANOSECONDS;
}

static const breadth *plan_inquiry(inquiry *task, const thinker *self, double started_ms) {
    const rd_budget budget = task->turn->budget;
    const int timed_nodes =
        budget.movetime_ms < INT_MAX / NODES_PER_MS ? budget.movetime_ms * NODES_PER_MS : INT_MAX;
    const int untimed_nodes = budget.nodes > 0 ? budget.nodes : USUAL_NODES;
    task->most_nodes = budget.movetime_ms > 0 && budget.nodes <= 0 ? INT_MAX / 2 : untimed_nodes;
    task->deadline_ms =
        budget.movetime_ms > 0 ? started_ms + TIME_SHARE * budget.movetime_ms : INFINITY;
    task->expected_nodes =
        budget.movetime_ms > 0 && timed_nodes < task->most_nodes ? timed_nodes : task->most_nodes;
    const breadth *chosen = BREADTHS;
    for (size_t i = 0; i < sizeof BREADTHS / sizeof BREADTHS[0]; i++) {
        chosen = BREADTHS[i].nodes <= task->expected_nodes ? &BREADTHS[i] : chosen;
    }
    const int turns = (chosen->plies + (int)TUNE(DP, 0)) / self->book.lore.info->seats;
    task->ahead.turns = turns > 1 ? turns : 1;
    return chosen;
}

static bool is_spent(const inquiry *task) {
    return task->nodes >= task->most_nodes ||
           (isfinite(task->deadline_ms) && milliseconds_now() > task->deadline_ms);
}

static void pick_candidates(inquiry *task, const float *scores, int most) {
    for (size_t index = 0; index < task->turn->action_count; index++) {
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
static bool play_round(thinker *self, inquiry *task) {
    const uint64_t seed = rd_rng_next(task->turn->rng);
    candidate *const end = task->picked + task->count;
    thinker_imagine(self, task->turn->rng);
    for (candidate *tried = task->picked; tried < end; tried++) {
        if (tried->is_dropped) {
            continue;
        }
        if (is_spent(task)) {
            return false;
        }
        const rd_action action = task->turn->actions[tried->index];
        tried->latest = thinker_try(self, action, task->ahead, seed, &task->nodes).pay;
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
            (leader < 0 || merit_of(task, &task->picked[i]) > merit_of(task, &task->picked[leader]))) {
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

size_t search_choose(thinker *self, const bot_turn *turn, double started_ms, float *scores) {
    enum { GAMES_BEFORE_DROPPING = 5 };
    inquiry task = {.turn = turn};
    tune_on = turn->budget.nodes & 1;
    const breadth *scope = plan_inquiry(&task, self, started_ms);
    const float positions = TUNE(TN, 4) * (float)task.expected_nodes;
    tactics_adjust(self, turn, (int)fminf(positions, MOST_POSITIONS), scores);
    pick_candidates(&task, scores, scope->candidates + (int)TUNE(DC, 0));
    while (task.live > 1 && play_round(self, &task)) {
        if (task.games >= GAMES_BEFORE_DROPPING) {
            drop_stragglers(&task);
        }
    }
    return task.picked[task.games < LEAST_GAMES ? 0 : leader_of(&task)].index;
}

void search_appraise(thinker *self, const bot_turn *turn, double started_ms, double *chances) {
    inquiry task = {.turn = turn};
    plan_inquiry(&task, self, started_ms);
    task.ahead.among_people = true;
    for (size_t i = 0; i < turn->action_count; i++) {
        chances[i] = 0;
    }
    do {
        const uint64_t seed = rd_rng_next(turn->rng);
        thinker_imagine(self, turn->rng);
        task.games++;
        for (size_t i = 0; i < turn->action_count; i++) {
            const forecast ahead = thinker_try(self, turn->actions[i], task.ahead, seed, &task.nodes);
            chances[i] += (ahead.chance - chances[i]) / task.games;
        }
    } while (!is_spent(&task));
}
