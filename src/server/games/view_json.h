/* What a viewer receives of a game: see View, Choice and GameEvent in web/src/api/types.ts.
 *
 * Nothing here takes a game or a true event, so nothing here can leak one. */
#ifndef SERVER_VIEW_JSON_H
#define SERVER_VIEW_JSON_H

#include <jansson.h>

#include "redoubt/view.h"

json_t *state_to_json(const rd_state *state);

/* The pieces as they were last sent to one client. Start with all zeroes. */
typedef struct {
    rd_piece_info *pieces;
    int count;
} sent_pieces;

void sent_pieces_forget(sent_pieces *sent);

/* With `unaided` NULL it holds all that the view knows. Otherwise that is the same viewer's present
 * view, and nothing is told of a piece unless it lies open in both. */
json_t *view_to_json(const rd_view *view, const rd_view *unaided);

/* The same, but unless a piece has come or gone since `sent`, "changed" lists the pieces that
 * differ and takes the place of "pieces". `sent` is brought up to date, and may be NULL. */
json_t *view_changes_to_json(const rd_view *view, const rd_view *unaided, sent_pieces *sent);

/* The event must have come from rd_event_observe. Gives a value_flat_object. */
json_t *observed_event_to_json(const rd_event *event);

#endif
