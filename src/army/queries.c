/* The public functions of redoubt/army.h. */
#include "army/reach.h"

rd_outcome rd_army_fight(const rd_rules *rules, rd_rank attacker, rd_rank defender) {
    return (rd_outcome)army_rules_of(rules)->outcome[attacker][defender];
}

void rd_army_rank_traits(const rd_rules *rules, rd_rank rank, rd_army_traits *out) {
    const army_rules *army = army_rules_of(rules);
    *out = (rd_army_traits){
        .moves = army->gait_names[rank],
        .guards = ranks_have(army->guards, rank),
        .runs = ranks_have(army->runners, rank),
        .spots = ranks_have(army->spotting, rank),
        .intercepts = ranks_have(army->interceptors, rank),
        .intercepted = ranks_have(army->interceptable, rank),
        .shows_objective = ranks_have(army->shows_objective, rank),
        .may_take_objective = ranks_have(army->objective_takers, rank),
    };
    while (out->move_count < ARMY_MAX_GAITS && out->moves[out->move_count]) {
        out->move_count++;
    }
    for (int i = 0; i < army->gait_count; i++) {
        if (ranks_have(army->gaits[i].ranks, rank)) {
            out->attacks |= army->gaits[i].attacks;
            out->fires |= army->gaits[i].kind == GAIT_FIRE;
        }
    }
}

static int list_squares(byte_set squares, rd_square *out) {
    int count = 0;
    for (rd_square square = 0; set_pop(&squares, &square);) {
        out[count++] = square;
    }
    return count;
}

int rd_army_empty_reach(const rd_rules *rules, rd_rank rank, rd_square from, rd_square *out) {
    const army_rules *army = army_rules_of(rules);
    return list_squares(reach_by(army, NULL, army->gaits_of[rank], 0, from), out);
}

int rd_army_reach(const rd_view *view, rd_seat side, rd_rank rank, rd_square from, rd_square *out) {
    const army_scene scene = scene_of_view((const army_view *)view);
    const gait_set gaits = scene.rules->gaits_of[rank];
    return list_squares(reach_by(scene.rules, scene.pub, gaits, side, from), out);
}

bool rd_army_recent_ply(const rd_view *view, int back, rd_army_ply *out) {
    if (back < 0 || back >= view->state.ply || back >= RD_ARMY_RECENT_PLIES) {
        return false;
    }
    *out = *recent_ply(&((const army_view *)view)->pub, view->state.ply, back);
    return true;
}
