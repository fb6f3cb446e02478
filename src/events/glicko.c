/* The steps and the Greek letters are those of Glickman's "Example of the Glicko-2 system". */
#include "events/glicko.h"

#include <math.h>

static const double scale = 173.7178;
static const double tau = 0.5; /* How fast a volatility may change. */
static const double tolerance = 0.000001;
/* Keeps the variance finite where a result was as good as certain. */
static const double least_information = 1e-12;

const glicko glicko_newcomer = {.rating = 1500, .deviation = 350, .volatility = 0.06};

static double square(double x) {
    return x * x;
}

typedef struct {
    double phi_squared, variance, delta_squared;
    double log_sigma_squared;
} volatility_terms;

static double volatility_slope(const volatility_terms *terms, double x) {
    const double spread = terms->phi_squared + terms->variance + exp(x);
    return (exp(x) * (terms->delta_squared - spread) / (2 * square(spread))) -
           ((x - terms->log_sigma_squared) / square(tau));
}

static double other_bracket(const volatility_terms *terms) {
    const double surprise = terms->delta_squared - terms->phi_squared - terms->variance;
    if (surprise > 0) {
        return log(surprise);
    }
    double x = terms->log_sigma_squared - tau;
    while (volatility_slope(terms, x) < 0) {
        x -= tau;
    }
    return x;
}

/* Step 5: the root of the slope, by the Illinois algorithm. */
static double new_volatility(const volatility_terms *terms) {
    double a = terms->log_sigma_squared;
    double b = other_bracket(terms);
    double slope_a = volatility_slope(terms, a);
    double slope_b = volatility_slope(terms, b);
    while (fabs(b - a) > tolerance) {
        const double c = a + ((a - b) * slope_a / (slope_b - slope_a));
        const double slope_c = volatility_slope(terms, c);
        if (slope_c * slope_b <= 0) {
            a = b;
            slope_a = slope_b;
        } else {
            slope_a /= 2;
        }
        b = c;
        slope_b = slope_c;
    }
    return exp(a / 2);
}

glicko glicko_update(glicko player, const glicko_game *games, int count) {
    double information = 0;
    double gain = 0;
    for (int i = 0; i < count; i++) {
        const glicko *opponent = &games[i].opponent;
        const double g = 1 / sqrt(1 + (3 * square(opponent->deviation / scale) / square(M_PI)));
        const double expected = 1 / (1 + exp(-g * (player.rating - opponent->rating) / scale));
        information += square(g) * expected * (1 - expected);
        gain += g * (games[i].score - expected);
    }
    information = fmax(information, least_information);
    const volatility_terms terms = {.phi_squared = square(player.deviation / scale),
                                    .variance = 1 / information,
                                    .delta_squared = square(gain / information),
                                    .log_sigma_squared = log(square(player.volatility))};
    const double sigma = new_volatility(&terms);
    const double phi = 1 / sqrt((1 / (terms.phi_squared + square(sigma))) + information);
    return (glicko){.rating = player.rating + (scale * square(phi) * gain),
                    .deviation = fmin(scale * phi, glicko_newcomer.deviation),
                    .volatility = sigma};
}

glicko glicko_rest(glicko player, double periods) {
    const double grown = square(player.deviation) + (periods * square(scale * player.volatility));
    player.deviation = fmin(sqrt(grown), glicko_newcomer.deviation);
    return player;
}
