/* Runs a match or a tournament, on threads or under mpirun. */
#ifndef ARENA_ARENA_H
#define ARENA_ARENA_H

#include <stdatomic.h>

#include "arena/results.h"

typedef struct {
    /* Once it is true, games under way are dropped, and the results are those of the first games
     * that finished. The arena sets it too, when it wants no more. */
    atomic_bool *stop;

    /* Called in the leader after each game, in the schedule's order, one call at a time. */
    void (*report)(void *context, const arena_results *so_far);
    void *context;
} arena_watcher;

/* Every process calls this, with results fresh from the same plan; only the leader's are filled
 * in. The leader's book, if the plan has one, must have been shared. */
rd_status arena_run(const arena_plan *plan, const arena_watcher *watcher, arena_results *results,
                    rd_error *err);

#endif
