#include "bot/army/fights.h"

#include <math.h>
#include <stdlib.h>

static const float LESSON_VALUE = 0.6F;  /* Of learning any rank. */
static const float LESSON_SHARE = 0.22F; /* Of the value of the piece that we learn about. */
static const float SECRECY_SHARE = 0.15F;
static const float LOCKED_SHARE = 0.05F; /* What is left of a piece that can never move again. */
static const float PROBE_PROGRESS = 0.7F;
static const float SLEEPER_DREAD = 0.035F; /* Keeps good pieces off those that have never moved. */
static const float SHOT_COST = 1;          /* A piece that fires must come back from the reserve. */
static const float LAST_RESORT = 1.35F;    /* The impatience at which any fight beats a draw. */
static const float BLIND_BOLDNESS = 0.5F;  /* The odds that a piece we hide is attacked. */
static const float BLUNDER_SHARE = 0.6F;   /* How much we count on such an attack going wrong. */
static const float REVENGE_SHARE = 0.85F;
static const float SLEEPER_BOLDNESS = 0.7F; /* Of an enemy that has yet to move. */

static float lesson(const troop *enemy, float value) {
    return enemy->mystery * (LESSON_VALUE + LESSON_SHARE * value);
}

/* The sums over every pair of ranks that the two pieces could be. */
typedef struct {
    prospect odds;
    float taken, lost, learned, scouted;
    float prize; /* The odds that it takes an objective. */
} tally;

static void tally_pair(const survey *field, const worth *prices, const troop *target, int attacker,
                       int defender, float odds, tally *sum) {
    const doctrine *lore = field->lore;
    const rd_outcome outcome = lore->fight[attacker][defender];
    const float value = prices->values[target->side][defender];
    if (lore->objectives & rank_bits_of(defender)) {
        if (outcome_removes_defender(outcome) && lore->traits[attacker].may_take_objective) {
            sum->prize += odds * prices->exposed[target->side];
        }
        return;
    }
    if (outcome_removes_defender(outcome)) {
        sum->odds.kills += odds;
        sum->odds.wins += outcome == RD_OUTCOME_WIN ? odds : 0;
        sum->taken += odds * value;
    } else if (outcome == RD_OUTCOME_SCOUTED) {
        sum->scouted += odds * lesson(target, value);
    } else {
        sum->learned += odds * lesson(target, value);
    }
    if (outcome_removes_attacker(outcome)) {
        sum->odds.dies += odds;
        sum->lost += odds * prices->values[field->side][attacker] *
                     (outcome == RD_OUTCOME_BOTH ? prices->thrift : 1);
    }
}

static tally tally_attack(const survey *field, const worth *prices, const troop *ours,
                          const troop *target) {
    tally sum = {0};
    FOR_EACH_RANK(attacker, ours->ranks & field->lore->mobile) {
        const float share = ours->odds[attacker] / ours->mobility;
        FOR_EACH_RANK(defender, target->ranks) {
            tally_pair(field, prices, target, attacker, defender, share * target->odds[defender],
                       &sum);
        }
    }
    if (ours->stalls > 0) {
        sum.prize = 0; /* It has been turned away once, for a reason that we cannot see. */
    }
    return sum;
}

/* What winning costs our piece: its secret, or all its moves if the square locks it. */
static float price_of_winning(const survey *field, const worth *prices, const troop *ours,
                              const troop *target) {
    const doctrine *lore = field->lore;
    const float value = worth_of_troop(prices, lore, ours);
    if (target->locked) {
        return value * (1 - LOCKED_SHARE);
    }
    if (troop_is_known(ours) && lore->traits[rank_bits_first(ours->ranks)].fires) {
        return SHOT_COST;
    }
    return ours->shown || !lore->fights_name_ranks ? 0 : SECRECY_SHARE * value;
}

