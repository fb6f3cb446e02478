/* Swiss pairing from the top down: each gets the most fitting opponent that still lets everyone
 * else be paired with the fewest repeats possible, which a matching decides exactly. */
#include <limits.h>
#include <stdlib.h>

#include "events/matching.h"
#include "events/pairing.h"

enum {
    SIDE_LIMIT = 2,   /* How many more games one may have had on one side than on the other. */
    MOST_HORIZON = 4, /* Rounds looked ahead, so that a small field does not run into a corner. */
    MOST_PAIRINGS_TRIED = 60,
    FUTURES_TRIED = 6,
};

/* Entrants are known by their places in `ranked`. */
typedef struct {
    const history *past;
    lineup ranked;
    graph strangers;
    graph allowed; /* Any other pair counts as a repeat. */
    int horizon;
    int tries_left;
    bool taken[MEET_MAX_ENTRANTS];
    int mates[MEET_MAX_ENTRANTS];
    int bye;
} search;

static int entrant_at(const search *self, int place) {
    return self->ranked.entrants[place];
}

static int side_balance(const search *self, int place) {
    const int *times_on = self->past->times_on[entrant_at(self, place)];
    return times_on[0] - times_on[1];
}

static bool want_same_side(const search *self, int first, int second, int by) {
    const int one = side_balance(self, first);
    const int other = side_balance(self, second);
    return (one >= by && other >= by) || (one <= -by && other <= -by);
}

static int repeats_needed(const search *self) {
    int unpaired = 0;
    for (int place = 0; place < self->ranked.count; place++) {
        unpaired += !self->taken[place];
    }
    int mates[MEET_MAX_ENTRANTS];
    return (unpaired / 2) - matching_find(&self->allowed, self->taken, mates);
}

/* Who could still meet after this round, in a random order. A last vertex stands for the bye. */
static void future_graph(const search *self, rd_rng *rng, graph *out) {
    const int count = self->ranked.count;
    lineup places = {0};
    for (int place = 0; place < count; place++) {
        lineup_add(&places, place);
    }
    lineup_shuffle(&places, rng);
    out->size = count + (count % 2);
    for (int i = 0; i < count; i++) {
        const int place = places.entrants[i];
        for (int j = 0; j < count; j++) {
            const int other = places.entrants[j];
            out->linked[i][j] = self->strangers.linked[place][other] && self->mates[place] != other;
        }
        if (count % 2) {
            const bool had_bye = place == self->bye || self->past->byes[entrant_at(self, place)];
            graph_set(out, i, count, !had_bye);
            out->linked[count][count] = false;
        }
    }
}

static bool holds_rounds(graph *future, int rounds) {
    for (; rounds > 0; rounds--) {
        int mates[MEET_MAX_ENTRANTS];
        if (2 * matching_find(future, NULL, mates) < future->size) {
            return false;
        }
        for (int vertex = 0; vertex < future->size; vertex++) {
            future->linked[vertex][mates[vertex]] = false;
        }
    }
    return true;
}

static bool leaves_room(const search *self) {
    rd_rng rng;
    rd_rng_seed(&rng, 0);
    for (int attempt = 0; attempt < FUTURES_TRIED; attempt++) {
        graph future;
        future_graph(self, &rng, &future);
        if (holds_rounds(&future, self->horizon)) {
            return true;
        }
    }
    return false;
}

/* The unpaired places below `first`, the best opponent first: a stranger, then the nearest score,
 * then one who is due the other side, then the one halfway down those with the same score. */
static lineup opponents_of(const search *self, int first) {
    const int entrant = entrant_at(self, first);
    const int *halves = self->past->halves;
    lineup opponents = {0};
    int equals = 0;
    for (int place = first + 1; place < self->ranked.count; place++) {
        if (!self->taken[place]) {
            lineup_add(&opponents, place);
            equals += halves[entrant_at(self, place)] == halves[entrant];
        }
    }
    const int ideal = equals > 0 ? (equals - 1) / 2 : 0;
    double keys[MEET_MAX_ENTRANTS] = {0};
    for (int i = 0; i < opponents.count; i++) {
        const int place = opponents.entrants[i];
        const int other = entrant_at(self, place);
        double key = self->past->meetings[entrant][other];
        key = (key * (2 * MEET_MAX_ROUNDS + 1)) + (halves[entrant] - halves[other]);
        key = (key * 2) + want_same_side(self, first, place, 1);
        keys[place] = (key * MEET_MAX_ENTRANTS) + abs(i - ideal);
    }
    lineup_sort(&opponents, keys);
    return opponents;
}

