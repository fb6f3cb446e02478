/* A match: many games of one variant between the same players, who move round the table. Without
 * a time limit the result depends on the seed alone. */
#ifndef ARENA_MATCH_H
#define ARENA_MATCH_H

#include <stdatomic.h>

#include "arena/statistics.h"
#include "redoubt/bot.h"

enum { MATCH_MAX_ENDINGS = 32 };

typedef struct {
    int games;
    int64_t plies;
    tally players[RD_MAX_SEATS]; /* In the order given. */
    int seat_wins[RD_MAX_SEATS];
    int ending_count;
    struct {
        const char *reason;
        int games;
    } endings[MATCH_MAX_ENDINGS]; /* The commonest first. */
} match_result;

typedef struct {
    const rd_rules *rules;
    const char *const *players; /* One for each seat, or for each team. */
    int player_count;
    int games;
    uint64_t seed;
    rd_budget budget;
    int workers;
    const char *folder; /* Gets a record of each game, unless it is NULL. */

    /* Once it is true, games under way are dropped and the result is that of the first ones that
     * finished. May be NULL. */
    const atomic_bool *stop;

    /* Called after each game, one call at a time. May be NULL. */
    void (*report)(void *context, const match_result *so_far);
    void *context;
} match_plan;

/* Player p has seat p in the first game, and moves one seat on for each game after. A folder that
 * already holds one of the match's records is refused. */
rd_status match_run(const match_plan *plan, match_result *out, rd_error *err);

#endif
