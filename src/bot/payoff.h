/* What a learned bot plays for: the result, and material along the way. With the result alone,
 * self-play breeds raiders that throw their best pieces away. */
#ifndef BOT_PAYOFF_H
#define BOT_PAYOFF_H

#include <math.h>

#include "redoubt/game.h"

/* What is still to come shrinks by this at each of a seat's turns, so it pays to finish. */
#define PAYOFF_DISCOUNT 0.999F

typedef enum {
    HEAD_RETURN, /* What the seat can still expect to be paid. */
    HEAD_CHANCE, /* The log-odds of its winning, with a draw as half. */
} critic_head;

/* All that the seat has been paid so far, where a full team's material is 1. Differences between
 * two moments are the rewards. */
float payoff_for(const rd_state *state, rd_seat seat, float ours, float theirs);

/* For a game that is over: 1 for a win, and a half for a draw. */
static inline float score_for(const rd_state *state, rd_seat seat) {
    return state->winners ? (float)(state->winners >> seat & 1U) : 1.0F / 2;
}

static inline float chance_of(float log_odds) {
    return 1 / (1 + expf(-log_odds));
}

#endif
