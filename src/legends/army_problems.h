/* What is wrong with an army list, in detail, for displays. */
#ifndef LEGENDS_ARMY_PROBLEMS_H
#define LEGENDS_ARMY_PROBLEMS_H

#include "redoubt/legends.h"

/*   "army-side"       rank belongs to the other side
 *   "army-banned"     rank is banned
 *   "army-castle"     rank is not a Castle that may defend here
 *   "army-duplicate"  rank stands `have` times
 *   "army-slot"       slot has `have` pieces, and needs from least to most
 *   "army-ranged"     `have` pieces have "strike" or "vision", and `most` may
 *   "army-size"       the army has `have` pieces, and needs least (= most) */
typedef struct {
    const char *code;
    rd_rank rank; /* Or RD_NONE. */
    int slot, have, least, most;
} lg_problem;

enum { LG_MAX_PROBLEMS = RD_MAX_SETUP_PIECES + RD_LEGENDS_SLOTS + 2 };

/* Every rule that a list breaks, finished or not; none for a legal army. Its ranks must be in
 * range. Returns how many. */
int lg_army_problems(const rd_rules *rules, rd_seat seat, const rd_setup *list,
                     lg_problem out[LG_MAX_PROBLEMS]);

#endif
