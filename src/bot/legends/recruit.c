/* Builds an army: any legal one first, and then each piece gives way to a better if it can. */
#include "bot/legends/prices.h"

static const float APPEAL_WHIM = 2.2F; /* Enough that nearly every card is fielded at times. */
static const float PER_CIRCLE_POINT = 0.7F;
static const float PER_COPY = 100; /* A real set has one of each, so a copy is a last resort. */

typedef struct {
    const legends_rules *rules;
    const rd_legends_shape *shape;
    const uint8_t *copies;
    float appeal[RD_MAX_RANKS];
    int of_rank[RD_MAX_RANKS];
    int of_slot[RD_LEGENDS_SLOTS];
    int ranged;
} levy;

static void count_card(levy *army, rd_rank rank, int change) {
    army->of_rank[rank] += change;
    army->of_slot[army->rules->cards[rank].facts.slot] += change;
    army->ranged += rd_rank_set_has(&army->rules->ranged, rank) ? change : 0;
}

/* Whether the card can fill the place that one of `vacant` slot has left. */
static bool can_fill(const levy *army, rd_rank rank, int vacant) {
    const rd_legends_shape *shape = army->shape;
    const int slot = army->rules->cards[rank].facts.slot;
    const bool fits = slot == vacant || (army->of_slot[vacant] >= shape->least[vacant] &&
                                         army->of_slot[slot] < shape->most[slot]);
    return fits && rd_rank_set_has(&shape->allowed, rank) &&
           !(army->copies && army->of_rank[rank] >= army->copies[rank]) &&
           !(shape->distinct && army->of_rank[rank] > 0) &&
           !(rd_rank_set_has(&army->rules->ranged, rank) && army->ranged >= shape->most_ranged);
}

static float appeal_of(const levy *army, rd_rank rank) {
    return army->appeal[rank] - PER_COPY * (float)army->of_rank[rank];
}

static rd_rank best_instead_of(levy *army, rd_rank present) {
    const int vacant = army->rules->cards[present].facts.slot;
    rd_rank best = present;
    count_card(army, present, -1);
    for (int each = 0; each < army->rules->head.info.ranks; each++) {
        const rd_rank rank = (rd_rank)each;
        if (can_fill(army, rank, vacant) && appeal_of(army, rank) > appeal_of(army, best)) {
            best = rank;
        }
    }
    count_card(army, best, 1);
    return best;
}

static void rate_cards(levy *army, rd_rng *rng) {
    const legends_rules *rules = army->rules;
    price_list prices;
    prices_init(&prices, rules);
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        const float points =
            rules->circle < 0 ? 0 : prices_of_ground(rules, (rd_rank)rank, rules->circle);
        army->appeal[rank] = prices.of_card[rank] + PER_CIRCLE_POINT * points +
                             APPEAL_WHIM * (float)rd_rng_unit(rng);
    }
}

bool rd_legends_army_recruit(const rd_rules *rules, rd_seat seat, const uint8_t *copies,
                             rd_rng *rng, rd_setup *list) {
    const int given = list->count;
    if (!rd_legends_army_fill(rules, seat, copies, rng, list)) {
        return false;
    }
    levy army = {.rules = lg_rules(rules), .shape = rd_legends_army_shape(rules, seat)};
    army.copies = copies;
    rate_cards(&army, rng);
    for (int i = 0; i < list->count; i++) {
        count_card(&army, list->pieces[i].rank, 1);
    }
    for (int i = given; i < list->count; i++) {
        list->pieces[i].rank = best_instead_of(&army, list->pieces[i].rank);
    }
    return true;
}