static bool pair_rest(search *self, int repeats) {
    int first = 0;
    while (first < self->ranked.count && self->taken[first]) {
        first++;
    }
    if (first == self->ranked.count) {
        self->tries_left--;
        return leaves_room(self);
    }
    const lineup opponents = opponents_of(self, first);
    bool found = false;
    self->taken[first] = true;
    for (int i = 0; !found && i < opponents.count && self->tries_left > 0; i++) {
        const int second = opponents.entrants[i];
        const int left = repeats - !self->allowed.linked[first][second];
        self->taken[second] = true;
        self->mates[first] = second;
        self->mates[second] = first;
        found = left >= 0 && repeats_needed(self) <= left && pair_rest(self, left);
        self->taken[second] = false;
    }
    self->taken[first] = false;
    return found;
}

/* The places of those with the fewest byes, in the order they are due one. NOBODY if none is. */
static lineup bye_candidates(const search *self) {
    lineup places = {0};
    if (self->ranked.count % 2 == 0) {
        lineup_add(&places, NOBODY);
        return places;
    }
    const lineup order = pairing_bye_order(self->past, &self->ranked);
    const int fewest = self->past->byes[order.entrants[0]];
    for (int i = 0; i < order.count && self->past->byes[order.entrants[i]] == fewest; i++) {
        lineup_add(&places, lineup_find(&self->ranked, order.entrants[i]));
    }
    return places;
}

static void give_bye_to(search *self, int bye) {
    self->bye = bye;
    for (int place = 0; place < self->ranked.count; place++) {
        self->taken[place] = place == bye;
        self->mates[place] = NOBODY;
    }
}

static int fewest_repeats(search *self, const lineup *byes) {
    int fewest = INT_MAX;
    for (int i = 0; i < byes->count && fewest > 0; i++) {
        give_bye_to(self, byes->entrants[i]);
        const int repeats = repeats_needed(self);
        fewest = repeats < fewest ? repeats : fewest;
    }
    return fewest;
}

static bool pair_all(search *self, const lineup *byes, int repeats) {
    self->tries_left = MOST_PAIRINGS_TRIED;
    for (int i = 0; i < byes->count && self->tries_left > 0; i++) {
        give_bye_to(self, byes->entrants[i]);
        if (repeats_needed(self) <= repeats && pair_rest(self, repeats)) {
            return true;
        }
    }
    return false;
}

static bool pair_within_side_limit(search *self, const lineup *byes) {
    for (int first = 0; first < self->ranked.count; first++) {
        for (int second = 0; second < first; second++) {
            if (want_same_side(self, first, second, SIDE_LIMIT)) {
                graph_set(&self->allowed, first, second, false);
            }
        }
    }
    const bool found = pair_all(self, byes, 0);
    self->allowed = self->strangers;
    return found;
}

void swiss_pair(meet *self, const history *past, int later_rounds) {
    search best = {.past = past, .ranked = lineup_of_present(self)};
    lineup_sort_by_score(&best.ranked, past);
    graph_of_strangers(&best.strangers, &best.ranked, past);
    best.allowed = best.strangers;
    const lineup byes = bye_candidates(&best);
    const int repeats = fewest_repeats(&best, &byes);

    /* With a horizon of 0 the first pairing is taken, so this ends. */
    best.horizon = later_rounds < MOST_HORIZON ? later_rounds : MOST_HORIZON;
    while (!pair_within_side_limit(&best, &byes) && !pair_all(&best, &byes, repeats)) {
        best.horizon--;
    }

    for (int place = 0; place < best.ranked.count; place++) {
        if (best.mates[place] > place) {
            const int pair[MEET_MAX_SIDES] = {entrant_at(&best, place),
                                              entrant_at(&best, best.mates[place])};
            pairing_seat_fairly(self, past, pair);
        }
    }
    if (best.bye != NOBODY) {
        pairing_give_bye(self, entrant_at(&best, best.bye));
    }
}
