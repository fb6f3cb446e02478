#include "review/attack.h"

#include <string.h>

#include "core/error.h"
#include "redoubt/legends.h"

typedef enum { DUEL_WON, DUEL_LOST, DUEL_EVEN } duel;

static duel legends_duel(const rd_view *view, const attack *fight, rd_rank mine, rd_rank theirs) {
    const rd_legends_fighter attacker = {fight->attacker, mine, RD_NONE};
    const rd_legends_fighter defender = {fight->defender, theirs, RD_NONE};
    const rd_legends_outcome outcome = rd_legends_predict(view, &attacker, &defender);
    if (outcome == RD_LEGENDS_WIN || outcome == RD_LEGENDS_CONVERTED) {
        return DUEL_WON;
    }
    return outcome == RD_LEGENDS_LOSS ? DUEL_LOST : DUEL_EVEN;
}

static duel army_duel(const rd_rules *rules, rd_rank mine, rd_rank theirs) {
    const rd_outcome outcome = rd_army_fight(rules, mine, theirs);
    if (outcome == RD_OUTCOME_WIN) {
        return DUEL_WON;
    }
    return outcome == RD_OUTCOME_LOSS ? DUEL_LOST : DUEL_EVEN;
}

static void weigh_outcomes(const adviser *eyes, attack *fight) {
    const rd_rules_info *info = rd_rules_describe(eyes->rules);
    const bool legends = strcmp(info->engine, "legends") == 0;
    const double *attackers = adviser_odds_of(eyes, fight->attacker);
    const double *defenders = adviser_odds_of(eyes, fight->defender);
    for (int mine = 0; mine < info->ranks; mine++) {
        for (int theirs = 0; attackers[mine] > 0 && theirs < info->ranks; theirs++) {
            const double odds = attackers[mine] * defenders[theirs];
            if (odds <= 0) {
                continue;
            }
            const duel outcome =
                legends ? legends_duel(eyes->view, fight, (rd_rank)mine, (rd_rank)theirs)
                        : army_duel(eyes->rules, (rd_rank)mine, (rd_rank)theirs);
            const bool objective = rd_rules_rank(eyes->rules, (rd_rank)theirs)->objective;
            fight->wins += outcome == DUEL_WON ? odds : 0;
            fight->loses += outcome == DUEL_LOST ? odds : 0;
            fight->takes_objective += outcome == DUEL_WON && objective ? odds : 0;
        }
    }
}

static bool enters_square(const char *kind) {
    static const char *const KINDS[] = {"move", "charge", "slash", "diag", "quick"};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++) {
        if (strcmp(kind, KINDS[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool attack_of(const adviser *eyes, rd_action action, attack *out) {
    rd_action_info step;
    rd_action_describe(eyes->rules, action, &step);
    if (!enters_square(step.kind)) {
        return false;
    }
    *out = (attack){.attacker = rd_view_piece_at(eyes->view, step.from),
                    .defender = rd_view_piece_at(eyes->view, step.to),
                    .from = step.from,
                    .to = step.to};
    if (out->attacker == RD_NONE || out->defender == RD_NONE) {
        return false;
    }
    rd_piece_info attacker;
    rd_piece_info defender;
    rd_view_piece(eyes->view, out->attacker, &attacker);
    rd_view_piece(eyes->view, out->defender, &defender);
    if (attacker.seat == defender.seat) {
        return false;
    }
    out->attacker_rank = attacker.rank;
    out->defender_rank = defender.rank;
    weigh_outcomes(eyes, out);
    return true;
}
