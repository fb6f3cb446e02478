/* What the JSON of `position` adds for Legends. */
#ifndef CLI_LEGENDS_JSON_H
#define CLI_LEGENDS_JSON_H

#include <jansson.h>

#include "redoubt/base.h"

/* The view is the referee's. */
void legends_extend_position(const rd_view *view, json_t *position);

#endif
