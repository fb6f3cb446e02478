/* Narrows what each piece could be, by everything that ties pieces together: the fights, the
 * clues, and how many of each rank an army has. It removes only what is impossible. */
#ifndef ARMY_DEDUCE_H
#define ARMY_DEDUCE_H

#include "army/state.h"

/* False if the sets contradict each other. No piece may be face down. A witness is a rank for each
 * piece that fits everything, or NULL; it saves a search, and has no bearing on the result. */
bool deduce(const army_rules *rules, const army_public *pub, const rd_rank *witness,
            rank_set *could_be);

/* Gives every piece a rank that fits its set and the counts; fights and clues are not heeded. With
 * a generator any such assignment can come, though not equally often. False if there is none. */
bool find_assignment(const army_rules *rules, const army_public *pub, const rank_set *could_be,
                     rd_rng *rng, rd_rank *given);

/* Of a set that is not empty. */
rd_rank random_rank(rank_set ranks, rd_rng *rng);

/* One side's pieces whose rank is open, and how many of each rank are left for them. */
typedef struct {
    int count;
    rd_piece pieces[ARMY_MAX_SIZE];
    int left[RD_ARMY_MAX_RANKS];
} open_pieces;

/* False if some rank is certain more often than the army has it. */
bool find_open_pieces(const army_rules *rules, const army_public *pub, const rank_set *could_be,
                      rd_seat side, open_pieces *out);

#endif
