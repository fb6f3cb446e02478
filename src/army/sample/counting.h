/* Draws one army's open pieces uniformly from the assignments that fit their sets and the counts.
 *
 * It goes through the pieces, narrowest set first, and picks each rank in proportion to the ways
 * in which the rest can then be completed. Those are counted once and remembered. Ranks that no
 * later piece tells apart are counted as one.
 *
 * The last pieces, and in most games all of them, are *nested*: each set holds the one before it.
 * Every choice there leaves as many ways as any other, so they just draw from a bag. */
#ifndef ARMY_SAMPLE_COUNTING_H
#define ARMY_SAMPLE_COUNTING_H

#include "army/deduce.h"

typedef struct {
    uint64_t key;
    double ways;
    int level; /* How many pieces have been given a rank; 0 marks a free entry. */
} counted;

/* All zero is one with no open pieces. */
typedef struct {
    open_pieces open;
    int rank_count;
    int first_nested; /* The level from which the sets are nested. */
    rank_set sets[ARMY_MAX_SIZE];
    uint64_t (*place_value)[RD_ARMY_MAX_RANKS]; /* Of a rank, in a level's keys. */
    counted *table;
    size_t capacity, used;
    bool overflowed;
} counting;

/* False if the table would be too large, or memory runs out. */
bool counting_prepare(counting *counts, const army_view *view, rd_seat side);
void counting_free(counting *counts);

void counting_draw(const counting *counts, rd_rng *rng, rd_rank *ranks);

#endif
