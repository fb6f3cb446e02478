/* The facts by which the policy scores a move: those of the game, of the piece, and of the move. */
#ifndef BOT_LEARNED_POLICY_FACTS_H
#define BOT_LEARNED_POLICY_FACTS_H

#include "bot/learned/contact.h"
#include "bot/learned/overview.h"

/* What a piece may walk toward or away from. */
typedef enum {
    MARK_SURE_PREY,
    MARK_LIKELY_PREY,
    MARK_RICH_PREY,
    MARK_UNKNOWN_MOVER,
    MARK_UNMOVED,
    MARK_OBSTACLE,
    MARK_SUSPECT,
    MARK_KEY,
    MARK_SURE_THREAT,
    MARK_LIKELY_THREAT,
    MARK_EQUAL,
    MARK_CHAMPION,
    MARK_INTRUDER,
    MARK_HOME,
    MARK_GOAL,
    MARK_PROTECTOR,
    MARKS,
} mark;

typedef enum { STEP_AWAY, STEP_LEVEL, STEP_CLOSER, STEP_INTO_CONTACT, STEP_EFFECTS } step_effect;

enum { RACE_GRADES = 9, OFFSET_GRADES = 4 };

typedef struct {
    overview_facts overview;

    char identity[ROLES][FAMES];
    char station[ROLES][ATLAS_ROWS / 2];
    char hunters[VALUE_TIERS][COUNT_GRADES][2]; /* By whether it is known. */
    char run[FEW][2];                           /* Its moves in a row, by whether a foe's are. */
    char peril_now[ODDS_GRADES][FOE_SORTS][2];  /* By whether it is known. */
    char avenged_now[VALUE_TIERS][AVENGERS][2]; /* By whether it would be a trade. */
    char opening_now[SIGNED_GRADES];
    char cornered_now[FEW];
    char defence[RACE_GRADES][FEW]; /* Its lag behind the intruder, by its odds against that. */
    char offence[RACE_GRADES];      /* Its way to the suspects, less the intruder's to our home. */
    char sentry[2];                 /* Beside our objective; masking it from a foe's line. */
    char ground_now[GROUND_KINDS];

    char toward[MARKS][STEP_GRADES][STEP_EFFECTS];
    char destination[ATLAS_ROWS][ATLAS_COLUMNS];
    char heading[HEADINGS][FEW][2]; /* By length, and by whether that tells what the piece is. */
    char ground[GROUND_KINDS][2];   /* By whether it attacks. */
    char retread[FEW][2]; /* Times on its trail, by whether it has just come from there. */
    char peril[ODDS_GRADES][FOE_SORTS][2];
    char avenged[ODDS_GRADES][AVENGERS][2];
    char beset[FEW][2]; /* By whether the worst attacker is far off. */
    char opening[SIGNED_GRADES][FOE_SORTS];
    char fork[FEW];
    char sight_of_suspect[ODDS_GRADES];
    char cornered[FEW][FEW];                       /* By how far the threat is. */
    char chase[OFFSET_GRADES][OFFSET_GRADES][FEW]; /* By the prey's exits. */
    char flight[OFFSET_GRADES][OFFSET_GRADES][2];  /* By whose run is the longer. */
    char shields_objective;
    char escorts[VALUE_TIERS][2]; /* The dearest friend beside it, by whether a foe is near. */

    char fight[ODDS_GRADES][ODDS_GRADES];
    char gain[SIGNED_GRADES][2];
    char takes_objective[ODDS_GRADES];
    char meets_obstacle[ODDS_GRADES][FOE_SORTS];
    char target[ROLES];
    char target_is[FEW]; /* A besieger, an intruder, a key, a threat to another friend. */

    char flip[ROLES + 1][2]; /* Beside a piece of that role or none, by whether it is a friend. */
    char flip_by_shelter[FEW];
    char deploy;
    char spot[ODDS_GRADES];
    char rescue[ROLES];

    char escorts_now[VALUE_TIERS][2];
    char first_move[COUNT_GRADES];     /* By how many of ours are still at their posts. */
    char run_for_it[STEP_GRADES][FEW]; /* Rows to go, by the foes that could cut it off. */
    char cuts_off[2][2][FEW][FEW];     /* Now and then, by other friends that can, and rows. */
} policy_facts;

/* A piece, sized up once for all its moves. */
typedef struct {
    trooper own;
    foe_set marks[MARKS];
    uint8_t steps[MARKS]; /* To the nearest of each. */
    uint16_t in_reach;    /* The marks that it could walk to. */
    bool is_known;
    int prey, prey_exits, threat; /* The nearest, if they are close; otherwise RD_NONE. */
} actor;

/* Each returns the end of what it wrote. The piece is RD_NONE for one that is being deployed. */
fact *facts_of_piece(const situation *field, rd_piece piece, rd_square square, rd_rank rank,
                     actor *sized_up, fact *next);
fact *facts_of_move(const situation *field, const actor *piece, rd_action action, fact *next);
fact *facts_of_flip(const situation *field, rd_square square, fact *next);

#endif
