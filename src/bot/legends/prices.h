/* What each card is worth, worked out from its value and the words of its powers. */
#ifndef BOT_LEGENDS_PRICES_H
#define BOT_LEGENDS_PRICES_H

#include "legends/battle.h"

/* In the same unit as a piece: a plain 10 is worth 20, and a full army about 200. */
#define VICTORY 90.0F

typedef struct {
    const legends_rules *rules;
    float of_card[RD_MAX_RANKS];
    float of_slot[SEATS][RD_LEGENDS_SLOTS];           /* The mean of the side's cards. */
    float slayers[SEATS][MAX_BASE + 1][MAX_BASE + 1]; /* The share of a value that slays another. */
    uint16_t slain[RD_MAX_RANKS];                     /* The base values that a card slays. */
    rd_rank_set attackers;                            /* The cards that can step onto an enemy. */
} price_list;

void prices_init(price_list *prices, const legends_rules *rules);

/* What a piece loses by being revealed. */
float prices_of_secret(float price, int slot);

/* In points of strength, how much a card gains where this terrain is common. Water stands for its
 * shore. */
float prices_of_ground(const legends_rules *rules, rd_rank rank, int terrain);

#endif
