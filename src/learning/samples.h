/* A recorded game as training data: a row for each index that its players would have chosen. */
#ifndef LEARNING_SAMPLES_H
#define LEARNING_SAMPLES_H

#include "learning/encoding.h"
#include "learning/rows.h"
#include "redoubt/record.h"

typedef struct {
    size_t capacity; /* In rows. */
    bool with_setups;
    observation_rows seen;
    int32_t *actions, *seats, *plies;
    uint8_t *true_ranks; /* [row][cell], RD_NONE where there is no piece. Labels, never input. */
} sample_rows;

/* The encoding's rules must be the same variant as the record's. Writes the rows that fit, and
 * gives in *count how many there are. */
rd_status samples_write(const encoding *code, const rd_record *record, const sample_rows *out,
                        size_t *count, rd_error *err);

#endif
