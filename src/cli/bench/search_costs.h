/* What a search pays for besides plies, timed in the middle of random games. */
#ifndef CLI_BENCH_SEARCH_COSTS_H
#define CLI_BENCH_SEARCH_COSTS_H

#include "redoubt/base.h"

typedef enum { COST_COPY, COST_VIEW, COST_SAMPLER, COST_DRAW, COST_KINDS } cost_kind;

typedef struct {
    double microseconds[COST_KINDS]; /* Of processor time, for one call. */
} search_costs;

/* Goes round a set of positions until it has used that much processor time. */
rd_status search_costs_measure(const rd_rules *rules, uint64_t seed, double seconds,
                               search_costs *out, rd_error *err);

#endif
