/* What the results of sets of games say of a player. The games of a set share their setups, so a
 * set, not a game, is the unit that is independent. Nothing here assumes a shape for its score. */
#ifndef ARENA_STATISTICS_H
#define ARENA_STATISTICS_H

/* The score of a set of up to four games is a whole number of these parts. */
enum { SAMPLE_PARTS = 24 };

typedef struct {
    double sets[SAMPLE_PARTS + 1]; /* How many ended with each score, from none to all. */
} set_sample;

/* A set that was cut short counts for its share of `whole_set` games. */
void set_sample_add(set_sample *self, int half_points, int games, int whole_set);

enum { PAIR_HALF_POINTS = 4 };

/* Where sets are pairs: how many whole ones brought so many half points. */
int set_sample_pairs(const set_sample *self, int half_points);

static const double Z_95 = 1.959963984540054; /* Half a 95% interval, in standard deviations. */
enum { ELO_A_DECADE = 400 };                  /* The lead that makes the odds ten to one. */

/* A value with its 95% interval. */
typedef struct {
    double value, low, high;
} estimate;

/* Points a game, from 0 to 1. The interval is Wilson's, generalised: each score is tested with the
 * variance of the likeliest distribution that has it as its mean. So it keeps a width when every
 * set ends alike. */
estimate estimate_score(const set_sample *sample);

/* Logistic Elo: infinite for a score of 0 or 1. */
estimate estimate_elo(estimate score);

/* A sequential test of whether a player is `elo1` ahead of its opponent, or only `elo0`. */
typedef struct {
    double elo0, elo1;
    double alpha, beta; /* The chances of wrongly accepting elo1, and elo0. */
} sprt;

typedef enum { SPRT_UNDECIDED, SPRT_ACCEPTS_ELO0, SPRT_ACCEPTS_ELO1 } sprt_verdict;

typedef struct {
    double llr, lower, upper; /* The generalised log-likelihood ratio, and Wald's bounds on it. */
    sprt_verdict verdict;
} sprt_state;

sprt_state sprt_judge(const sprt *test, const set_sample *sample);

#endif
