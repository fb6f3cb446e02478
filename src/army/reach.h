/* Where gaits lead on the board's graph. Depends on public facts alone. */
#ifndef ARMY_REACH_H
#define ARMY_REACH_H

#include "army/state.h"

/* Clockwise from north; the even points are along rows and columns. */
extern const struct compass_step { int dx, dy; } COMPASS[COMPASS_POINTS];

/* The squares on which a piece of that side can end, attacks included. `pub` may be NULL for an
 * empty board. */
byte_set reach_by(const army_rules *rules, const army_public *pub, gait_set gaits, rd_seat side,
                  rd_square from);

/* Every square that a gait could ever move to or attack from here. */
byte_set reach_at_most(const army_rules *rules, gait_set gaits, rd_square from);

/* The plainest of the gaits that leads from one square to the other; NULL if none does. */
const gait *reach_gait(const army_rules *rules, const army_public *pub, gait_set gaits,
                       rd_seat side, rd_square from, rd_square to);

/* Of the candidates, the ranks that could make this move in the same manner as the gait. */
rank_set reach_ranks_able(const army_rules *rules, const army_public *pub, rank_set candidates,
                          const gait *made_by, rd_seat side, rd_square from, rd_square to);

/* Fills in the event's route as the plainest of the gaits would take it. */
void reach_route(const army_rules *rules, const army_public *pub, gait_set gaits, rd_seat side,
                 rd_event *event);

/* The gaits that any of these ranks has. */
gait_set gaits_of_ranks(const army_rules *rules, rank_set ranks);

#endif
