/* Boards for games where three or four play each for themselves. Seating groups with the fewest
 * repeats is NP-hard, so this is a local search: exchange two entrants while that helps, and shake
 * the best seating found to search again. */
#include <stdlib.h>

#include "events/pairing.h"

enum {
    SHAKES = 40,
    EXCHANGES_A_SHAKE = 3,
    /* Any first repeat outweighs all later ones at a board, and those any gaps in score. */
    COST_OF_FIRST_REPEAT = 1 << 24,
    COST_OF_EACH_REPEAT = 1 << 12,
};

typedef struct {
    const history *past;
    int sides;
    bool by_score;
} seating_terms;

static int64_t cost_of_pair(const seating_terms *terms, int first, int second) {
    const int64_t meetings = terms->past->meetings[first][second];
    const int gap = abs(terms->past->halves[first] - terms->past->halves[second]);
    return (meetings ? COST_OF_FIRST_REPEAT : 0) + (meetings * COST_OF_EACH_REPEAT) +
           (terms->by_score ? gap : 0);
}

/* What the entrant would cost at that place, with the others of that board. */
static int64_t cost_at(const seating_terms *terms, const lineup *seated, int place, int entrant) {
    const int first = place - (place % terms->sides);
    int64_t cost = 0;
    for (int other = first; other < first + terms->sides; other++) {
        cost += other == place ? 0 : cost_of_pair(terms, entrant, seated->entrants[other]);
    }
    return cost;
}

static int64_t total_cost(const seating_terms *terms, const lineup *seated) {
    int64_t cost = 0;
    for (int place = 0; place < seated->count; place++) {
        cost += cost_at(terms, seated, place, seated->entrants[place]);
    }
    return cost;
}

static void exchange(lineup *seated, int first, int second) {
    const int kept = seated->entrants[first];
    seated->entrants[first] = seated->entrants[second];
    seated->entrants[second] = kept;
}

static bool exchange_helps(const seating_terms *terms, const lineup *seated, int first,
                           int second) {
    const int one = seated->entrants[first];
    const int other = seated->entrants[second];
    return cost_at(terms, seated, first, other) + cost_at(terms, seated, second, one) <
           cost_at(terms, seated, first, one) + cost_at(terms, seated, second, other);
}

static void descend(const seating_terms *terms, lineup *seated) {
    for (bool helped = true; helped;) {
        helped = false;
        for (int first = 0; first < seated->count; first++) {
            const int next_board = first - (first % terms->sides) + terms->sides;
            for (int second = next_board; second < seated->count; second++) {
                if (exchange_helps(terms, seated, first, second)) {
                    exchange(seated, first, second);
                    helped = true;
                }
            }
        }
    }
}

void groups_seat(meet *self, const history *past, const lineup *ranked) {
    const seating_terms terms = {past, self->shape.sides, self->format == MEET_SWISS};
    rd_rng rng;
    rd_rng_seed(&rng, (uint64_t)self->rounds);
    lineup best = *ranked;
    descend(&terms, &best);
    int64_t least = total_cost(&terms, &best);
    for (int shake = 0; shake < SHAKES && least >= COST_OF_FIRST_REPEAT; shake++) {
        lineup tried = best;
        for (int i = 0; i < EXCHANGES_A_SHAKE; i++) {
            const int first = (int)rd_rng_below(&rng, (uint32_t)tried.count);
            exchange(&tried, first, (int)rd_rng_below(&rng, (uint32_t)tried.count));
        }
        descend(&terms, &tried);
        const int64_t cost = total_cost(&terms, &tried);
        if (cost <= least) {
            best = tried;
            least = cost;
        }
    }
    for (int first = 0; first < best.count; first += terms.sides) {
        pairing_seat_fairly(self, past, &best.entrants[first]);
    }
}

/* In a round robin, two who have yet to meet are kept from a bye, so that every round gets on. */
static void spare_two_strangers(const history *past, lineup *bye_order) {
    for (int first = bye_order->count - 1; first > 0; first--) {
        for (int second = first - 1; second >= 0; second--) {
            if (!past->meetings[bye_order->entrants[first]][bye_order->entrants[second]]) {
                lineup_add(bye_order, lineup_take(bye_order, first));
                lineup_add(bye_order, lineup_take(bye_order, second));
                return;
            }
        }
    }
}

void groups_pair(meet *self, const history *past) {
    lineup ranked = lineup_of_present(self);
    lineup_sort_by_score(&ranked, past);
    lineup bye_order = pairing_bye_order(past, &ranked);
    if (self->format == MEET_ROUND_ROBIN) {
        spare_two_strangers(past, &bye_order);
    }
    const int byes = ranked.count % self->shape.sides;
    for (int i = 0; i < byes; i++) {
        lineup_take(&ranked, lineup_find(&ranked, bye_order.entrants[i]));
    }
    groups_seat(self, past, &ranked);
    for (int i = 0; i < byes; i++) {
        pairing_give_bye(self, bye_order.entrants[i]);
    }
}
