/* Gives an army's ranks to its pieces so that each piece has one that it may have. */
#ifndef PROTOCOLS_GUEST_CASTING_H
#define PROTOCOLS_GUEST_CASTING_H

#include "redoubt/setup.h"

typedef struct {
    rd_setup setup; /* The present casting. */
    uint32_t allowed[RD_MAX_SETUP_PIECES];
} casting;

/* For an army that fills its squares. */
void casting_start(casting *self, const rd_rules *rules, rd_seat seat, rd_rng *rng);

/* A piece goes by the square on which it started. */
void casting_rule_out(casting *self, rd_square start, rd_rank rank);

/* Whether the present casting is still allowed. */
bool casting_holds(const casting *self);

/* Casts afresh, at random though not uniformly. False, changing nothing, if it cannot be done. */
bool casting_draw(casting *self, rd_rng *rng);

#endif
