/* Every invariant of an army game, in one place. */
#ifndef ARMY_SOUNDNESS_H
#define ARMY_SOUNDNESS_H

#include "army/state.h"

bool army_is_sound(const rd_game *head, rd_error *err);

/* Whether the ranks give every fight the outcome that was seen, and agree with every clue. */
bool fits_history(const army_game *game);

#endif
