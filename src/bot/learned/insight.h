/* What one seat makes of the other pieces: their odds, and what each means to a piece of each
 * role. It is worked out afresh when a fight has taught something, and touched up otherwise. */
#ifndef BOT_LEARNED_INSIGHT_H
#define BOT_LEARNED_INSIGHT_H

#include "bot/learned/beliefs.h"

/* A bit for each foe, in the order of `foes`. */
typedef uint64_t foe_set;

static inline foe_set foe_bit(int index) {
    return (foe_set)1 << index;
}

#define FOR_EACH_FOE(index, foes)                                                                  \
    for (foe_set left_##index = (foes), (index) = 0;                                               \
         left_##index && ((index) = (foe_set)__builtin_ctzll(left_##index), true);                 \
         left_##index &= left_##index - 1)

/* An enemy or face-down piece on the board. */
typedef struct {
    prospect fight;
    float objective, obstacle, liner, mobility; /* The odds of each. */
    rd_piece piece;
    uint8_t edition; /* Of its habit, when it was weighed. */
} foe;

typedef struct {
    foe_set sure_prey, likely_prey, sure_threats, likely_threats, equals;
    foe_set rich_prey;
} standing;

typedef struct {
    rd_seat side;
    rank_set could_be[RD_MAX_PIECES];
    rd_piece started_on[RD_MAX_SQUARES];
    uint8_t foe_index[RD_MAX_PIECES]; /* RD_NONE for other pieces. */
    rank_odds factors[RD_MAX_SEATS];
    rank_odds hostile, friendly; /* How many of each rank are left, by expectation. */

    foe_set known, unknown_movers, unmoved, mobile, liners, obstacles, champions;
    uint16_t ranked_roles; /* Those whose standing is up to date. */
    standing standings[ROLES];

    int foe_count;
    foe foes[MOST_FOES];
} insight;

/* Also gives the odds of each piece of the viewer's foes and partners. */
void insight_form(insight *mind, const primer *book, belief_memo *memo, const army_view *view,
                  const conduct *record, rank_odds odds[RD_MAX_PIECES]);

/* Takes in quiet moves. */
void insight_touch_up(insight *mind, const primer *book, belief_memo *memo, const army_public *pub,
                      const conduct *record, int ply);

/* Gives the seat other ranks for its own pieces, where that changes nothing else that it knows. */
void insight_retell(insight *mind, const primer *book, const army_game *game);

void insight_copy(insight *to, const insight *from);

const standing *insight_standing(insight *mind, int own_role);

/* The rank by which a friend is ordered about. */
static inline rd_rank presumed_rank(const primer *book, const insight *mind, rd_piece piece) {
    const rank_set ranks = mind->could_be[piece];
    return ranks && ranks_single(ranks) ? ranks_first(ranks) : book->middle_rank;
}

#endif
