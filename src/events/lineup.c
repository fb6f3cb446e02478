#include "events/lineup.h"

#include <string.h>

static lineup lineup_by_seed(const meet *self, bool only_present) {
    bool included[MEET_MAX_ENTRANTS] = {0};
    for (int i = 0; i < MEET_MAX_PEOPLE; i++) {
        const person_state state = self->people[i].state;
        if (state == PERSON_PRESENT || (state == PERSON_WITHDRAWN && !only_present)) {
            included[self->people[i].entrant] = true;
        }
    }
    lineup out = {0};
    double seeds[MEET_MAX_ENTRANTS];
    for (int entrant = 0; entrant < MEET_MAX_ENTRANTS; entrant++) {
        seeds[entrant] = self->seeds[entrant];
        if (included[entrant]) {
            lineup_add(&out, entrant);
        }
    }
    lineup_sort(&out, seeds);
    return out;
}

lineup lineup_of_all(const meet *self) {
    return lineup_by_seed(self, false);
}

lineup lineup_of_present(const meet *self) {
    return lineup_by_seed(self, true);
}

int lineup_find(const lineup *self, int entrant) {
    for (int place = 0; place < self->count; place++) {
        if (self->entrants[place] == entrant) {
            return place;
        }
    }
    return NOBODY;
}

int lineup_take(lineup *self, int place) {
    const int taken = self->entrants[place];
    self->count--;
    memmove(&self->entrants[place], &self->entrants[place + 1],
            (size_t)(self->count - place) * sizeof taken);
    return taken;
}

void lineup_sort(lineup *self, const double keys[MEET_MAX_ENTRANTS]) {
    for (int i = 1; i < self->count; i++) {
        const int moved = self->entrants[i];
        int place = i;
        for (; place > 0 && keys[self->entrants[place - 1]] > keys[moved]; place--) {
            self->entrants[place] = self->entrants[place - 1];
        }
        self->entrants[place] = moved;
    }
}

void lineup_shuffle(lineup *self, rd_rng *rng) {
    for (int left = self->count; left > 1; left--) {
        lineup_add(self, lineup_take(self, (int)rd_rng_below(rng, (uint32_t)left)));
    }
}
