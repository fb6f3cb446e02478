/* A club's ratings in one game. They are worked out afresh from all its results in order, so a
 * corrected result corrects every rating that came of it. */
#ifndef EVENTS_LADDER_H
#define EVENTS_LADDER_H

#include "events/glicko.h"
#include "events/meet.h"

enum { LADDER_PROVISIONAL_DEVIATION = 110 }; /* Above it a rating is only a first guess. */

typedef struct {
    int64_t finished; /* Seconds since 1970. */
    meet_shape shape;
    int members[RD_MAX_SEATS];        /* By seat; NOBODY for a bot. */
    double bot_ratings[RD_MAX_SEATS]; /* For those seats. They never move. */
    meet_result result;
} ladder_game;

typedef struct {
    glicko skill;
    int wins, draws, losses;
    double last_change;
    int64_t last_played; /* 0 before the first game. */
} ladder_rung;

/* Each game is a rating period for its players, and so is each week between their games. Games
 * that ended together keep their order. Fills in a rung for each member, as of `now`. */
void ladder_rate(ladder_game *games, int game_count, int64_t now, ladder_rung *rungs,
                 int member_count);

#endif
