/* What a hidden piece's square and conduct say of its slot. All the facts are public. */
#ifndef BOT_CHAMPION_BELIEFS_H
#define BOT_CHAMPION_BELIEFS_H

#include "bot/champion/facts.h"

enum {
    EDGE_GRADES = 3,
    STIRRINGS = 3, /* It has never moved, it has, and it was the last of its side to. */
    SHIFT_GRADES = 2 * HALF_ROWS - 1,
    MOST_SLOT_FACTS = 24,
};

typedef struct {
    char start[SEATS][HALF_ROWS][EDGE_GRADES];
    char exchanged[SHIFT_GRADES][HALF_ROWS]; /* By the rows that it went back, and where to. */
    char stirring[STIRRINGS][PLY_GRADES];
    char still[STRAIGHTS + 1][PLY_GRADES]; /* By the empty squares beside it. */
    char advance[BOARD_ROWS];
    char wandered[NEAR_GRADES];
    char terrain[SEATS][RD_LEGENDS_TERRAINS][2]; /* By whether it has moved. */
    char known_foe[STIRRINGS][SLOTS][FEW];       /* The nearest, and its distance. */
    char hidden_foes_beside[STIRRINGS][FEW];
    char friends_beside[STIRRINGS][FEW][FEW]; /* Unmoved, by moved. */
    char journey[3][SLOTS][FEW];              /* Away from, past or towards that known foe. */
    char moved_twice;
} slot_facts;

/* For a hidden piece on the board. Returns how many. */
int facts_of_hidden(const battle *seen, rd_piece piece, fact facts[MOST_SLOT_FACTS]);

/* Fills in the leanings of the side's hidden pieces. A trust below 1 weakens them. */
void lean_by_net(const net *weigher, const kernel_set *kernels, const battle *seen, rd_seat side,
                 float trust, leanings *out);

#endif
