/* An event as its pages see it. All of it is public, but for who the caller is. */
#ifndef SERVER_EVENT_VIEW_H
#define SERVER_EVENT_VIEW_H

#include "server/events/club_event.h"

/* A list of Person of web/src/events/api.ts. */
json_t *event_people_to_json(const club_event *event, const club *owner);

/* How many games that board's players have had before it in its round. */
int board_replay_number(const meet *self, int index);

#endif
