/* One seat's decision, made an index at a time, and what the seat observes meanwhile.
 *
 * Nothing here is given a game, so nothing here can leak one. */
#ifndef LEARNING_DECISION_H
#define LEARNING_DECISION_H

#include "learning/encoding.h"
#include "redoubt/setup.h"

enum { DECISION_MAX_PARTS = 6 };

/* What has been chosen so far. Starts as zeroes. */
typedef struct {
    int part_count;
    int32_t parts[DECISION_MAX_PARTS];
    int offered; /* How many of an army's pieces have been placed or kept in reserve. */
    rd_setup draft;
} partial_decision;

/* What a seat is asked for: a setup, or one of its legal actions. */
typedef struct {
    rd_seat seat;
    bool wants_setup;
    const rd_action *legal;
    size_t legal_count;
} request;

/* Writes packed planes and features. The viewer must be a seat. */
void decision_observe(const encoding *code, const rd_view *view, const partial_decision *partial,
                      uint64_t *planes, float *features);

/* Writes a packed mask of the indexes that lead on to a legal action or setup. */
void decision_mask(const encoding *code, const request *asked, const partial_decision *partial,
                   uint64_t *mask);

/* The index must be in the mask. True once the decision is made: then the setup is in the draft, or
 * the action in *out. That is as soon as only one legal action fits what has been chosen. */
bool decision_choose(const encoding *code, const request *asked, partial_decision *partial,
                     int index, rd_action *out);

#endif
