/* Builds an army: any legal one first, and then each piece gives way to a better if it can. */
#include "bot/legends/levy.h"

static const float APPEAL_WHIM = 2.2F; /* Enough that nearly every card is fielded at times. */

static rd_rank best_instead_of(levy *army, const float *appeal, rd_rank present) {
    rd_rank best = present;
    levy_count(army, present, -1);
    for (int each = 0; each < army->rules->head.info.ranks; each++) {
        const rd_rank rank = (rd_rank)each;
        if (levy_can_fill(army, rank, present) &&
            appeal[rank] - levy_surfeit(army, rank) > appeal[best] - levy_surfeit(army, best)) {
            best = rank;
        }
    }
    levy_count(army, best, 1);
    return best;
}

static void rate_cards(const legends_rules *rules, rd_rng *rng, float appeal[RD_MAX_RANKS]) {
    price_list prices;
    prices_init(&prices, rules);
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        appeal[rank] = levy_appeal(&prices, (rd_rank)rank) + APPEAL_WHIM * (float)rd_rng_unit(rng);
    }
}

bool rd_legends_army_recruit(const rd_rules *rules, rd_seat seat, const uint8_t *copies,
                             rd_rng *rng, rd_setup *list) {
    const int given = list->count;
    if (!rd_legends_army_fill(rules, seat, copies, rng, list)) {
        return false;
    }
    levy army;
    float appeal[RD_MAX_RANKS] = {0};
    levy_start(&army, rules, seat, copies, list);
    rate_cards(army.rules, rng, appeal);
    for (int i = given; i < list->count; i++) {
        list->pieces[i].rank = best_instead_of(&army, appeal, list->pieces[i].rank);
    }
    return true;
}
