/* A legal army list whose cards can be changed, one at a time, so that it stays legal. */
#ifndef BOT_LEGENDS_LEVY_H
#define BOT_LEGENDS_LEVY_H

#include "bot/legends/prices.h"

typedef struct {
    const legends_rules *rules;
    const rd_legends_shape *shape;
    const uint8_t *copies; /* Of each card in the collection, or NULL for no limit. */
    int of_rank[RD_MAX_RANKS];
    int of_slot[RD_LEGENDS_SLOTS];
    int ranged;
} levy;

void levy_start(levy *army, const rd_rules *rules, rd_seat seat, const uint8_t *copies,
                const rd_setup *list);

/* Takes a card out with a change of -1, and puts one in with 1. */
void levy_count(levy *army, rd_rank rank, int change);

/* Whether the card can fill the place that `leaver` has left. */
bool levy_can_fill(const levy *army, rd_rank rank, rd_rank leaver);

/* The card's price, with what the circle's terrain adds to it. */
float levy_appeal(const price_list *prices, rd_rank rank);

/* What speaks against one more of the card, in the same unit. */
float levy_surfeit(const levy *army, rd_rank rank);

#endif
