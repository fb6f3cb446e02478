/* Which actions are legal, on any board. */
#ifndef ARMY_ACTIONS_H
#define ARMY_ACTIONS_H

#include "army/state.h"

size_t actions_list(const army_scene *scene, rd_seat seat, rd_action *out, size_t capacity);
bool actions_include(const army_scene *scene, rd_seat seat, rd_action action);

/* A basic move is one that would be legal but for the rules on repetition. */
bool actions_exist(const army_scene *scene, rd_seat seat);
bool basic_moves_exist(const army_scene *scene, rd_seat seat);

/* Whether a piece's own player must order it without knowing what it is. */
static inline bool is_ordered_blind(const army_scene *scene, rd_piece piece) {
    return scene->rules->sight == SIGHT_NONE &&
           scene->pub->pieces[piece].seen_by != RD_AUDIENCE_ALL;
}

/* The gaits that its player may order it to use. */
static inline gait_set gaits_to_order(const army_scene *scene, rd_piece piece) {
    if (!is_ordered_blind(scene, piece)) {
        return scene->rules->gaits_of[scene->ranks[piece]];
    }
    return scene->pub->pieces[piece].flags & PIECE_STUCK ? 0 : scene->rules->blind_gaits;
}

typedef enum { VETO_NONE, VETO_GUARDED, VETO_LOSING } attack_veto;

/* Where both ranks are public, some hopeless attacks are not allowed. */
attack_veto veto_on_attack(const army_scene *scene, rd_piece attacker, rd_piece defender);

/* The enemy directly ahead of a square, or RD_NONE. */
rd_piece spot_target(const army_rules *rules, const army_public *pub, rd_seat side,
                     rd_square square);

/* The captured piece that a rescue names by its slot in the army, or RD_NONE. */
rd_piece rescue_candidate(const army_scene *scene, rd_seat side, int slot);

#endif
