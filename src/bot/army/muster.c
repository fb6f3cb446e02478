/* Pieces are placed one at a time, the most particular first, each on a square drawn by how well it
 * suits. A setup that walls in too much of its army is thrown away. */
#include "bot/army/muster.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "bot/army/worth.h"

enum { ATTEMPTS = 24, OFFICER_COUNT = 4, OFFICER_SPACING = 3, DOORS_PER_BLOCKED_DOOR = 3 };

static const double SEALING_ODDS = 0.7;
static const double DECOY_ODDS = 0.6;
static const float WALLED_SHARE = 0.06F; /* Of the army's value, at most. */

/* How much a piece likes the front row, against the back row's 1. */
static const float OBJECTIVE_FRONT = 0.00002F, OBSTACLE_FRONT = 0.5F, CLEARER_FRONT = 0.15F;
static const float OFFICER_FRONT = 30, RANGER_FRONT = 5, SOLDIER_FRONT = 3, KILLER_FRONT = 3;

static const float WALL_PULL = 4000;    /* Of a square beside the objective or the decoy. */
static const float ESCORT_PULL = 12;    /* Of a square beside a piece that needs the company. */
static const float EXPOSED_PUSH = 0.2F; /* Of the very front, for a piece easily lost there. */
static const float CROWDED_PUSH = 0.15F;
static const float WASTED_PUSH = 0.0005F; /* Of a square that a mobile piece could never leave. */
static const float DOORWAY_PUSH = 0.1F;   /* Of a way out of the home, for an obstacle. */

typedef struct {
    const doctrine *lore;
    rd_seat seat;
    rd_rng *rng;
    float values[RD_ARMY_MAX_RANKS];
    bool sparse;        /* The army leaves most of its home empty. */
    rank_bits officers; /* The strongest few. */
    rank_bits killers;  /* Weak pieces that can remove an officer. */

    rd_rank at[RD_MAX_SQUARES];
    bool walls[RD_MAX_SQUARES]; /* Where obstacles are wanted. */
} muster;

static bool is_among(int rank, rank_bits ranks) {
    return rank != RD_NONE && (ranks & rank_bits_of(rank));
}

static int wins_of(const doctrine *lore, int rank) {
    int wins = 0;
    FOR_EACH_RANK(other, lore->fighters) {
        wins += lore->fight[other][rank] == RD_OUTCOME_LOSS;
    }
    return wins;
}

static void find_roles(muster *army) {
    const doctrine *lore = army->lore;
    float counts[RD_ARMY_MAX_RANKS];
    FOR_EACH_RANK(rank, lore->all) {
        counts[rank] = (float)lore->counts[rank];
    }
    worth_of_ranks(lore, counts, counts, army->values);
    int fighters = 0;
    FOR_EACH_RANK(rank, lore->fighters) {
        fighters += lore->counts[rank];
    }
    FOR_EACH_RANK(rank, lore->fighters) {
        int as_strong = 0;
        FOR_EACH_RANK(other, lore->fighters) {
            as_strong += wins_of(lore, other) >= wins_of(lore, rank) ? lore->counts[other] : 0;
        }
        if (as_strong <= OFFICER_COUNT && 2 * as_strong <= fighters) {
            army->officers |= rank_bits_of(rank);
        }
    }
    FOR_EACH_RANK(rank, lore->fighters & ~army->officers) {
        FOR_EACH_RANK(officer, army->officers) {
            if (outcome_removes_defender(lore->fight[rank][officer]) &&
                lore->counts[rank] <= OFFICER_COUNT) {
                army->killers |= rank_bits_of(rank);
            }
        }
    }
}

static int count_beside(const muster *army, rd_square square, rank_bits ranks) {
    const neighbourhood *around = &army->lore->around[square];
    int count = 0;
    for (int i = 0; i < around->count; i++) {
        count += is_among(army->at[around->squares[i]], ranks);
    }
    return count;
}

static bool is_doorway(const muster *army, rd_square square) {
    const doctrine *lore = army->lore;
    const rd_square ahead = doctrine_ahead(lore, army->seat, square);
    return doctrine_forwardness(lore, army->seat, square) >= 1 && ahead != RD_NONE &&
           lore->steps[square][ahead] == 1;
}

static float liking_for_front(const muster *army, int rank) {
    const doctrine *lore = army->lore;
    const struct {
        rank_bits ranks;
        float liking;
    } roles[] = {
        {lore->objectives, OBJECTIVE_FRONT}, {lore->obstacles, OBSTACLE_FRONT},
        {army->officers, OFFICER_FRONT},     {army->killers, KILLER_FRONT},
        {lore->clearers, CLEARER_FRONT},     {lore->rangers, RANGER_FRONT},
    };
    for (size_t i = 0; i < sizeof roles / sizeof roles[0]; i++) {
        if (is_among(rank, roles[i].ranks)) {
            return roles[i].liking;
        }
    }
    return SOLDIER_FRONT;
}

