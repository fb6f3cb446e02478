#include "bot/army/worth.h"

#include <math.h>
#include <string.h>

static const float TOP_VALUE = 28;           /* Of a rank that beats every other. */
static const float LOST_KINDS_SHARE = 0.35F; /* How far values flatten as kinds die out. */
static const float KILLER_SHARE = 0.4F; /* Of its victim's value, for a weak piece that kills. */
static const float CLEARER_VALUE = 6;   /* Shared among an army's clearers. */
static const float GUARD_CLEARER_VALUE = 45;
static const float RANGER_VALUE = 0.7F;
static const float OBSTACLE_VALUE = 3;
static const float GUARD_VALUE = 14;
static const float LAST_MOVER_VALUE = 50; /* An army that cannot move has lost. */

static const float LEAST_THRIFT = 0.4F; /* With a lead, even trades bring the win nearer. */
static const float LOSING_LEAD = 0.55F; /* Below this a draw is welcome. */
static const float LOSING_IMPATIENCE = 0.4F;
static const float PATIENT_PLIES = 90;
static const float PATIENT_SHARE = 0.6F; /* Of a quiet limit. */
static const float WEARY_PLIES = 2500;   /* A long game makes us impatient too. */
static const float MOST_IMPATIENCE = 1.6F;
static const float CALM_PACE = 1.3F, URGENT_PACE = 12;
static const float CALM_CAUTION = 1.8F, URGENT_CAUTION = 0.8F;
static const float CALM_HUNCH = 20, URGENT_HUNCH = 40;
static const float MOST_DOOR_PRIZE = 40;
static const float DOOR_SHARE = 0.45F; /* Of a suspect's worth, for a piece that shields it. */

static float blend(float from, float to, float share) {
    return from + (to - from) * share;
}

static float at_most(float value, float limit) {
    return value < limit ? value : limit;
}

static float count_of(const float *army, rank_bits ranks) {
    float count = 0;
    FOR_EACH_RANK(rank, ranks) {
        count += army[rank];
    }
    return count;
}

/* From 0 if one rank always falls to the other, to 1 if it always beats it. */
static float mastery(const doctrine *lore, int rank, int other) {
    const rd_outcome attacking = lore->fight[rank][other];
    const rd_outcome defending = lore->fight[other][rank];
    const int points = (attacking == RD_OUTCOME_WIN) + !outcome_removes_attacker(attacking) +
                       (defending == RD_OUTCOME_LOSS) + !outcome_removes_defender(defending);
    const bool always_both = attacking == RD_OUTCOME_BOTH && defending == RD_OUTCOME_BOTH;
    return always_both && rank == other ? 1.0F / 2 : (float)points / 4;
}

/* Each enemy rank that it beats, and that is still about, multiplies a rank's value. */
static float rank_by_mastery(const doctrine *lore, int rank, const float *opposed) {
    float beaten = 0;
    float kinds = 0;
    FOR_EACH_RANK(other, lore->fighters) {
        kinds += at_most(opposed[other], 1);
        beaten += at_most(opposed[other], 1) * mastery(lore, rank, other);
    }
    const float all_kinds = (float)__builtin_popcount(lore->fighters);
    return powf(TOP_VALUE, beaten / blend(kinds, all_kinds, LOST_KINDS_SHARE));
}

/* The mean value of the best victims that `count` pieces of a rank could remove, one each. */
static float best_victims(const doctrine *lore, int rank, float count, const float *opposed,
                          const float *plain) {
    rank_bits victims = 0;
    FOR_EACH_RANK(other, lore->fighters) {
        victims |= outcome_removes_defender(lore->fight[rank][other]) ? rank_bits_of(other) : 0;
    }
    float total = 0;
    for (float left = count; victims && left > 0;) {
        int best = rank_bits_first(victims);
        FOR_EACH_RANK(other, victims) {
            best = plain[other] > plain[best] ? (int)other : best;
        }
        const float taken = at_most(opposed[best], left);
        total += taken * plain[best];
        left -= taken;
        victims &= ~rank_bits_of(best);
    }
    return total / count;
}

static float clearing_value(const doctrine *lore, const float *own, const float *opposed) {
    const float clearers = fmaxf(count_of(own, lore->clearers), 1);
    const float guards = at_most(count_of(opposed, lore->guards), 1);
    const float obstacles = at_most(count_of(opposed, lore->obstacles), 1);
    return fmaxf(guards * GUARD_CLEARER_VALUE, obstacles * CLEARER_VALUE) / clearers;
}

