/* What a number of wins, draws and losses says of a player. */
#ifndef ARENA_STATISTICS_H
#define ARENA_STATISTICS_H

typedef struct {
    int wins, draws, losses;
    int forfeits; /* These are among the losses. */
} tally;

/* Points a game, from 0 to 1, with a draw worth a half. */
typedef struct {
    double mean, low, high;
} score;

/* With Wilson's 95% interval, which keeps its width at 10-0. It takes the variance of games
 * without draws, the largest possible, so with draws it errs on the wide side. */
score score_of(tally results);

#endif
