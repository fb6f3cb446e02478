/* Setups from a net. The pieces are placed one at a time, the most particular first, each on a
 * square drawn by the net's score for it among those placed so far. */
#ifndef BOT_LEARNED_DEPLOYMENT_H
#define BOT_LEARNED_DEPLOYMENT_H

#include "bot/learned/primer.h"
#include "bot/net/grades.h"
#include "bot/net/menu.h"

enum { PLACING_GRADES = 4, SPACING_GRADES = 8 };

typedef struct {
    char turn[ROLES][PLACING_GRADES]; /* Which of its rank this is. */
    char row[ROLES][ATLAS_HOME_ROWS];
    char square[ATLAS_HOME_ROWS][ATLAS_COLUMNS];
    char ground[GROUND_KINDS];
    char beside[HEADINGS][ROLES];
    char aligned[HEADINGS][ROLES]; /* Two steps away. */
    char from_objective[SPACING_GRADES];
    char from_twin[SPACING_GRADES];
    char from_strongest[SPACING_GRADES];
    char gaps[PLACING_GRADES];           /* Its neighbours that are no obstacles. */
    char objective_gaps[PLACING_GRADES]; /* For a square beside the objective. */
    char wing_value[SIGNED_GRADES];      /* The lead of its wing over the other. */
} setup_facts;

/* A setup in the making. */
typedef struct {
    const primer *book;
    rd_seat seat;
    rd_rank at[RD_MAX_SQUARES];
    rd_setup setup;
    rd_square squares[RD_MAX_SQUARES]; /* Those of the latest menu's options. */
} deployment;

/* False where some of the army starts in reserve, which the net does not choose. */
bool deployment_suits(const primer *book);

/* The ranks in the order of placing, one for each piece. */
void deployment_order(const primer *book, rd_seat seat, rd_rank order[RD_MAX_SETUP_PIECES]);

void deployment_start(deployment *plan, const primer *book, rd_seat seat);

/* Fills the menu with the squares left for a rank; there may be none. */
void deployment_score(deployment *plan, const net *scorer, rd_rank rank, menu *choices);
void deployment_place(deployment *plan, rd_rank rank, rd_square square);

typedef struct {
    const net *scorer;
    menu *choices;
    float temperature;
} placer;

/* A sound setup: the net's if it finds one, and otherwise `greedy`'s. True for the net's. */
bool deployment_draw(const primer *book, const placer *hand, rd_seat seat, rd_rng *rng,
                     rd_setup *out);

#endif
