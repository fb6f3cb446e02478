/* What a piece of ours would face on a square: who could strike it, who would avenge it, and what
 * it could strike in turn. */
#ifndef BOT_LEARNED_CONTACT_H
#define BOT_LEARNED_CONTACT_H

#include "bot/learned/situation.h"

typedef struct {
    rd_piece piece;
    rd_square square;
    rd_rank rank;
    int role;
    const standing *stand;
    uint64_t bit; /* Its own in sets of friends. */
} trooper;

typedef enum { AVENGER_NONE, AVENGER_WEAK, AVENGER_PERHAPS, AVENGER_SURE, AVENGERS } avenger;
typedef enum { FOE_KNOWN, FOE_MOVER, FOE_UNMOVED, FOE_SORTS } foe_sort;

typedef struct {
    int attackers;
    float risk; /* From the worst of them; the rest holds only if there is one. */
    foe_sort sort;
    bool from_afar;
    bool is_trade; /* The attacker would most likely fall too. */
    avenger avenged;
} peril;

/* Leaves out the `removed` foes. */
peril peril_on(const situation *field, const trooper *own, rd_square square, foe_set removed);

typedef struct {
    int good_targets;
    int best; /* The foe whose attack would gain most, or RD_NONE. */
} opening;

opening opening_from(const situation *field, const trooper *own, rd_square square, foe_set removed);

/* The neighbours to which a piece could step without meeting one of these foes. */
int exits_from(const situation *field, rd_square square, rd_square vacated, foe_set feared);

/* The dearest other friend that could reach the square, and whether a foe is near that friend. */
typedef struct {
    int tier; /* -1 if there is none. */
    bool is_approached;
} company;

company company_on(const situation *field, const trooper *own, rd_square square);

/* A piece can cut off a runner of that side if it is no further to the side than it is ahead. */
bool can_cut_off(const doctrine *lore, rd_seat side, rd_square runner, rd_square square);

bool is_in_line(const doctrine *lore, rd_square first, rd_square second, rd_square third);

static inline foe_sort sort_of_foe(const insight *mind, int index) {
    if (mind->known & foe_bit(index)) {
        return FOE_KNOWN;
    }
    return mind->unknown_movers & foe_bit(index) ? FOE_MOVER : FOE_UNMOVED;
}

typedef enum { FAME_UNMOVED, FAME_MOVED, FAME_FOUGHT, FAME_KNOWN, FAMES } fame;

/* What everyone knows of a piece. */
static inline fame fame_of(const army_public *pub, rd_piece piece) {
    if (ranks_single(pub->could_be[piece])) {
        return FAME_KNOWN;
    }
    if (pub->first_fought[piece]) {
        return FAME_FOUGHT;
    }
    return pub->pieces[piece].flags & PIECE_MOVED ? FAME_MOVED : FAME_UNMOVED;
}

#endif
