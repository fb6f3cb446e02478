/* Judges a game for the seat to move, with every rank known. A bot shows it only games that it has
 * made up itself; a trainer or a referee may show it a true one. */
#ifndef BOT_LEARNED_CRITIC_H
#define BOT_LEARNED_CRITIC_H

#include "bot/learned/contact.h"
#include "bot/learned/overview.h"

enum { TEAMS = 2, MOST_OF_A_RANK = 9, HUNT_STEPS = 4, MOST_CRITIC_FACTS = 4 * RD_MAX_PIECES };
enum { FINE_LEAD_GRADES = 41 };

/* In pairs, the seat's own team comes first. */
typedef struct {
    overview_facts overview;
    char among_people;
    char lead[FINE_LEAD_GRADES];
    char count[TEAMS][ROLES][MOST_OF_A_RANK];
    char supreme[TEAMS][COUNT_GRADES];                 /* Its pieces that no foe hunts. */
    char piece[TEAMS][ROLES][FAMES][FEW];              /* By how far it has come. */
    char hunted[TEAMS][ROLES][HUNT_STEPS][2];          /* By whether it is known. */
    char trapped[TEAMS][VALUE_TIERS][HUNT_STEPS][FEW]; /* By its exits. */
    char objective_walls[TEAMS][FEW][2];               /* Its gaps, by whether a foe can clear. */
    char objective_threat[TEAMS][STEP_GRADES][FAMES];
    char objective_guard[TEAMS][STEP_GRADES];      /* Its nearest friend's lag behind that foe. */
    char objective_run[TEAMS][STEP_GRADES][FEW];   /* Rows to go, by the foes that can cut in. */
    char objective_seen[ODDS_GRADES][STEP_GRADES]; /* The foes', by our odds and our distance. */
} critic_facts;

/* `field` is the survey of the seat to move. Returns how many. */
int critic_facts_of(const situation *field, const army_secret *truth, bool among_people,
                    fact facts[MOST_CRITIC_FACTS]);

#endif
