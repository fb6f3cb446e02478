#include "bot/learned/caution.h"

#include "army/notation.h"
#include "bot/learned/overview.h"

/* In the policy's scores: the toll for surely losing the best piece, and how far the favourite may
 * fall behind, so that the search still tries it. */
static const float FULL_TOLL = 100, HEARING_LAG = 4.5F;

/* It grows bold as a lull goes on, and as it falls behind. */
static const float PATIENT_PLIES = 60, PATIENT_SHARE = 0.3F, DESPERATE_LAG = 0.25F;

static float within_unit(float value) {
    return fminf(fmaxf(value, 0), 1);
}

static float wariness(const situation *field) {
    const rd_state *state = field->state;
    const float patience = state->quiet_limit > 0
                               ? fminf(PATIENT_PLIES, PATIENT_SHARE * (float)state->quiet_limit)
                               : PATIENT_PLIES;
    return within_unit(1 - (float)state->quiet / patience) *
           within_unit(1 + expected_lead(field->book, field->mind) / DESPERATE_LAG);
}

/* The odds that the attacker falls alone, to its target or to a hidden neighbour of that. */
static float hazard_of(const situation *field, int own_role, rd_square to) {
    const insight *mind = field->mind;
    const int target = mind->foe_index[field->pub->at[to]];
    float revenge = 0;
    FOR_EACH_FOE(index, field->within[1].at[to] & mind->mobile & ~mind->known & ~foe_bit(target)) {
        const prospect *odds = &mind->foes[index].fight;
        const float trade = 1 - odds->win[own_role] - odds->lose[own_role];
        revenge += within_unit(odds->risk[own_role] - trade);
    }
    const prospect *odds = &mind->foes[target].fight;
    return odds->lose[own_role] + odds->win[own_role] * within_unit(revenge);
}

static float toll_of(const situation *field, rd_action action) {
    const primer *book = field->book;
    if (!action_is_plain(action) || field->pub->at[action_to(action)] == RD_NONE) {
        return 0;
    }
    const rd_rank rank = presumed_rank(book, field->mind, field->pub->at[action_from(action)]);
    const float stake = book->value[rank] * book->value[rank];
    return FULL_TOLL * stake * hazard_of(field, book->role_of[rank], action_to(action));
}

void caution_adjust(const situation *field, const bot_turn *turn, float *scores) {
    /* Elsewhere a fight does not name its winner, so no guard knows when to strike. */
    const army_rules *rules = field->book->rules;
    if (rules->fights_show != SHOW_BOTH || rules->sight != SIGHT_OWN) {
        return;
    }
    const float wary = wariness(field);
    size_t favourite = 0;
    float top_before = -INFINITY;
    float top_after = -INFINITY;
    for (size_t i = 0; i < turn->action_count; i++) {
        favourite = scores[i] > top_before ? i : favourite;
        top_before = fmaxf(top_before, scores[i]);
        scores[i] -= wary * toll_of(field, turn->actions[i]);
        top_after = fmaxf(top_after, scores[i]);
    }
    scores[favourite] = fmaxf(scores[favourite], top_after - HEARING_LAG);
}
