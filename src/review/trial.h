/* Tests one setup in games between bots: how it scores, and where it falls. */
#ifndef REVIEW_TRIAL_H
#define REVIEW_TRIAL_H

#include <jansson.h>

#include "arena/tally.h"
#include "redoubt/redoubt.h"

enum { TRIAL_MOST_ENDINGS = 16 };

typedef struct {
    const rd_rules *rules;
    rd_seat seat;
    rd_setup setup;
    const char *bot; /* It plays every seat, so the setup is the only difference. */
    rd_budget budget;
    uint64_t seed;
} trial_terms;

/* Starts as zeroes. */
typedef struct {
    tally results;
    long plies;
    struct {
        const char *reason;
        int count;
    } defeats[TRIAL_MOST_ENDINGS];

    /* Of the games in which the objective was taken: by which rank, and which of the home squares
     * the taker crossed, and came in by. */
    int takers[RD_MAX_RANKS];
    int routes[RD_MAX_SQUARES], entries[RD_MAX_SQUARES];

    /* For each piece of the setup: the games in which it fell, and the enemies that it felled. */
    int fell[RD_MAX_SETUP_PIECES], felled[RD_MAX_SETUP_PIECES];
} trial_findings;

/* Plays the next game, which depends only on the terms and on how many came before. */
rd_status trial_play(const trial_terms *terms, trial_findings *findings, rd_error *err);

int trial_games(const trial_findings *findings);

/* NULL means no memory. */
json_t *trial_json(const trial_terms *terms, const trial_findings *findings);

#endif
