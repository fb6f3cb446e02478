/* What a learned bot works out once from the rules of an army game. */
#ifndef BOT_LEARNED_PRIMER_H
#define BOT_LEARNED_PRIMER_H

#include "army/state.h"
#include "bot/learned/atlas.h"
#include "bot/learned/roles.h"

/* A bot keeps its foes in sets of one machine word, with a few bits to spare. */
enum { MOST_FOES = 60, VALUE_TIERS = 4 };

/* How a fight with one foe would go, for a piece of each role. */
typedef union {
    struct {
        float win[ROLES];  /* Our attack removes it, and our piece stands. */
        float lose[ROLES]; /* Our attack costs our piece, and it stands. */
        float gain[ROLES]; /* What our attack is worth, where the best rank is worth 1. */
        float risk[ROLES]; /* Its attack would remove our piece. */
    };
    net_row row;
} prospect;

typedef struct {
    prospect against[RD_ARMY_MAX_RANKS]; /* By the foe's rank. */
    atlas map;
    doctrine lore;
    const army_rules *rules;
    const kernel_set *kernels;
    int rank_count;

    uint8_t role_of[RD_ARMY_MAX_RANKS];
    rd_rank rank_in[ROLES];              /* One that has the role, or RD_NONE. */
    rd_rank middle_rank;                 /* Stands in for a friend whose rank is not known. */
    float share[RD_ARMY_MAX_RANKS];      /* Of the value of a team's armies; 0 for an objective. */
    float value[RD_ARMY_MAX_RANKS];      /* With 1 for the best rank, and for an objective. */
    uint8_t tier[RD_ARMY_MAX_RANKS];     /* The dearest are in the last. */
    uint8_t might[RD_ARMY_MAX_RANKS];    /* How many ranks it beats. */
    rank_set hunters[RD_ARMY_MAX_RANKS]; /* Those whose attack removes it, and that survive. */
} primer;

/* False for a game with more foes than a learned bot can keep track of. */
bool primer_suits(const rd_rules *rules);

/* The primer arrives zeroed. */
void primer_init(primer *book, const rd_rules *rules);

static inline bool are_friends(const primer *book, rd_seat side, rd_seat other) {
    return other != RD_NONE && (book->rules->friends[side] & seat_bit(other));
}

#endif
