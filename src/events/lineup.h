/* An ordered list of entrants, and what has happened to each so far. */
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

typedef struct {
    uint8_t meetings[MEET_MAX_ENTRANTS][MEET_MAX_ENTRANTS];
    int times_on[MEET_MAX_ENTRANTS][MEET_MAX_SIDES];
    int last_side[MEET_MAX_ENTRANTS]; /* NOBODY before the first game. */
    int games[MEET_MAX_ENTRANTS];
    int byes[MEET_MAX_ENTRANTS];
    int halves[MEET_MAX_ENTRANTS]; /* The score, in half points. */
} history;

void history_of(const meet *self, history *out);

/* What a bye scores, in half points: a win in a Swiss. Elsewhere it is only a rest. */
int meet_bye_halves(const meet *self);

/* How many of the others in the field the entrant has yet to meet. */
int history_unmet(const history *past, const lineup *among, int entrant);

/* Highest score first, and equals as they were. */
void lineup_sort_by_score(lineup *self, const history *past);

#endif
