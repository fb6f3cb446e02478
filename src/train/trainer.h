/* Trains a bot in rounds. Each round hands out assignments over threads and machines, and takes
 * one step along the sum of their gradients. Under mpirun every process makes the same calls. */
#ifndef TRAIN_TRAINER_H
#define TRAIN_TRAINER_H

#include "train/syllabus.h"

typedef struct trainer trainer;

/* NULL if no bot can learn games of this engine. */
const syllabus *syllabus_for(const rd_rules *rules);

typedef struct {
    const rd_rules *rules;
    const path_list *games; /* People's, to learn from as well. */
    uint64_t seed;
    int workers;
    float rate; /* Of learning, at the start. */
} training_plan;

/* How far a run has come: with the weights, all that is needed to go on from there. */
typedef struct {
    uint64_t rounds;
    uint64_t imitated_plies, plies;
    double seconds;
    double
        share; /* Of the run, from 0 to 1. The caller sets it; the pace of learning follows it. */
} training_progress;

/* The weights are copied; those of the leader count. The `founder` stays in the pool of opponents
 * for good. Call trainer_free whatever the result. */
rd_status trainer_new(const training_plan *plan, const weights *pupil, const weights *founder,
                      trainer **out, rd_error *err);
void trainer_free(trainer *coach);

size_t trainer_people_games(const trainer *coach);

/* While `imitates`, the bot copies people's games, and what it becomes is the founder. Adds to the
 * sums, which only the leader gets. */
rd_status trainer_round(trainer *coach, training_progress *progress, bool imitates, tally *sums,
                        rd_error *err);

const weights *trainer_pupil(const trainer *coach);
const weights *trainer_founder(const trainer *coach);

#endif
