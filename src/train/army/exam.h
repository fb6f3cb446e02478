/* Measures the beliefs on people's setups that training never saw. */
#ifndef TRAIN_ARMY_EXAM_H
#define TRAIN_ARMY_EXAM_H

#include "bot/net/weights.h"
#include "support/folders.h"

/* Bits that it takes, on average, to name the rank of a hidden piece on the board. */
typedef struct {
    double pieces;
    double learned, counts_only;
} guess_cost;

typedef struct {
    size_t setups;
    guess_cost at_start, in_play; /* The latter at every tenth ply. */
} belief_exam;

rd_status examine_beliefs(const rd_rules *rules, const weights *learned, const path_list *games,
                          belief_exam *out, rd_error *err);

#endif
