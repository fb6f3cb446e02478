/* Records to play on from. */
#ifndef REVIEW_REDEAL_H
#define REVIEW_REDEAL_H

#include "redoubt/record.h"

/* Adds the record's steps up to that ply to `out`, an empty record of the same rules. A call that
 * ended the game is left out, so a resigned game can go on. */
rd_status record_copy_start(const rd_record *record, int ply, rd_record *out, rd_error *err);

/* The same moves, with the ranks that the seat had not seen dealt afresh: the seat cannot tell the
 * two games apart, and knowing the old ranks tells it nothing of the new. Fails with the code
 * "no-deal", and leaves `out` empty, if no deal is found. */
rd_status record_redeal(const rd_record *record, int ply, rd_seat seat, uint64_t seed,
                        rd_record *out, rd_error *err);

#endif
