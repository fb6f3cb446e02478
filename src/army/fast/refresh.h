/* Rebuilds the sets of whichever fast path is on, for code that writes to a game wholesale. */
#ifndef ARMY_FAST_REFRESH_H
#define ARMY_FAST_REFRESH_H

#include "army/state.h"

void fast_refresh(army_game *game);

/* The same, faster, where nothing but ranks has changed. */
void fast_refresh_ranks(army_game *game);

#endif
