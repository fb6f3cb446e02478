/* Arrivals, partners and withdrawals. */
#ifndef EVENTS_ROSTER_H
#define EVENTS_ROSTER_H

#include "events/meet.h"

/* What a newcomer to a team game may ask for, in place of an entrant's number. */
enum { ROSTER_ANY_PARTNER = -1, ROSTER_NEW_TEAM = -2 };

/* The person's `entrant` is a wish: one that has room, or one of the two above. */
rd_status roster_add(meet *self, meet_person wanted, int *out, rd_error *err);

/* The person who is that member, or NOBODY. */
int roster_find(const meet *self, int member);

/* It applies from the next round: a game under way stays as it is. */
void roster_withdraw(meet *self, int person);
rd_status roster_bring_back(meet *self, int person, rd_error *err);

/* Whether the person's entrant has yet to be paired, which the next two require. */
bool roster_is_unpaired(const meet *self, int person);

rd_status roster_remove(meet *self, int person, rd_error *err);

/* Moves `person` to the team of `partner`. If that is full, one of its people changes places. */
rd_status roster_make_partners(meet *self, int person, int partner, rd_error *err);

/* Seeds the entrants by the mean strength of their people, and equals by lot. */
void roster_seed(meet *self, const double strengths[MEET_MAX_PEOPLE], rd_rng *rng);

#endif
