/* Chooses among a policy's favourite options by trying each in the same made-up games. The results
 * only nudge the policy's own opinion: taken alone they are too noisy. */
#ifndef BOT_TRIALS_H
#define BOT_TRIALS_H

#include "redoubt/bot.h"

enum { MOST_CANDIDATES = 12 };

/* What is left of one decision's budget. A node is one ply of a made-up game. */
typedef struct {
    double deadline_ms;
    int most_nodes, nodes;
    int expected_nodes; /* For choosing how deep and wide to go. */
} allowance;

typedef struct {
    int usual_nodes;  /* When the budget names no limit. */
    int nodes_per_ms; /* A guess. */
} pace;

/* Starts the clock. */
allowance allowance_of(rd_budget budget, pace engine_pace);
bool allowance_is_spent(const allowance *left);

typedef struct {
    void *context;
    rd_rng *rng;
    allowance *left;

    /* Makes up another game. */
    void (*imagine)(void *context, rd_rng *rng);

    /* What an option pays in that game. The seed is for the play that follows it. */
    float (*try_option)(void *context, size_t option, uint64_t seed);
} proving_ground;

/* Tries at most so many of the best by the policy's scores, until one is clearly ahead. */
size_t trials_choose(const proving_ground *range, const float *scores, size_t count,
                     int most_candidates);

#endif
