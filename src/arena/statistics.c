#include "arena/statistics.h"

#include <math.h>

static const double Z_95 = 1.959963984540054;
static const double DRAW_POINTS = 0.5;

score score_of(tally results) {
    const double games = (double)results.wins + results.draws + results.losses;
    if (games == 0) {
        return (score){.mean = DRAW_POINTS, .low = 0, .high = 1};
    }
    const double mean = (results.wins + (DRAW_POINTS * results.draws)) / games;
    const double pull = Z_95 * Z_95 / games;
    const double centre = (mean + (pull / 2)) / (1 + pull);
    const double margin = sqrt((pull * mean * (1 - mean)) + (pull * pull / 4)) / (1 + pull);
    return (score){
        .mean = mean,
        .low = mean == 0 ? 0 : centre - margin,
        .high = mean == 1 ? 1 : centre + margin,
    };
}
