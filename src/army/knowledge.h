/* Who sees which ranks, and what everyone learns from play. */
#ifndef ARMY_KNOWLEDGE_H
#define ARMY_KNOWLEDGE_H

#include "army/state.h"

/* Who can read every piece of a side. */
rd_audience audience_of_side(const army_rules *rules, const army_public *pub, rd_seat side);

/* Who can read a piece now, without memory. */
rd_audience audience_reading(const army_rules *rules, const army_public *pub, rd_piece piece);

/* Who can read it, or has been shown it. */
rd_audience audience_knowing(const army_rules *rules, const army_public *pub, rd_piece piece);

/* Everyone can now tell whether the piece's rank is among these; returns whether it is. */
static inline bool learn_whether(army_game *game, rd_piece piece, rank_set ranks) {
    const bool among = ranks_have(ranks, game->secret.ranks[piece]);
    game->pub.could_be[piece] &= among ? ranks : ~ranks;
    return among;
}

/* Shows a piece to everyone, for a moment. */
void learn_rank(army_game *game, rd_piece piece);

void learn_from_fight(const army_rules *rules, army_public *pub, army_fight fight);

/* Cuts each set down to the ranks that give the outcome against some rank of the other. */
void narrow_to_outcome(const army_rules *rules, int outcome, rank_set *attackers,
                       rank_set *defenders);

void learn_among(army_public *pub, const byte_set *group, rank_set ranks);
void learn_from_repulse(army_game *game, rd_piece attacker, rd_piece defender);

/* Hides which of a side's reserve pieces is which, before one of them comes on. */
void forget_reserve_order(army_public *pub, rd_seat side);

/* False unless the defender is an objective. Reads only its rank, the attacker's and those of
 * captured pieces. */
bool objective_repels_now(const army_scene *scene, rd_piece attacker, rd_piece defender);

/* Whether the scene's ranks, all of which must be known, agree with every fight, or a clue. */
bool fights_hold(const army_scene *scene);
bool clue_holds(const army_scene *scene, const army_clue *clue);

#endif
