/* What to expect of one fight, whichever side starts it. */
#ifndef BOT_ARMY_FIGHTS_H
#define BOT_ARMY_FIGHTS_H

#include "bot/army/worth.h"

typedef struct {
    float wins;  /* The odds that our piece removes the target and lives. */
    float kills; /* That the target is removed. */
    float dies;  /* That our piece is. */
    float gain;  /* In all: pieces, what we learn, what we give away, and progress. */
} prospect;

prospect fight_attack(const survey *field, const worth *prices, const troop *ours,
                      const troop *target);

/* What we stand to lose if an enemy attacks, supposing that it is one of the `able` ranks. We could
 * take back any attacker that is one of the `avenged` ranks. */
float fight_defend(const survey *field, const worth *prices, const troop *ours, const troop *enemy,
                   rank_bits able, rank_bits avenged);

/* The ranks that one of our pieces would remove if it attacked them, living or not. */
rank_bits fight_victims(const doctrine *lore, const troop *ours, bool must_live);

/* The odds that a piece which flies to this square is shot down. */
float fight_flak(const survey *field, const troop *ours, rd_square square);

#endif
