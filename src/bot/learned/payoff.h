/* What a learned bot plays for: the result, and material along the way. With the result alone,
 * self-play breeds raiders that throw their best pieces at obstacles. */
#ifndef BOT_LEARNED_PAYOFF_H
#define BOT_LEARNED_PAYOFF_H

#include "bot/learned/primer.h"

/* What is still to come shrinks by this at each of a seat's decisions, so it pays to finish. */
#define PAYOFF_DISCOUNT 0.999F

/* All that the seat has been paid so far. Differences between two moments are the rewards. */
float payoff_so_far(const primer *book, const army_game *game, rd_seat seat);

#endif
