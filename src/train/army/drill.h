/* Endgames to practise on. Self-play reaches too few of them to teach finishing. */
#ifndef TRAIN_ARMY_DRILL_H
#define TRAIN_ARMY_DRILL_H

#include "bot/learned/primer.h"

/* Starts the game from what might be left of these setups. False if that is no game in play. */
bool drill_place(const primer *book, const rd_setup *setups, rd_rng *rng, rd_game *game);

#endif
