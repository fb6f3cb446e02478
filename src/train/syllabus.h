/* What an engine supplies so that its bots can be trained. The trainer hands out assignments, on
 * any thread or machine, and adds up what comes back. */
#ifndef TRAIN_SYLLABUS_H
#define TRAIN_SYLLABUS_H

#include <math.h>

#include "bot/net/weights.h"
#include "support/folders.h"

typedef enum {
    WORK_SELF_PLAY,
    WORK_IMITATION, /* Every net learns from people's games. */
    WORK_REVISION,  /* The same, but for the policy, which has moved on. */
} work_kind;

typedef struct {
    work_kind kind;
    const weights *pupil;
    const weights *rival; /* An earlier self, for the pool of opponents. */
    uint64_t seed;
    int plies;             /* Play whole games until there have been this many. */
    float curiosity;       /* The weight of the policy's entropy. */
    float usual_advantage; /* Their root mean square of late. */
} assignment;

/* Sums, so that those of several assignments add up. */
typedef struct {
    double plies, games, draws;
    double decisions, entropy, squared_advantage;
    double guesses, guess_bits; /* Of hidden ranks. */
} tally;

static inline void tally_guess(tally *sums, float odds_of_truth) {
    static const float LEAST_ODDS = 1e-6F;
    sums->guesses++;
    sums->guess_bits -= log2f(fmaxf(odds_of_truth, LEAST_ODDS));
}

typedef struct {
    tally sums;
    net_row gradient[]; /* As the blueprint's rows. */
} harvest;

typedef struct {
    const blueprint *nets;

    /* Makes what all assignments share. `games` are files of people's games, perhaps none; it says
     * how many of them it can learn from. */
    rd_status (*open)(const rd_rules *rules, const path_list *games, void **course,
                      size_t *usable_games, rd_error *err);
    void (*close)(void *course);

    /* The harvest arrives zeroed. False when memory runs out. */
    bool (*work)(const void *course, const assignment *task, harvest *out);
} syllabus;

extern const syllabus army_syllabus, legends_syllabus;

#endif
