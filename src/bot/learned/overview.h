/* Facts about the game as a whole, which the policy and the critic both start from. */
#ifndef BOT_LEARNED_OVERVIEW_H
#define BOT_LEARNED_OVERVIEW_H

#include "bot/learned/situation.h"

enum { CALM_GRADES = 8, LEAD_SIGNS = 3, MOST_OVERVIEW_FACTS = 12 };

typedef struct {
    char lead[SIGNED_GRADES];
    char fighters[COUNT_GRADES][COUNT_GRADES];
    char calm[CALM_GRADES][LEAD_SIGNS];
    char age[PLY_GRADES];
    char supremacy[FEW][FEW]; /* How many of ours no foe beats, and the same for theirs. */
    char unmoved_foes[COUNT_GRADES][FEW]; /* By our clearers. */
    char obstacles[FEW][FEW];             /* Theirs, by our clearers. */
    char intruder[STEP_GRADES][FEW];      /* By how open our objective lies. */
    char objective_fame[FEW][2];          /* By whether it can be attacked now. */
    char suspicion[ODDS_GRADES];
    char runner[STEP_GRADES];
    char seats_out[2][2]; /* A partner; a foe. */
} overview_facts;

/* These come first in a net's table. Returns the end of what it wrote. */
fact *overview_of(const situation *field, fact *next);

/* Our team's material less the foes', by expectation; 1 is all of it. */
float expected_lead(const primer *book, const insight *mind);

#endif
