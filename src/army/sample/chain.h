/* Draws every army at once, where fights tie unknown pieces to each other: it searches for one
 * assignment that fits, then walks from it by swaps that keep it fitting. Swaps cannot reach every
 * assignment, so it starts afresh now and then. The draws are only nearly uniform. */
#ifndef ARMY_SAMPLE_CHAIN_H
#define ARMY_SAMPLE_CHAIN_H

#include "army/deduce.h"

typedef struct {
    int draws_left; /* Before the next fresh start. */
    rd_rank ranks[RD_MAX_PIECES];
    open_pieces open[RD_MAX_SEATS];
    byte_set tied;   /* The pieces of the fights that `pub` keeps. */
    army_public pub; /* The view's, less the fights that its sets already satisfy. */
} chain;

/* Starts from all zero. False if no fight ties unknown pieces; the chain works all the same. */
bool chain_prepare(chain *swaps, const army_view *view);

void chain_draw(chain *swaps, const army_view *view, rd_rng *rng, rd_rank *ranks);

#endif
