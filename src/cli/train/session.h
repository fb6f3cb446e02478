/* One run of `train`. */
#ifndef CLI_TRAIN_SESSION_H
#define CLI_TRAIN_SESSION_H

#include <limits.h>
#include <stdatomic.h>

#include "cli/command.h"
#include "train/trainer.h"

typedef struct {
    training_plan plan;
    path_list games;
    const blueprint *nets;
    int seconds, plies; /* The run's length: one of them is 0. */
    int imitation_percent;
    int match_games;
    const char *from; /* A file, "none", or NULL for the shipped weights. */
    char out[PATH_MAX], checkpoint[PATH_MAX];

    weights *pupil, *founder;
    trainer *coach;
    training_progress progress;
    atomic_bool *stopping;
} train_session;

/* Reads the arguments, and the weights or the checkpoint to start from. */
rd_status train_prepare(invocation *call, train_session *run);

/* Trains until the run is complete or stopped, with checkpoints on the way. */
rd_status train_rounds(invocation *call, train_session *run);

/* Prints how well the first weights guess the ranks in people's held-out games. */
rd_status train_examine(invocation *call, const train_session *run);

/* Plays the saved weights against those that the run started from, and prints the outcome. */
rd_status train_final_match(invocation *call, const train_session *run);

#endif