prospect fight_attack(const survey *field, const worth *prices, const troop *ours,
                      const troop *target) {
    const tally sum = tally_attack(field, prices, ours, target);
    prospect result = sum.odds;

    /* Where no rank is named, only a loss that was in doubt teaches anything. */
    const float clarity = field->lore->fights_name_ranks ? 1 : 1 - result.dies + result.kills / 2;
    const float stake = worth_of_troop(prices, field->lore, ours);
    const float dread =
        target->moved ? 0 : SLEEPER_DREAD * stake * fmaxf(1 - prices->impatience, 0);
    const float caution = 1 + (prices->caution - 1 + dread) * target->mystery;
    const float taken = target->locked ? LOCKED_SHARE * sum.taken : sum.taken;
    float progress = result.kills + PROBE_PROGRESS * result.dies * target->mystery * clarity;
    if (prices->impatience > LAST_RESORT && (prices->lead > 1 || field->lore->stalling_loses)) {
        progress = fmaxf(progress, PROBE_PROGRESS * result.dies);
    }
    result.gain = taken + worth_of_suspect(prices, sum.prize) - caution * sum.lost +
                  clarity * sum.learned + sum.scouted + prices->pace * progress +
                  result.kills * prices->bounty[target->square] -
                  result.wins * price_of_winning(field, prices, ours, target);

    const float flak = fight_flak(field, ours, target->square);
    if (flak > 0) {
        result.gain += flak * (-stake - result.gain);
    }
    return result;
}

/* What one enemy rank gains by attacking one of ours. */
static float blow(const survey *field, const worth *prices, const troop *enemy, int attacker,
                  int defender, bool avenged) {
    const doctrine *lore = field->lore;
    const rd_outcome outcome = lore->fight[attacker][defender];
    const float ours = prices->values[field->side][defender];
    const float theirs = prices->values[enemy->side][attacker];
    if (lore->objectives & rank_bits_of(defender)) {
        return outcome_removes_defender(outcome) ? ours * prices->exposed[field->side] : 0;
    }
    if (lore->objectives & rank_bits_of(attacker)) {
        return 0; /* Nobody risks the game like that. */
    }
    switch (outcome) {
    case RD_OUTCOME_WIN:
        if (avenged && !lore->traits[attacker].fires) {
            return ours - REVENGE_SHARE * theirs;
        }
        return ours - lesson(enemy, theirs) / 2;
    case RD_OUTCOME_BOTH:
        return prices->thrift * ours - theirs;
    case RD_OUTCOME_LOSS:
        return -theirs;
    default:
        return 0;
    }
}

float fight_defend(const survey *field, const worth *prices, const troop *ours, const troop *enemy,
                   rank_bits able, rank_bits avenged) {
    float harm = 0;
    float blunders = 0;
    FOR_EACH_RANK(attacker, enemy->ranks & able) {
        const bool taken_back = avenged & rank_bits_of(attacker);
        float net = 0;
        FOR_EACH_RANK(defender, ours->ranks) {
            net +=
                ours->odds[defender] * blow(field, prices, enemy, attacker, defender, taken_back);
        }
        *(net > 0 ? &harm : &blunders) += enemy->odds[attacker] * net;
    }
    if (!ours->shown) {
        harm = BLIND_BOLDNESS * fmaxf(harm + BLUNDER_SHARE * blunders, 0);
    }
    return enemy->moved ? harm : SLEEPER_BOLDNESS * harm;
}

rank_bits fight_victims(const doctrine *lore, const troop *ours, bool must_live) {
    rank_bits victims = lore->all;
    FOR_EACH_RANK(attacker, ours->ranks & lore->mobile) {
        FOR_EACH_RANK(defender, lore->all) {
            const rd_outcome outcome = lore->fight[attacker][defender];
            if (must_live ? outcome != RD_OUTCOME_WIN : !outcome_removes_defender(outcome)) {
                victims &= ~rank_bits_of(defender);
            }
        }
    }
    return victims;
}

float fight_flak(const survey *field, const troop *ours, rd_square square) {
    const doctrine *lore = field->lore;
    if (!lore->interceptors || !lore->traits[rank_bits_first(ours->ranks)].intercepted) {
        return 0;
    }
    const rd_square_info *goal = lore->squares[square];
    float unharmed = 1;
    for (int i = 0; i < field->enemy_count; i++) {
        const rd_square_info *post = lore->squares[field->enemies[i]->square];
        if (abs(post->x - goal->x) <= 1 && abs(post->y - goal->y) <= 1) {
            unharmed *= 1 - troop_odds(field->enemies[i], lore->interceptors);
        }
    }
    return 1 - unharmed;
}
