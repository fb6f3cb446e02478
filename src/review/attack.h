/* How an attack looks to one viewer, in any engine. */
#ifndef REVIEW_ATTACK_H
#define REVIEW_ATTACK_H

#include "review/adviser.h"

typedef struct {
    rd_piece attacker, defender;
    rd_rank attacker_rank, defender_rank; /* RD_NONE where the viewer does not know it. */
    rd_square from, to;
    double wins;  /* The odds that only the defender falls. */
    double loses; /* That only the attacker does. */
    double takes_objective;
} attack;

/* Whether the action attacks another seat's piece, and if so at what odds. The action may be any
 * seat's. The adviser must have reckoned the odds of its view. */
bool attack_of(const adviser *eyes, rd_action action, attack *out);

#endif
