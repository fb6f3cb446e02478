/* Draws whole games that fit a view, for search. It never sees the true game. */
#ifndef REDOUBT_SAMPLER_H
#define REDOUBT_SAMPLER_H

#include "redoubt/base.h"

RD_BEGIN_API

typedef struct rd_sampler rd_sampler; /* For one thread at a time. */

/* Build it once for a view, which is copied, then draw many times. The caller owns *out, which is
 * NULL on failure. Borrows the view's rules. */
rd_status rd_sampler_new(const rd_view *view, rd_sampler **out);
void rd_sampler_free(rd_sampler *sampler); /* Accepts NULL. */

/* Overwrites `world`, which must come from the same rules, with a game of which the viewer would
 * have had that view. Allocates nothing. A draw depends on `rng` and on the sampler's earlier
 * draws. It gives up if thousands of tries find no such game: the ranks may then contradict
 * something that was seen, or the game be over, so look at its phase before playing on. */
void rd_sampler_draw(rd_sampler *sampler, rd_rng *rng, rd_game *world);

RD_END_API
#endif
