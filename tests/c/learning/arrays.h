/* Zeroed arrays for observations, of exactly the size that the encoding declares. */
#ifndef TESTS_LEARNING_ARRAYS_H
#define TESTS_LEARNING_ARRAYS_H

#include "learning/encoding.h"
#include "learning/rows.h"

observation_rows rows_new(const encoding *code, size_t count, bool packed);
void rows_free(observation_rows rows);
void expect_same_rows(const encoding *code, size_t count, observation_rows one,
                      observation_rows other);

#endif
