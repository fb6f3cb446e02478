/* What a viewer receives of a game: see View, Choice and GameEvent in web/src/api/types.ts.
 *
 * Nothing here takes a game or a true event, so nothing here can leak one. */
#ifndef SERVER_VIEW_JSON_H
#define SERVER_VIEW_JSON_H

#include <jansson.h>

#include "redoubt/view.h"

json_t *state_to_json(const rd_state *state);

/* With `unaided` NULL it holds all that the view knows. Otherwise that is the same viewer's present
 * view, and nothing is told of a piece unless it lies open in both. */
json_t *view_to_json(const rd_view *view, const rd_view *unaided);

/* The viewer's own legal actions. */
json_t *view_choices_to_json(const rd_view *view);

/* The event must have come from rd_event_observe. */
json_t *observed_event_to_json(const rd_event *event);

#endif
