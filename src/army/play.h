/* Carries out one action. */
#ifndef ARMY_PLAY_H
#define ARMY_PLAY_H

#include "army/state.h"

rd_status army_play(rd_game *head, rd_action action, const rd_listener *listener, rd_error *err);

#endif
