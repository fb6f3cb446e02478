#include "arena/ratings.h"

#include <math.h>

enum { MOST_STEPS = 200 };
static const double ELO_A_LOGIT = ELO_A_DECADE / M_LN10;
static const double SETTLED = 1e-10;
static const double LONGEST_STEP = 1; /* Newton's method overshoots far from the answer. */

typedef struct {
    int size;
    double strengths[ARENA_MAX_BOTS]; /* In logits. */
    double slopes[ARENA_MAX_BOTS];    /* Of the log-likelihood. */
    double matrix[ARENA_MAX_BOTS][ARENA_MAX_BOTS];
} fit;

/* The slopes, and the information. Only differences are known, so that alone has no inverse; adding
 * the same to every cell gives it one, and keeps the mean at 0. */
static void measure(fit *self, const arena_results *results) {
    for (int row = 0; row < self->size; row++) {
        self->slopes[row] = 0;
        for (int column = 0; column < self->size; column++) {
            self->matrix[row][column] = 1.0 / self->size;
        }
    }
    for (int index = 0; index < results->schedule.encounter_count; index++) {
        const int first = results->schedule.encounters[index][0];
        const int second = results->schedule.encounters[index][1];
        const arena_tally *tally = &results->encounters[index][0];
        const double games = arena_tally_games(tally) + 1.0;
        const double points = tally->wins + ((tally->draws + 1.0) / 2);
        const double expected = 1 / (1 + exp(self->strengths[second] - self->strengths[first]));
        self->slopes[first] += points - (games * expected);
        self->slopes[second] -= points - (games * expected);
        const double information = games * expected * (1 - expected);
        self->matrix[first][first] += information;
        self->matrix[second][second] += information;
        self->matrix[first][second] -= information;
        self->matrix[second][first] -= information;
    }
}

/* Gauss-Jordan, in place. The matrix is positive definite, so no pivot is 0. */
static void invert(fit *self) {
    for (int pivot = 0; pivot < self->size; pivot++) {
        double *pivot_row = self->matrix[pivot];
        const double scale = 1 / pivot_row[pivot];
        pivot_row[pivot] = 1;
        for (int column = 0; column < self->size; column++) {
            pivot_row[column] *= scale;
        }
        for (int row = 0; row < self->size; row++) {
            if (row == pivot) {
                continue;
            }
            const double factor = self->matrix[row][pivot];
            self->matrix[row][pivot] = 0;
            for (int column = 0; column < self->size; column++) {
                self->matrix[row][column] -= factor * pivot_row[column];
            }
        }
    }
}

/* Gives the length of the step that it would have liked to take. */
static double step(fit *self) {
    double moves[ARENA_MAX_BOTS] = {0};
    double longest = 0;
    for (int row = 0; row < self->size; row++) {
        for (int column = 0; column < self->size; column++) {
            moves[row] += self->matrix[row][column] * self->slopes[column];
        }
        longest = fmax(longest, fabs(moves[row]));
    }
    for (int row = 0; row < self->size; row++) {
        self->strengths[row] += moves[row] / fmax(1, longest / LONGEST_STEP);
    }
    return longest;
}

void arena_ratings(const arena_results *results, int bot_count, estimate out[ARENA_MAX_BOTS]) {
    fit self = {.size = bot_count};
    int steps = 0;
    do {
        measure(&self, results);
        invert(&self);
    } while (step(&self) > SETTLED && ++steps < MOST_STEPS);
    for (int bot = 0; bot < bot_count; bot++) {
        const double rating = ELO_A_LOGIT * self.strengths[bot];
        const double margin = Z_95 * ELO_A_LOGIT * sqrt(self.matrix[bot][bot] - (1.0 / bot_count));
        out[bot] = (estimate){rating, rating - margin, rating + margin};
    }
}
