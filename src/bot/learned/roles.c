#include "bot/learned/roles.h"

static int victories_of(const doctrine *lore, int rank) {
    int victories = 0;
    FOR_EACH_RANK(other, lore->fighters) {
        victories += lore->fight[rank][other] == RD_OUTCOME_WIN;
        victories += lore->fight[other][rank] == RD_OUTCOME_LOSS;
    }
    return victories;
}

static int strongest_of(const doctrine *lore, rank_bits ranks) {
    int strongest = rank_bits_first(ranks);
    FOR_EACH_RANK(rank, ranks) {
        if (victories_of(lore, (int)rank) > victories_of(lore, strongest)) {
            strongest = (int)rank;
        }
    }
    return strongest;
}

static bool is_destroyer(const doctrine *lore, int rank) {
    int mutual = 0;
    FOR_EACH_RANK(other, lore->fighters) {
        mutual += lore->fight[rank][other] == RD_OUTCOME_BOTH;
    }
    return mutual > 1 && 2 * mutual > __builtin_popcount(lore->fighters);
}

static bool is_assassin(const doctrine *lore, int rank) {
    bool beats_stronger = false;
    bool falls_to_weaker = false;
    FOR_EACH_RANK(other, lore->fighters) {
        const int lead = victories_of(lore, rank) - victories_of(lore, (int)other);
        const int all = 2 * __builtin_popcount(lore->fighters);
        beats_stronger |= lore->fight[rank][other] == RD_OUTCOME_WIN && 2 * lead < -all &&
                          lore->counts[rank] <= 2;
        falls_to_weaker |= lore->fight[rank][other] == RD_OUTCOME_LOSS && 2 * lead > all;
    }
    return beats_stronger || falls_to_weaker;
}

/* ROLES for a plain soldier. */
static role special_role(const doctrine *lore, int rank) {
    const rank_bits bit = rank_bits_of(rank);
    if (!(lore->fighters & bit)) {
        return lore->objectives & bit ? ROLE_OBJECTIVE : ROLE_OBSTACLE;
    }
    if (is_destroyer(lore, rank)) {
        return ROLE_DESTROYER;
    }
    if (lore->clearers & bit) {
        return ROLE_CLEARER;
    }
    if (lore->rangers & bit) {
        return ROLE_RANGER;
    }
    return is_assassin(lore, rank) ? ROLE_ASSASSIN : ROLES;
}

/* Soldiers beyond the last role take the special ones that nobody has, and then share the last. */
static uint8_t next_free_role(const bool *taken) {
    for (int free_role = ROLE_STRONGEST; free_role < ROLES; free_role++) {
        if (!taken[free_role]) {
            return (uint8_t)free_role;
        }
    }
    for (int free_role = ROLE_DESTROYER; free_role > ROLE_OBJECTIVE; free_role--) {
        if (!taken[free_role]) {
            return (uint8_t)free_role;
        }
    }
    return ROLES - 1;
}

void roles_assign(const doctrine *lore, uint8_t role_of[RD_ARMY_MAX_RANKS]) {
    bool taken[ROLES] = {0};
    rank_bits others = 0;
    FOR_EACH_RANK(rank, lore->all) {
        const role special = special_role(lore, (int)rank);
        if (special == ROLES || taken[special]) {
            others |= rank_bits_of((int)rank);
        } else {
            role_of[rank] = (uint8_t)special;
            taken[special] = true;
        }
    }
    while (others) {
        const int rank = strongest_of(lore, others);
        role_of[rank] = next_free_role(taken);
        taken[role_of[rank]] = true;
        others &= ~rank_bits_of(rank);
    }
}
