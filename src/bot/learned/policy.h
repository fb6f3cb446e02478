/* Scores the legal actions of a seat, from what that seat knows. */
#ifndef BOT_LEARNED_POLICY_H
#define BOT_LEARNED_POLICY_H

#include "bot/learned/situation.h"
#include "bot/net/menu.h"

/* The menu gets one option for each action, in their order. */
void policy_score(const net *policy, const situation *field, const rd_action *actions, size_t count,
                  menu *choices);

#endif
