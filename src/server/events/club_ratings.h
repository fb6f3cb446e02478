/* A club's ladder in one game, from every rated result that it has stored. */
#ifndef SERVER_CLUB_RATINGS_H
#define SERVER_CLUB_RATINGS_H

#include "events/ladder.h"
#include "server/events/clubhouse.h"

/* A rung for each member. The caller frees *out. */
rd_status club_ratings(const club_visit *visit, const char *game, ladder_rung **out, fault *why);

/* The bots' ratings in that event's game, as bot_ratings_for gives them. */
const json_t *club_bot_ratings(const club_visit *visit, const club_event *event);

#endif
