/* Looks ahead in Legends, by playing the policy on in drawn battles. */
#ifndef BOT_CHAMPION_FORESIGHT_H
#define BOT_CHAMPION_FORESIGHT_H

#include "bot/champion/captain.h"

/* `root` has read the turn's view of a turn to plan; `helper` plays the drawn battles. */
rd_action foresight_choose(captain *root, captain *helper, const bot_turn *turn);

#endif
