/* What happens in a game, as a stream outside it. */
#ifndef REDOUBT_EVENT_H
#define REDOUBT_EVENT_H

#include "redoubt/base.h"

RD_BEGIN_API

enum { RD_MAX_ROUTE = 40 }; /* Of a longer route, an event has the last so many squares. */

/* Strings are static. Unused fields, and ranks that the viewer may not know, are RD_NONE, NULL
 * or 0. In every game:
 *
 *   "ready"  seat has handed in its setup
 *   "skip"   seat's turn was skipped
 *   "out"    seat has left a game that goes on; detail is the reason
 *   "end"    seat is the winner, RD_NONE for a draw; detail is the reason
 *
 * In the army games, where seat is the one that acted:
 *
 *   "move"         piece went from -> to along route
 *   "fight"        piece attacked other, from -> to along route; detail is rd_outcome_name();
 *                  value is 1 if the attacker struck from where it stood
 *   "intercepted"  piece was shot down on reaching to
 *   "stuck"        piece was ordered from -> to and cannot move at all
 *   "flip"         the face-down piece on to was turned up; value is its side
 *   "side"         seat now plays the side in value
 *   "show"         the rank of piece, on to, became public
 *   "spot"         piece, on from, named other_rank for other, on to; detail is "right" or "wrong"
 *   "rescue"       the captured piece came back on to
 *   "deploy"       piece came from the reserve on to */
typedef struct {
    const char *kind;
    const char *detail;
    int ply; /* Plies played once this has happened. */
    int value;
    rd_seat seat;
    rd_square from, to;
    rd_piece piece, other;
    rd_rank rank, other_rank;
    uint8_t route_length;
    rd_square route[RD_MAX_ROUTE]; /* The squares between from and to, both left out. */
    uint64_t spare[1];
} rd_event;

/* A bit for each seat, and one for spectators. */
typedef uint8_t rd_audience;
enum { RD_AUDIENCE_SPECTATORS = 1 << RD_MAX_SEATS, RD_AUDIENCE_ALL = (2 << RD_MAX_SEATS) - 1 };

/* An event as the referee knows it. */
typedef struct {
    rd_event event;
    rd_audience audience; /* Who hears of it at all. */
    rd_audience rank_audience, other_rank_audience;
} rd_true_event;

/* Writes what the viewer may know of the event. False if that is nothing. Number events after
 * this filter, never before: a gap would tell. */
bool rd_event_observe(const rd_true_event *truth, rd_seat viewer, rd_event *out);

/* Called for each event, in order, during the call that causes it. The event lives until `hear`
 * returns. The game is half changed at that point, so `hear` must not use it. */
typedef struct {
    void (*hear)(void *context, const rd_true_event *event);
    void *context;
} rd_listener;

RD_END_API
#endif
