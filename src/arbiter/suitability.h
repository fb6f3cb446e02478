/* Which games can be refereed without seeing the board. */
#ifndef ARBITER_SUITABILITY_H
#define ARBITER_SUITABILITY_H

#include "redoubt/rules.h"

enum { ARBITER_SIDES = 2 };

/* Fails with the code "no-arbiter" and the cause. The rest of src/arbiter takes only rules that
 * have passed. */
rd_status arbiter_accepts(const rd_rules *rules, rd_error *err);

/* "needed" where fights name no rank, "optional" where they name both, or "unsuited". */
const char *arbiter_need(const rd_rules *rules);

#endif
