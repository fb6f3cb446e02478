/* Turns gradients into steps, by Adam (Kingma and Ba, 2015) with decoupled weight decay. */
#ifndef TRAIN_ADAM_H
#define TRAIN_ADAM_H

#include "bot/net/net.h"

typedef struct {
    size_t count;
    int steps;
    float *gradient, *mean, *square;
} adam;

/* False when memory runs out. Call adam_free either way. */
bool adam_start(adam *optimiser, size_t rows);
void adam_free(adam *optimiser);

/* The floats need not be aligned for rows. */
void adam_add(adam *optimiser, const float *gradient);

/* Moves the weights uphill, and clears the gradient. */
void adam_step(adam *optimiser, net_row *rows, float rate);

#endif
