#include "bot/payoff.h"

static const float WIN_PAY = 0.55F, MATERIAL_PAY = 0.6F, DRAW_PAY = -0.15F;

/* Most of a beaten army counts as taken, or the winner would put off the end to mop up. */
static const float BEATEN_SHARE = 0.3F;

float payoff_for(const rd_state *state, rd_seat seat, float ours, float theirs) {
    if (state->phase != RD_PHASE_OVER) {
        return MATERIAL_PAY * (ours - theirs);
    }
    if (!state->winners) {
        return DRAW_PAY + MATERIAL_PAY * BEATEN_SHARE * (ours - theirs);
    }
    if (state->winners >> seat & 1U) {
        return WIN_PAY + MATERIAL_PAY * (ours - BEATEN_SHARE * theirs);
    }
    return -WIN_PAY - MATERIAL_PAY * (theirs - BEATEN_SHARE * ours);
}
