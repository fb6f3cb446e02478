/* What has happened to each entrant so far. */
#ifndef EVENTS_HISTORY_H
#define EVENTS_HISTORY_H

#include "events/lineup.h"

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
