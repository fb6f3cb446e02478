/* An ordered list of entrants. */
#ifndef EVENTS_LINEUP_H
#define EVENTS_LINEUP_H

#include "events/meet.h"

typedef struct {
    int count;
    int entrants[MEET_MAX_ENTRANTS];
} lineup;

/* Both are in the order of the seeds. */
lineup lineup_of_all(const meet *self);
lineup lineup_of_present(const meet *self);

static inline void lineup_add(lineup *self, int entrant) {
    self->entrants[self->count++] = entrant;
}

/* The entrant's place, or NOBODY. */
int lineup_find(const lineup *self, int entrant);

/* Takes out the entrant at that place, and gives it. */
int lineup_take(lineup *self, int place);

/* Lowest key first, and equals as they were. The keys are by entrant. */
void lineup_sort(lineup *self, const double keys[MEET_MAX_ENTRANTS]);
void lineup_shuffle(lineup *self, rd_rng *rng);

#endif
