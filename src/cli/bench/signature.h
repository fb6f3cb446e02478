/* A hash of seeded games: their legal lists, events, views and results. It depends on the rules
 * alone, not on the machine or the order of a list, so faster code must leave it as it is. */
#ifndef CLI_BENCH_SIGNATURE_H
#define CLI_BENCH_SIGNATURE_H

#include "redoubt/base.h"

rd_status signature_of(const rd_rules *rules, uint64_t *out, rd_error *err);

#endif
