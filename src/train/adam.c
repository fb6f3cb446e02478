#include "train/adam.h"

#include <math.h>
#include <stdlib.h>

static const float MEAN_MEMORY = 0.9F, SQUARE_MEMORY = 0.998F, DECAY = 0.01F;
static const float LEAST_SPREAD = 1e-3F;

/* Keeps the averages of unused weights from sinking to denormal numbers, which are slow. */
static const float TRICKLE = 1e-20F;

/* The first steps are small, since their averages are poor. */
enum { WARM_UP_STEPS = 60 };

bool adam_start(adam *optimiser, size_t rows) {
    const size_t count = rows * NET_WIDTH;
    float *all = calloc(3 * count, sizeof *all);
    *optimiser = all ? (adam){count, 0, all, all + count, all + 2 * count} : (adam){0};
    return all != NULL;
}

void adam_free(adam *optimiser) {
    free(optimiser->gradient);
}

void adam_add(adam *optimiser, const float *gradient) {
    float *restrict sum = optimiser->gradient;
    for (size_t i = 0; i < optimiser->count; i++) {
        sum[i] += gradient[i];
    }
}

void adam_step(adam *optimiser, net_row *rows, float rate) {
    const float steps = (float)++optimiser->steps;
    const float pace = rate * fminf(steps / WARM_UP_STEPS, 1) *
                       sqrtf(1 - powf(SQUARE_MEMORY, steps)) / (1 - powf(MEAN_MEMORY, steps));
    const float kept = 1 - DECAY * rate;
    float *restrict weight = (float *)rows;
    float *restrict gradient = optimiser->gradient;
    float *restrict mean = optimiser->mean;
    float *restrict square = optimiser->square;
    for (size_t i = 0; i < optimiser->count; i++) {
        mean[i] = MEAN_MEMORY * mean[i] + (1 - MEAN_MEMORY) * gradient[i] + TRICKLE;
        square[i] =
            SQUARE_MEMORY * square[i] + (1 - SQUARE_MEMORY) * gradient[i] * gradient[i] + TRICKLE;
        weight[i] = kept * weight[i] + pace * mean[i] / (sqrtf(square[i]) + LEAST_SPREAD);
        gradient[i] = 0;
    }
}
