/* The tables at which an event's boards are played. An event learns only who won. */
#ifndef SERVER_EVENT_TABLES_H
#define SERVER_EVENT_TABLES_H

#include "server/events/clubhouse.h"

/* Reads a request's "game", "settings" and "clock" into the visit's new event, and gives it an id.
 */
rd_status event_tables_define(club_visit *visit, fault *why);

/* Gives the board a new table, which is stored with the visit's other changes. */
rd_status event_tables_open(club_visit *visit, meet_board *board, fault *why);

/* The same for each of the last `count` boards, but for byes and games on real sets. */
rd_status event_tables_open_last(club_visit *visit, int count, fault *why);

/* Takes in the result of each table whose game has ended. */
rd_status event_tables_collect(club_visit *visit, fault *why);

/* Once the event is stored: starts its new tables, gives the live ones their players' present names
 * and links, and ends those that it has left behind. `before` is its stored form until now. */
void event_tables_tend(const club_visit *visit, const json_t *before);

#endif