static float officer_fit(const muster *army, rd_square square) {
    float fit = is_doorway(army, square) ? 2 * EXPOSED_PUSH : 1;
    for (int other = 0; other < army->lore->info->squares; other++) {
        if (is_among(army->at[other], army->officers) &&
            army->lore->steps[square][other] < OFFICER_SPACING) {
            fit *= CROWDED_PUSH;
        }
    }
    return fit;
}

static float fit_of(const muster *army, int rank, rd_square square) {
    const doctrine *lore = army->lore;
    float fit = powf(liking_for_front(army, rank), doctrine_forwardness(lore, army->seat, square));
    if (is_among(rank, lore->obstacles)) {
        fit *= army->walls[square] ? WALL_PULL : 1;
        return is_doorway(army, square) ? fit * DOORWAY_PUSH : fit;
    }
    if (is_among(rank, lore->objectives)) {
        return fit;
    }
    const int walls = count_beside(army, square, lore->all & ~lore->mobile);
    if (lore->squares[square]->locks || walls == lore->around[square].count) {
        return fit * WASTED_PUSH;
    }
    if (is_among(rank, army->officers)) {
        return fit * officer_fit(army, square);
    }
    if (is_among(rank, army->killers)) {
        fit *= is_doorway(army, square) ? EXPOSED_PUSH * EXPOSED_PUSH : 1;
        return count_beside(army, square, army->officers) > 0 ? fit * ESCORT_PULL : fit;
    }
    /* An objective with no wall round it gets a bodyguard. */
    const bool escorts = army->sparse || !is_among(rank, lore->clearers | lore->rangers);
    const float pull = army->sparse ? WALL_PULL : ESCORT_PULL;
    return escorts && count_beside(army, square, lore->objectives) > 0 ? fit * pull : fit;
}

/* RD_NONE if no square is left for it. */
static rd_square draw_square(const muster *army, int rank) {
    const doctrine *lore = army->lore;
    rd_square chosen = RD_NONE;
    double total = 0;
    for (int square = 0; square < lore->info->squares; square++) {
        if (army->at[square] == RD_NONE && rd_setup_allows(lore->rules, army->seat, square, rank)) {
            const double fit = fit_of(army, rank, square);
            total += fit;
            chosen = rd_rng_unit(army->rng) * total <= fit ? square : chosen;
        }
    }
    return chosen;
}

static void want_wall_round(muster *army, rd_square square) {
    const neighbourhood *around = &army->lore->around[square];
    for (int i = 0; i < around->count; i++) {
        army->walls[around->squares[i]] = true;
    }
}

static bool has_open_wall(const muster *army, int obstacle) {
    for (int square = 0; square < army->lore->info->squares; square++) {
        if (army->walls[square] && army->at[square] == RD_NONE &&
            rd_setup_allows(army->lore->rules, army->seat, square, obstacle)) {
            return true;
        }
    }
    return false;
}

/* Once the objective has its wall, spare obstacles may wall in a square that only looks like it. */
static void consider_decoy(muster *army, int obstacle) {
    if (has_open_wall(army, obstacle) || !army->lore->objectives ||
        rd_rng_unit(army->rng) >= DECOY_ODDS) {
        return;
    }
    const rd_square decoy = draw_square(army, rank_bits_first(army->lore->objectives));
    if (decoy != RD_NONE) {
        want_wall_round(army, decoy);
    }
}

static int choices_for(const muster *army, int rank) {
    int count = 0;
    for (int square = 0; square < army->lore->info->squares; square++) {
        count += rd_setup_allows(army->lore->rules, army->seat, square, rank);
    }
    return count;
}

typedef struct {
    rd_rank rank;
    int tier;    /* Objectives, then obstacles, then the rest. */
    int choices; /* The squares that it may start on. */
    float value;
} recruit;

static int by_precedence(const void *first, const void *second) {
    const recruit *one = first;
    const recruit *other = second;
    if (one->tier != other->tier) {
        return one->tier - other->tier;
    }
    if (one->choices != other->choices) {
        return one->choices - other->choices;
    }
    const int by_value = (one->value < other->value) - (one->value > other->value);
    return by_value ? by_value : one->rank - other->rank;
}

