/* Games for the ladder outside any tournament. */
#ifndef SERVER_CHALLENGES_H
#define SERVER_CHALLENGES_H

#include "server/events/clubhouse.h"

/* The unfinished ones that the visit's member has a part in, as a list of Challenge. */
rd_status challenges_of_member(const club_visit *visit, json_t **out, fault *why);

#endif
