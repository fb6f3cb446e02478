/* What a seat believes at one decision: the odds of each hidden piece, and of each fight.
 *
 * A `world` here and in the neighbouring files is the view itself, or a battle that the sampler
 * drew from it and the bot has played on. It is never the true game. */
#ifndef BOT_LEGENDS_OUTLOOK_H
#define BOT_LEGENDS_OUTLOOK_H

#include "bot/legends/prices.h"

typedef struct {
    const price_list *prices;
    const battle *seen;
    rd_seat me, foe;
    piece_set hidden; /* The enemy's pieces whose cards the seat has not seen. */
    float odds[MAX_PIECES][RD_LEGENDS_SLOTS]; /* Of those pieces. */
    float mobility[MAX_PIECES];               /* The odds that one of them can attack. */
    float slot_worth[RD_LEGENDS_SLOTS];       /* What destroying one of them gains. */
    float stake[SEATS]; /* What the loss of its next vital piece costs a side, beyond its price. */
    bool by_command[SEATS]; /* Its vital pieces are its Command pieces, and not a Castle. */
    float impatience;       /* What a fight is worth for its own sake, after a long lull. */
    float caution[SEATS];   /* Scales a side's stakes: with a lead there is more to lose. */
    float army_price[SEATS];
    bool heeds_danger;
} outlook;

static inline const battle *seen_in(const rd_view *view) {
    return &((const battle_view *)view)->seen;
}

/* With no leanings, it supposes only that a Castle is kept back. */
void outlook_init(outlook *out, const price_list *prices, const battle *seen, rd_seat me,
                  const leanings *towards);

/* Fills in no more than the odds, which need no card of the seat's own, so that a spectator's view
 * will do. Returns how many Command pieces are hidden. */
float outlook_guess(outlook *out, const price_list *prices, const battle *seen, rd_seat me,
                    const leanings *towards);

/* What it costs a side to be down to this many Command pieces. */
float outlook_command_peril(int standing);

static inline bool outlook_is_hidden(const outlook *sight, const battle *world, rd_piece piece) {
    return set_has(sight->hidden & ~world->known, piece);
}

/* What the piece's controller loses with it; the mean, if it is hidden. */
float outlook_worth(const outlook *sight, const battle *world, rd_piece piece);

/* What an attack between two pieces of known cards gains the attacker, leaving out windows and
 * effects. */
float outlook_duel(const outlook *sight, const battle *world, rd_piece attacker, rd_piece defender);

/* The same for an own piece against a hidden one, for each slot that it could have. */
void outlook_gains(const outlook *sight, const battle *world, rd_piece attacker, rd_piece defender,
                   float out[RD_LEGENDS_SLOTS]);

/* The mean gain of an attack by an own piece on any enemy. */
float outlook_gain(const outlook *sight, const battle *world, rd_piece attacker, rd_piece defender);

#endif
