/* Makes up games that fit a view, each about as often as the beliefs say. It takes one from the
 * engine's sampler, and swaps hidden ranks by the Metropolis rule. */
#ifndef BOT_LEARNED_WORLDS_H
#define BOT_LEARNED_WORLDS_H

#include "bot/learned/beliefs.h"

typedef struct {
    army_game game; /* The latest drawn. */
    const army_view *view;
    rank_odds odds[RD_MAX_PIECES];
    rd_sampler *sampler;
    int draws;
    bool is_tied; /* Fights or clues tie hidden pieces to each other. */
    int hidden_count[RD_MAX_SEATS];
    rd_piece hidden[RD_MAX_SEATS][MOST_FOES];
} worlds;

/* Borrows the view. False when memory runs out; otherwise call worlds_close. */
bool worlds_open(worlds *maker, const army_view *view, const rank_odds odds[RD_MAX_PIECES]);
void worlds_close(worlds *maker);

void worlds_draw(worlds *maker, rd_rng *rng);

#endif
