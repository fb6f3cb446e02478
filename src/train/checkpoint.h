/* The files of a training run: its weights, and a checkpoint to go on from (docs/formats.md). */
#ifndef TRAIN_CHECKPOINT_H
#define TRAIN_CHECKPOINT_H

#include "train/trainer.h"

/* Release *out with net_free. */
rd_status weights_open(const char *path, const blueprint *plan, weights **out, rd_error *err);
rd_status weights_save(const char *path, const blueprint *plan, const weights *learned,
                       rd_error *err);

rd_status checkpoint_save(const char *path, const blueprint *plan, const trainer *coach,
                          const training_progress *progress, rd_error *err);

/* Release both weights with net_free, whatever the result. */
rd_status checkpoint_open(const char *path, const blueprint *plan, training_progress *progress,
                          weights **pupil, weights **founder, rd_error *err);

#endif
