#include "bot/learned/primer.h"

#include <math.h>
#include <string.h>

#include "bot/army/worth.h"

/* The least value in each tier but the first, where the best rank is worth 1. */
static const float TIER_FLOORS[VALUE_TIERS - 1] = {0.15F, 0.3F, 0.6F};

bool primer_suits(const rd_rules *head) {
    const army_rules *rules = army_rules_of(head);
    for (rd_seat seat = 0; seat < head->info.seats; seat++) {
        const int friends =
            rules->start == START_FACE_DOWN ? 0 : __builtin_popcount(rules->friends[seat]);
        if ((head->info.seats - friends) * rules->army_size > MOST_FOES) {
            return false;
        }
    }
    return (rules->mobile & ~rules->objectives) != 0;
}

static void value_ranks(primer *book) {
    float *values = book->value;
    const doctrine *lore = &book->lore;
    float counts[RD_ARMY_MAX_RANKS] = {0};
    FOR_EACH_RANK(rank, lore->all) {
        counts[rank] = (float)lore->counts[rank];
    }
    worth_of_ranks(lore, counts, counts, values);
    float total = 0;
    float best = 0;
    FOR_EACH_RANK(rank, lore->all) {
        values[rank] = ranks_have(lore->objectives, (int)rank) ? 0 : values[rank];
        total += counts[rank] * values[rank];
        best = fmaxf(best, values[rank]);
    }
    const float team_size = (float)__builtin_popcount(book->rules->friends[0]);
    FOR_EACH_RANK(rank, lore->all) {
        book->share[rank] = values[rank] / (total * team_size);
        values[rank] = ranks_have(lore->objectives, (int)rank) ? 1 : values[rank] / best;
        for (int tier = 1; tier < VALUE_TIERS; tier++) {
            book->tier[rank] += values[rank] >= TIER_FLOORS[tier - 1];
        }
    }
}

static void foresee_fights(primer *book, int foe) {
    const float *values = book->value;
    const doctrine *lore = &book->lore;

    /* The odds of taking an objective are a fact of their own. */
    const float prize = ranks_have(lore->objectives, foe) ? 0 : values[foe];
    prospect *odds = &book->against[foe];
    for (int own_role = 0; own_role < ROLES; own_role++) {
        const rd_rank own = book->rank_in[own_role];
        if (own == RD_NONE) {
            continue;
        }
        const rd_outcome attacking = lore->fight[own][foe];
        odds->win[own_role] = attacking == RD_OUTCOME_WIN;
        odds->lose[own_role] = attacking == RD_OUTCOME_LOSS;
        odds->gain[own_role] = (outcome_removes_defender(attacking) ? prize : 0) -
                               (outcome_removes_attacker(attacking) ? values[own] : 0);
        odds->risk[own_role] =
            lore->traits[foe].attacks && outcome_removes_defender(lore->fight[foe][own]);
    }
}

static void rank_fighters(primer *book) {
    const doctrine *lore = &book->lore;
    FOR_EACH_RANK(rank, lore->fighters) {
        FOR_EACH_RANK(prey, lore->all) {
            if (lore->traits[rank].attacks && lore->fight[rank][prey] == RD_OUTCOME_WIN) {
                book->hunters[prey] |= rank_bit((int)rank);
                book->might[rank]++;
            }
        }
    }
    int most_behind = -1;
    FOR_EACH_RANK(rank, lore->fighters) {
        const int behind = __builtin_popcount(book->hunters[rank]) * book->might[rank];
        if (behind > most_behind) {
            most_behind = behind;
            book->middle_rank = (rd_rank)rank;
        }
    }
}

void primer_init(primer *book, const rd_rules *rules) {
    book->rules = army_rules_of(rules);
    book->kernels = kernels_for(rules->cpu);
    book->rank_count = rules->info.ranks;
    doctrine_init(&book->lore, rules);
    atlas_draw(&book->map, &book->lore);
    roles_assign(&book->lore, book->role_of);
    memset(book->rank_in, RD_NONE, sizeof book->rank_in);
    for (int rank = book->rank_count - 1; rank >= 0; rank--) {
        book->rank_in[book->role_of[rank]] = (rd_rank)rank;
    }
    value_ranks(book);
    rank_fighters(book);
    for (int rank = 0; rank < book->rank_count; rank++) {
        foresee_fights(book, rank);
    }
}