void worth_of_ranks(const doctrine *lore, const float *own, const float *opposed, float *values) {
    float plain[RD_ARMY_MAX_RANKS] = {0};
    FOR_EACH_RANK(rank, lore->fighters) {
        plain[rank] = rank_by_mastery(lore, rank, opposed);
    }
    const float clearing = clearing_value(lore, own, opposed);
    FOR_EACH_RANK(rank, lore->fighters) {
        const float victims = best_victims(lore, rank, fmaxf(own[rank], 1), opposed, plain);
        values[rank] = fmaxf(plain[rank], KILLER_SHARE * victims);
        values[rank] += lore->clearers & rank_bits_of(rank) ? clearing : 0;
        values[rank] += lore->rangers & rank_bits_of(rank) ? RANGER_VALUE : 0;
    }
    FOR_EACH_RANK(rank, lore->obstacles) {
        values[rank] = lore->traits[rank].guards ? GUARD_VALUE : OBSTACLE_VALUE;
    }
    FOR_EACH_RANK(rank, lore->objectives) {
        values[rank] = WORTH_OF_GAME;
    }
}

/* Gives the strength of the side's mobile pieces. */
static float appraise_side(worth *prices, const survey *field, int side) {
    const doctrine *lore = field->lore;
    const float *own = field->alive[side];
    float opposed[RD_ARMY_MAX_RANKS] = {0};
    for (int other = 0; other < lore->info->seats; other++) {
        if (field->hostile[other] != field->hostile[side]) {
            FOR_EACH_RANK(rank, lore->all) {
                opposed[rank] += field->alive[other][rank];
            }
        }
    }
    float *values = prices->values[side];
    worth_of_ranks(lore, own, opposed, values);
    prices->exposed[side] = 1 - at_most(count_of(own, lore->guards), 1);

    const float movers = fmaxf(count_of(own, lore->mobile), 1);
    float strength = 0;
    FOR_EACH_RANK(rank, lore->fighters) {
        strength += own[rank] * values[rank];
        values[rank] += LAST_MOVER_VALUE / (movers * movers);
    }
    return strength;
}

static float impatience_at(const rd_state *state) {
    float patience = PATIENT_PLIES;
    if (state->quiet_limit > 0) {
        patience = at_most(patience, PATIENT_SHARE * (float)state->quiet_limit);
    }
    float weary = WEARY_PLIES;
    if (state->ply_limit > 0) {
        weary = at_most(weary, (float)state->ply_limit);
    }
    return at_most((float)state->quiet / patience + (float)state->ply / weary, MOST_IMPATIENCE);
}

static void set_mood(worth *prices, const survey *field) {
    float impatience = impatience_at(field->state);
    if (prices->lead < LOSING_LEAD && !field->lore->stalling_loses) {
        impatience *= LOSING_IMPATIENCE;
    }
    prices->impatience = impatience;
    prices->thrift = fmaxf(at_most(1 / sqrtf(prices->lead), 1), LEAST_THRIFT);
    prices->pace = blend(CALM_PACE, URGENT_PACE, impatience * impatience);
    prices->caution = blend(CALM_CAUTION, URGENT_CAUTION, impatience);
    prices->hunch = blend(CALM_HUNCH, URGENT_HUNCH, impatience);
}

static bool is_shut_in(const survey *field, const troop *piece) {
    const neighbourhood *around = &field->lore->around[piece->square];
    for (int i = 0; i < around->count; i++) {
        const troop *beside = field->at[around->squares[i]];
        if (!beside || beside->side != piece->side) {
            return false;
        }
    }
    return true;
}

/* A piece that stands still beside a likely objective is in the way. */
static void price_doors(worth *prices, const survey *field) {
    for (int i = 0; i < field->enemy_count; i++) {
        const troop *suspect = field->enemies[i];
        const float odds = troop_odds(suspect, field->lore->objectives & ~field->lore->mobile);
        if (odds <= 0 || !is_shut_in(field, suspect)) {
            continue;
        }
        const float prize = at_most(worth_of_suspect(prices, odds), MOST_DOOR_PRIZE);
        const neighbourhood *around = &field->lore->around[suspect->square];
        for (int n = 0; n < around->count; n++) {
            const troop *door = field->at[around->squares[n]];
            if (!door->moved && !door->locked) {
                prices->bounty[door->square] += DOOR_SHARE * prize;
            }
        }
    }
}

void worth_appraise(worth *prices, const survey *field) {
    memset(prices, 0, sizeof *prices);
    float ours = 1;
    float theirs = 1;
    for (int side = 0; side < field->lore->info->seats; side++) {
        const float strength = appraise_side(prices, field, side);
        *(field->hostile[side] ? &theirs : &ours) += strength;
    }
    prices->lead = ours / theirs;
    set_mood(prices, field);

    price_doors(prices, field);
}

float worth_of_suspect(const worth *prices, float odds) {
    return odds * blend(prices->hunch, WORTH_OF_GAME, odds * odds * odds);
}

float worth_of_troop(const worth *prices, const doctrine *lore, const troop *piece) {
    float value = 0;
    FOR_EACH_RANK(rank, piece->ranks & ~lore->objectives) {
        value += piece->odds[rank] * prices->values[piece->side][rank];
    }
    return value;
}
