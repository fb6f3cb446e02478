/* A seat's legal actions as JSON. */
#ifndef SERVER_GAMES_CHOICES_JSON_H
#define SERVER_GAMES_CHOICES_JSON_H

#include <jansson.h>

#include "redoubt/view.h"

/* The viewer's own. Only for the event loop's thread; the items are shared, and must not change. */
json_t *choices_to_json(const rd_view *view);

#endif
