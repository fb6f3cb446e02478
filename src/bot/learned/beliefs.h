/* How likely each hidden piece is to be each rank. A net weighs the ranks by where the piece stood
 * and what it has done; the weights are then scaled until they fit the army's counts. */
#ifndef BOT_LEARNED_BELIEFS_H
#define BOT_LEARNED_BELIEFS_H

#include "bot/learned/conduct.h"
#include "bot/net/grades.h"

enum {
    MOVE_GRADES = 6,
    NEIGHBOUR_STATES = 2 + ROLES,
    MOST_BELIEF_FACTS = 24 + DEEDS * REPUTES + ROLES
};

typedef struct {
    char start[ATLAS_HOME_ROWS][ATLAS_COLUMNS];
    char start_ground[GROUND_KINDS];
    char fallen[2]; /* Having moved, or not. */
    char veteran;
    char still[FEW][PLY_GRADES]; /* By its free neighbours. */
    char moves[MOVE_GRADES][PLY_GRADES];
    char advance[ATLAS_ROWS];
    char neighbour[2][HEADINGS][NEIGHBOUR_STATES]; /* At the start. */
    char walled_in[FEW][FEW];                      /* By possible walls, and by certain gaps. */
    char met[2][DEEDS][REPUTES];
    char stalked[ROLES][2 * LONGEST_STALK + 1];
} belief_facts;

enum { BELIEF_MEMO_SIZE = 1024 };

/* The net's answers, so that a piece is weighed again only when its facts change. */
typedef struct {
    const net *weigher;
    uint64_t keys[BELIEF_MEMO_SIZE];
    net_units weights[BELIEF_MEMO_SIZE];
} belief_memo;

/* Call again whenever the net has changed. */
void belief_memo_start(belief_memo *memo, const net *weigher);

/* All that beliefs are made from: none of it is more than one viewer knows. */
typedef struct {
    const primer *book;
    const army_public *pub;
    const conduct *record;
    const rank_set *could_be;
    const rd_piece *started_on; /* By square. */
    int ply;
} evidence;

void find_starters(const army_public *pub, rd_piece started_on[RD_MAX_SQUARES]);

/* Returns how many. */
int belief_facts_of(const evidence *seen, rd_piece number, fact facts[MOST_BELIEF_FACTS]);

typedef struct {
    float at[RD_ARMY_MAX_RANKS];
} rank_odds;

/* Fills in odds[piece] for each piece of the side, fallen or not, and the factors that fitted them
 * to the counts. */
void beliefs_of_side(const evidence *seen, belief_memo *memo, rd_seat side, rank_odds *odds,
                     rank_odds *factors);

/* One piece's odds anew, with the factors that were found earlier. */
void belief_of_piece(const evidence *seen, belief_memo *memo, rd_piece piece,
                     const rank_odds *factors, rank_odds *odds);

/* The odds that any one face-down piece is of that side and each rank. */
void beliefs_face_down(const evidence *seen, rd_seat side, rank_odds *odds);

#endif
