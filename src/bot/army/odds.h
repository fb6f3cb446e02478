/* How likely each hidden piece is to be each rank. */
#ifndef BOT_ARMY_ODDS_H
#define BOT_ARMY_ODDS_H

#include "bot/army/survey.h"

/* Fills in the odds of a survey just taken, and what follows from them. */
void odds_estimate(survey *field);

/* Loses track of what was learned of a piece that has moved, as a careless player does. */
void odds_forget(const survey *field, troop *piece);

#endif
