/* Draws every army at once, where fights tie unknown pieces to each other: it searches for one
 * assignment that fits, then walks from it by swaps that keep it fitting. Swaps cannot reach every
 * assignment, so it starts afresh now and then. The draws are only nearly uniform. */
#ifndef ARMY_SAMPLE_CHAIN_H
#define ARMY_SAMPLE_CHAIN_H

#include "army/deduce.h"

/* All zero is one that has yet to start. */
typedef struct {
    int draws_left; /* Before the next fresh start. */
    rd_rank ranks[RD_MAX_PIECES];
    open_pieces open[RD_MAX_SEATS];
} chain;

void chain_draw(chain *swaps, const army_view *view, rd_rng *rng, rd_rank *ranks);

#endif
