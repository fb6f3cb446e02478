/* The count of a run's games. */
#ifndef ARENA_RESULTS_H
#define ARENA_RESULTS_H

#include "arena/outcome.h"
#include "arena/schedule.h"

enum { ARENA_MAX_ENDINGS = 32 };

typedef struct {
    int wins, draws, losses;
    int forfeits; /* These are among the losses. */
    set_sample sets;
} arena_tally;

typedef struct {
    int games;                   /* Those that a partner went on to win too. */
    size_t first;                /* The number of the first such game, */
    char cause[RD_MESSAGE_SIZE]; /* and what happened in it. */
} arena_faults;

typedef struct {
    arena_schedule schedule;
    int games;
    int resumed;  /* Of the games, those that an earlier run played. */
    bool stopped; /* Before the schedule's end or the test's answer. */
    int64_t plies;
    arena_tally bots[ARENA_MAX_BOTS];
    arena_faults faults[ARENA_MAX_BOTS][FORFEIT_KINDS];
    arena_tally (*encounters)[RD_MAX_SEATS]; /* As in the schedule. */
    int seat_wins[RD_MAX_SEATS];
    int ending_count;
    struct {
        char reason[RD_CODE_SIZE];
        int games;
    } endings[ARENA_MAX_ENDINGS]; /* The commonest first. */

    int open_set_games;
    int open_set_half_points[RD_MAX_SEATS];
} arena_results;

/* Makes the schedule, with nothing counted. The caller owns *out, which is NULL on failure. */
rd_status arena_results_new(const arena_plan *plan, arena_results **out, rd_error *err);
void arena_results_free(arena_results *self); /* Accepts NULL. */

/* Counts the next game of the schedule. */
void arena_results_add(arena_results *self, const rd_rules *rules, const arena_outcome *game);

/* Counts a last set that lacks some of its games. */
void arena_results_close(arena_results *self);

static inline int arena_tally_games(const arena_tally *self) {
    return self->wins + self->draws + self->losses;
}

#endif