/* The pieces that start on the board, in the order to place them. The rest are the reserve. */
static int enrol(const muster *army, recruit *roll) {
    const doctrine *lore = army->lore;
    int count = 0;
    FOR_EACH_RANK(rank, lore->all) {
        const int tier = is_among(rank, lore->objectives) ? 0 : 1 + is_among(rank, lore->mobile);
        const recruit entry = {rank, tier, choices_for(army, rank), army->values[rank]};
        for (int i = 0; i < lore->counts[rank] && count < RD_MAX_PIECES; i++) {
            roll[count++] = entry;
        }
    }
    while (count > lore->info->setup_pieces) {
        const recruit *one = &roll[rd_rng_below(army->rng, count)];
        const recruit *other = &roll[rd_rng_below(army->rng, count)];
        const recruit *weaker = one->value < other->value ? one : other;
        if (weaker->tier > 0) {
            roll[weaker - roll] = roll[count - 1];
            count--;
        }
    }
    qsort(roll, count, sizeof *roll, by_precedence);
    return count;
}

static bool place_all(muster *army, rd_setup *out) {
    const doctrine *lore = army->lore;
    for (int square = 0; square < lore->info->squares; square++) {
        army->at[square] = RD_NONE;
        army->walls[square] = false;
    }
    recruit roll[RD_MAX_PIECES];
    out->count = enrol(army, roll);
    for (int i = 0; i < out->count; i++) {
        const int rank = roll[i].rank;
        const bool has_spares = i + 1 < out->count && roll[i + 1].tier == roll[i].tier;
        if (is_among(rank, lore->obstacles) && has_spares) {
            consider_decoy(army, rank);
        }
        const rd_square square = draw_square(army, rank);
        if (square == RD_NONE) {
            return false;
        }
        army->at[square] = rank;
        out->pieces[i].square = square;
        out->pieces[i].rank = rank;
        if (is_among(rank, lore->objectives) && rd_rng_unit(army->rng) < SEALING_ODDS) {
            want_wall_round(army, square);
        }
    }
    return true;
}

/* Whether nearly all the army's strength can get out of its home, by more than one way. */
static bool can_march(const muster *army) {
    const doctrine *lore = army->lore;
    bool closed[RD_MAX_SQUARES] = {0};
    rd_square outside = RD_NONE;
    for (int square = 0; square < lore->info->squares; square++) {
        const rd_square_info *info = lore->squares[square];
        closed[square] = is_among(army->at[square], ~lore->mobile) || info->locks;
        if (!info->solid && !info->locks &&
            lore->depth[army->seat][square] > lore->home_front[army->seat] &&
            (outside == RD_NONE || lore->around[square].count > lore->around[outside].count)) {
            outside = square;
        }
    }
    if (outside == RD_NONE) {
        return true;
    }
    uint8_t steps[RD_MAX_SQUARES];
    doctrine_walk(lore, outside, closed, steps);
    float total = 0;
    float walled = 0;
    int blocked_doors = 0;
    int doors = 0;
    for (int square = 0; square < lore->info->squares; square++) {
        const bool door = lore->squares[square]->home == army->seat && is_doorway(army, square);
        doors += door;
        blocked_doors += door && closed[square];
        if (is_among(army->at[square], lore->fighters)) {
            total += army->values[army->at[square]];
            walled += steps[square] == FAR_AWAY ? army->values[army->at[square]] : 0;
        }
    }
    return walled <= WALLED_SHARE * total && DOORS_PER_BLOCKED_DOOR * blocked_doors <= doors;
}

/* Whether no line is open to an objective, in a game where some pieces strike from afar. */
static bool is_screened(const muster *army) {
    const doctrine *lore = army->lore;
    for (int square = 0; square < lore->info->squares && lore->rangers; square++) {
        if (is_among(army->at[square], lore->objectives) &&
            count_beside(army, square, lore->all) < lore->around[square].count) {
            return false;
        }
    }
    return true;
}

bool muster_approves(const doctrine *lore, rd_seat seat, const rd_setup *setup) {
    muster army = {.lore = lore, .seat = seat};
    find_roles(&army);
    memset(army.at, RD_NONE, sizeof army.at);
    for (int i = 0; i < setup->count; i++) {
        army.at[setup->pieces[i].square] = setup->pieces[i].rank;
    }
    return can_march(&army) && is_screened(&army);
}

void muster_army(const doctrine *lore, rd_seat seat, rd_rng *rng, rd_setup *out) {
    muster army = {.lore = lore, .seat = seat, .rng = rng};
    find_roles(&army);
    army.sparse = 2 * lore->info->setup_pieces <= choices_for(&army, rank_bits_first(lore->all));
    rd_setup_random(lore->rules, seat, rng, out);
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        rd_setup setup = {0};
        if (place_all(&army, &setup) && rd_setup_check(lore->rules, seat, &setup, NULL) == RD_OK) {
            *out = setup;
            if (can_march(&army) && is_screened(&army)) {
                return;
            }
        }
    }
}
