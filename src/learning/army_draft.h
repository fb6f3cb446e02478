/* An army set up piece by piece: objectives first, then the other ranks in order. The agent names a
 * cell for each, or keeps it in reserve. These are the draft functions of ARMY_ENCODING. */
#ifndef LEARNING_ARMY_DRAFT_H
#define LEARNING_ARMY_DRAFT_H

#include "learning/layout.h"

enum { ARMY_WORD_RESERVE = 1 };

/* The rank of the piece that is offered after so many others. */
rd_rank army_offered_rank(const encoding *code, int offered);

void army_mask_draft(const encoding *code, rd_seat seat, const partial_decision *partial,
                     uint64_t *mask);
bool army_extend_draft(const encoding *code, rd_seat seat, partial_decision *partial, int index);
int army_index_toward(const encoding *code, rd_seat seat, const partial_decision *partial,
                      const rd_setup *goal);

#endif
