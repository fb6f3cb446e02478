#include "bot/legends/levy.h"

static const float PER_CIRCLE_POINT = 0.7F;
static const float PER_COPY = 100; /* A real set has one of each, so a copy is a last resort. */

void levy_start(levy *army, const rd_rules *rules, rd_seat seat, const uint8_t *copies,
                const rd_setup *list) {
    *army = (levy){
        .rules = lg_rules(rules), .shape = rd_legends_army_shape(rules, seat), .copies = copies};
    for (int i = 0; i < list->count; i++) {
        levy_count(army, list->pieces[i].rank, 1);
    }
}

void levy_count(levy *army, rd_rank rank, int change) {
    army->of_rank[rank] += change;
    army->of_slot[army->rules->cards[rank].facts.slot] += change;
    army->ranged += rd_rank_set_has(&army->rules->ranged, rank) ? change : 0;
}

bool levy_can_fill(const levy *army, rd_rank rank, rd_rank leaver) {
    const rd_legends_shape *shape = army->shape;
    const int slot = army->rules->cards[rank].facts.slot;
    const int vacant = army->rules->cards[leaver].facts.slot;
    const bool fits = slot == vacant || (army->of_slot[vacant] >= shape->least[vacant] &&
                                         army->of_slot[slot] < shape->most[slot]);
    return fits && rd_rank_set_has(&shape->allowed, rank) &&
           !(army->copies && army->of_rank[rank] >= army->copies[rank]) &&
           !(shape->distinct && army->of_rank[rank] > 0) &&
           !(rd_rank_set_has(&army->rules->ranged, rank) && army->ranged >= shape->most_ranged);
}

float levy_appeal(const price_list *prices, rd_rank rank) {
    const legends_rules *rules = prices->rules;
    const float points = rules->circle < 0 ? 0 : prices_of_ground(rules, rank, rules->circle);
    return prices->of_card[rank] + PER_CIRCLE_POINT * points;
}

float levy_surfeit(const levy *army, rd_rank rank) {
    return PER_COPY * (float)army->of_rank[rank];
}
