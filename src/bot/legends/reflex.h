/* Quick answers, for both sides, to the prompts in the middle of a turn. */
#ifndef BOT_LEGENDS_REFLEX_H
#define BOT_LEGENDS_REFLEX_H

#include "bot/legends/outlook.h"

/* Plays the action, and then answers prompts until somebody is to make a move or the battle is
 * over. Returns how many actions it tried. */
int reflex_play_out(const outlook *sight, battle *world, rd_action action);

/* Whether the prompt is one for reflex_answer. Trying each answer of such a prompt in a drawn
 * world would act on cards that the player cannot see. */
bool reflex_suits(const battle *world, rd_action last_option);
rd_action reflex_answer(const outlook *sight, const battle *world, const rd_action *options,
                        size_t count);

#endif
