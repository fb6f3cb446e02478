/* Arrays that the caller owns, with one observation in each row. */
#ifndef LEARNING_ROWS_H
#define LEARNING_ROWS_H

#include "redoubt/base.h"

typedef struct {
    bool packed;  /* Planes and masks have a bit for each value, in aligned words; else a byte. */
    void *planes; /* [row][cell][plane] */
    float *features;
    void *masks;
} observation_rows;

#endif
