/* An army from a net: any legal one first, and then each of its cards is chosen anew. */
#ifndef BOT_CHAMPION_DRAFT_H
#define BOT_CHAMPION_DRAFT_H

#include "bot/champion/facts.h"
#include "bot/legends/levy.h"

typedef struct {
    char card[RD_MAX_RANKS];
    char slot[SLOTS][FEW]; /* By how many of that slot the army has besides. */
    char word[RD_LEGENDS_WORDS];
    char kin[COUNT_GRADES]; /* The army's other cards of its nation. */
    char circle[FEW];       /* The points that it gains from the circle's terrain. */
} draft_facts;

typedef struct {
    const price_list *prices;
    levy army;
    rd_setup list;
    int place;
    rd_rank offered[RD_MAX_RANKS]; /* The latest menu's options. */
} draft;

void draft_start(draft *self, const price_list *prices, rd_seat seat, rd_rng *rng);

/* Scores the cards for the next place. False once the list is finished. */
bool draft_offer(draft *self, const net *scorer, menu *options);
void draft_take(draft *self, size_t option);

#endif
