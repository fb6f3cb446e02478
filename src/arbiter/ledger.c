#include "arbiter/ledger.h"

#include <string.h>

static int rank_count(const arbiter_ledger *ledger) {
    return rd_rules_describe(ledger->rules)->ranks;
}

static const rd_rank_info *about(const arbiter_ledger *ledger, int rank) {
    return rd_rules_rank(ledger->rules, (rd_rank)rank);
}

static rd_army_traits traits_of(const arbiter_ledger *ledger, int rank) {
    rd_army_traits traits;
    rd_army_rank_traits(ledger->rules, (rd_rank)rank, &traits);
    return traits;
}

static rd_army_play_info play_of(const arbiter_ledger *ledger) {
    rd_army_play_info play;
    rd_army_describe_play(ledger->rules, &play);
    return play;
}

arbiter_ledger ledger_open(const rd_rules *rules) {
    arbiter_ledger ledger = {
        .rules = rules, .arrived = RD_NONE, .replying = RD_NONE, .winner = RD_NONE};
    for (int rank = 0; rank < rank_count(&ledger); rank++) {
        ledger.left[0][rank] = ledger.left[1][rank] = about(&ledger, rank)->count;
    }
    return ledger;
}

/* The first ending stands. */
static void finish(arbiter_ledger *ledger, rd_seat winner, const char *reason) {
    if (!ledger->reason) {
        ledger->winner = winner;
        ledger->reason = reason;
    }
}

static void finish_if_any(arbiter_ledger *ledger, const bool loses[ARBITER_SIDES],
                          const char *reason, const char *reason_for_both) {
    if (loses[0] && loses[1]) {
        finish(ledger, RD_NONE, reason_for_both);
    } else if (loses[0] || loses[1]) {
        finish(ledger, loses[0] ? 1 : 0, reason);
    }
}

static bool is_guarded(const arbiter_ledger *ledger, const arbiter_report *fight) {
    if (!about(ledger, fight->defender)->objective) {
        return false;
    }
    const bool needs_weakest = play_of(ledger).weakest_takes_objective;
    const int strength = about(ledger, fight->rank)->strength;
    for (int rank = 0; rank < rank_count(ledger); rank++) {
        const int other = about(ledger, rank)->strength;
        const bool has_weaker = ledger->left[fight->side][rank] && other > 0 && other < strength;
        const bool has_guard = ledger->left[!fight->side][rank] && traits_of(ledger, rank).guards;
        if (has_guard || (needs_weakest && has_weaker)) {
            return true;
        }
    }
    return !traits_of(ledger, fight->rank).may_take_objective || (needs_weakest && strength == 0);
}

static int objectives_left(const arbiter_ledger *ledger, rd_seat side) {
    int count = 0;
    for (int rank = 0; rank < rank_count(ledger); rank++) {
        count += about(ledger, rank)->objective ? ledger->left[side][rank] : 0;
    }
    return count;
}

static void remove_piece(arbiter_ledger *ledger, rd_seat side, rd_rank rank,
                         arbiter_verdict *verdict) {
    if (ledger->left[side][rank] > 0) {
        ledger->left[side][rank]--;
    }
    /* To ask for an objective that is already shown would only name the fallen piece. */
    if (traits_of(ledger, rank).shows_objective && !ledger->shown[side] &&
        objectives_left(ledger, side) > 0) {
        ledger->shown[side] = verdict->shows[side] = true;
    }
}

static arbiter_verdict judge_fight(arbiter_ledger *ledger, const arbiter_report *fight) {
    const rd_seat enemy = !fight->side;
    if (is_guarded(ledger, fight)) {
        ledger->shown[enemy] |= objectives_left(ledger, enemy) == 1;
        return (arbiter_verdict){.outcome = RD_OUTCOME_REPELLED, .guarded = true};
    }
    arbiter_verdict verdict = {.outcome =
                                   rd_army_fight(ledger->rules, fight->rank, fight->defender)};
    bool loses[ARBITER_SIDES] = {false};
    if (outcome_removes_attacker(verdict.outcome)) {
        remove_piece(ledger, fight->side, fight->rank, &verdict);
        loses[fight->side] = about(ledger, fight->rank)->objective;
    }
    if (outcome_removes_defender(verdict.outcome)) {
        remove_piece(ledger, enemy, fight->defender, &verdict);
        loses[enemy] = about(ledger, fight->defender)->objective;
        if (fight->at_arrival) {
            ledger->arrived = RD_NONE;
        }
    }
    finish_if_any(ledger, loses, "objective-captured", "objective-captured");
    return verdict;
}

static void settle_arrival(arbiter_ledger *ledger) {
    if (ledger->arrived != RD_NONE && traits_of(ledger, ledger->arrived).runs) {
        finish(ledger, !ledger->replying, "objective-arrived");
    }
    ledger->arrived = RD_NONE;
    ledger->replying = RD_NONE;
}

/* Whether a reply is awaited never depends on the rank, so the wait betrays nothing. */
static void judge_arrival(arbiter_ledger *ledger, const arbiter_report *arrival) {
    ledger->arrived = arrival->rank;
    ledger->replying = !arrival->side;
    const bool waits = strcmp(play_of(ledger).arrival, "survive") == 0 ||
                       (ledger_asks_beside(ledger) && arrival->beside);
    if (!waits) {
        settle_arrival(ledger);
    }
}

static void judge_spent(arbiter_ledger *ledger) {
    bool spent[ARBITER_SIDES];
    for (int side = 0; side < ARBITER_SIDES; side++) {
        spent[side] = play_of(ledger).spent_loses;
        for (int rank = 0; rank < rank_count(ledger); rank++) {
            spent[side] &= !(ledger->left[side][rank] && about(ledger, rank)->mobile);
        }
    }
    finish_if_any(ledger, spent, "no-movable-piece", "both-immobile");
}

arbiter_verdict ledger_enter(arbiter_ledger *ledger, const arbiter_report *report) {
    arbiter_verdict verdict = {0};
    if (report->kind == REPORT_FIGHT) {
        verdict = judge_fight(ledger, report);
    }
    settle_arrival(ledger);
    if (report->kind == REPORT_ARRIVAL) {
        judge_arrival(ledger, report);
    }
    judge_spent(ledger);
    return verdict;
}

arbiter_doubt ledger_doubt(const arbiter_ledger *ledger, rd_seat side, rd_rank rank, bool moves) {
    if (moves && !about(ledger, rank)->mobile) {
        return DOUBT_CANNOT_MOVE;
    }
    return ledger->left[side][rank] ? DOUBT_NONE : DOUBT_NONE_LEFT;
}

bool ledger_has_runs(const arbiter_ledger *ledger) {
    for (int rank = 0; rank < rank_count(ledger); rank++) {
        if (traits_of(ledger, rank).runs) {
            return true;
        }
    }
    return false;
}

bool ledger_asks_beside(const arbiter_ledger *ledger) {
    return strcmp(play_of(ledger).arrival, "adjacent") == 0;
}

/* The loss of a runner that is an objective ends the game, wherever it stood. */
bool ledger_asks_at_arrival(const arbiter_ledger *ledger) {
    for (int rank = 0; ledger->replying != RD_NONE && rank < rank_count(ledger); rank++) {
        if (traits_of(ledger, rank).runs && !about(ledger, rank)->objective) {
            return true;
        }
    }
    return false;
}
