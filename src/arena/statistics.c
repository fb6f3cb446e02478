/* The likeliest distribution with a given mean is Michel Van den Bergh's, as used by Fishtest: it
 * divides the observed share of each score x by 1 + tilt * (x - mean). */
#include "arena/statistics.h"

#include <math.h>

enum { HALVINGS = 60 };
static const double EVEN_SCORE = 0.5;
static const double DECADE = 10;

void set_sample_add(set_sample *self, int half_points, int games, int whole_set) {
    self->sets[half_points * SAMPLE_PARTS / (2 * games)] += (double)games / whole_set;
}

int set_sample_pairs(const set_sample *self, int half_points) {
    return (int)self->sets[half_points * SAMPLE_PARTS / PAIR_HALF_POINTS];
}

static double distance(int parts, double mean) {
    return ((double)parts / SAMPLE_PARTS) - mean;
}

static double tilted_excess(const set_sample *sample, double mean, double tilt) {
    double sum = 0;
    for (int parts = 0; parts <= SAMPLE_PARTS; parts++) {
        if (sample->sets[parts] > 0) {
            const double away = distance(parts, mean);
            sum += sample->sets[parts] * away / (1 + (tilt * away));
        }
    }
    return sum;
}

/* Where no tilt is enough, this ends at a bound, which stands for giving what is left to a score
 * of 0 or 1 that has not been seen yet. */
static double tilt_toward(const set_sample *sample, double mean) {
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    for (int step = 0; step < HALVINGS; step++) {
        const double middle = (low + high) / 2;
        if (tilted_excess(sample, mean, middle) > 0) {
            low = middle;
        } else {
            high = middle;
        }
    }
    return (low + high) / 2;
}

/* Pearson's statistic: the squared distance from the mean, in variances under that mean. */
static double surprise(const set_sample *sample, double mean) {
    return tilted_excess(sample, mean, 0) * tilt_toward(sample, mean);
}

static double interval_end(const set_sample *sample, double inside, double outside) {
    for (int step = 0; step < HALVINGS; step++) {
        const double middle = (inside + outside) / 2;
        if (middle <= 0 || middle >= 1) {
            break;
        }
        if (surprise(sample, middle) < Z_95 * Z_95) {
            inside = middle;
        } else {
            outside = middle;
        }
    }
    return inside;
}

estimate estimate_score(const set_sample *sample) {
    double sets = 0;
    for (int parts = 0; parts <= SAMPLE_PARTS; parts++) {
        sets += sample->sets[parts];
    }
    if (sets == 0) {
        return (estimate){.value = EVEN_SCORE, .low = 0, .high = 1};
    }
    const double mean = tilted_excess(sample, 0, 0) / sets;
    return (estimate){mean, interval_end(sample, mean, 0), interval_end(sample, mean, 1)};
}

static double elo_of(double score) {
    if (score <= 0 || score >= 1) {
        return score <= 0 ? -INFINITY : INFINITY;
    }
    return ELO_A_DECADE * log10(score / (1 - score));
}

estimate estimate_elo(estimate score) {
    return (estimate){elo_of(score.value), elo_of(score.low), elo_of(score.high)};
}

/* Less that of the observed shares, which cancels in a ratio. */
static double log_likelihood(const set_sample *sample, double elo) {
    const double mean = 1 / (1 + pow(DECADE, -elo / ELO_A_DECADE));
    const double tilt = tilt_toward(sample, mean);
    double sum = 0;
    for (int parts = 0; parts <= SAMPLE_PARTS; parts++) {
        if (sample->sets[parts] > 0) {
            sum -= sample->sets[parts] * log1p(tilt * distance(parts, mean));
        }
    }
    return sum;
}

sprt_state sprt_judge(const sprt *test, const set_sample *sample) {
    sprt_state state = {
        .llr = log_likelihood(sample, test->elo1) - log_likelihood(sample, test->elo0),
        .lower = log(test->beta / (1 - test->alpha)),
        .upper = log((1 - test->beta) / test->alpha),
    };
    if (state.llr >= state.upper) {
        state.verdict = SPRT_ACCEPTS_ELO1;
    } else if (state.llr <= state.lower) {
        state.verdict = SPRT_ACCEPTS_ELO0;
    }
    return state;
}
