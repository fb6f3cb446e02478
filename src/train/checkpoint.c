#include "train/checkpoint.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "support/files.h"

enum { CHECKPOINT_VERSION = 1, HEADER_SIZE = 160, HEADER_NUMBERS = 6, DECIMAL = 10 };

static const char MAGIC[] = "redoubt-checkpoint";
static const double MILLION = 1e6;

rd_status weights_open(const char *path, const blueprint *plan, weights **out, rd_error *err) {
    file_content content;
    TRY(file_read(path, RD_MAX_WEIGHTS_BYTES, &content, err));
    const rd_status status = weights_read(plan, content.bytes, content.length, out, err);
    free(content.bytes);
    return status;
}

rd_status weights_save(const char *path, const blueprint *plan, const weights *learned,
                       rd_error *err) {
    uint8_t *file = malloc(weights_file_size(plan));
    if (!file) {
        return error_no_memory(err);
    }
    weights_write(plan, learned, file);
    const rd_status status = file_save(path, file, weights_file_size(plan), err);
    free(file);
    return status;
}

rd_status checkpoint_save(const char *path, const blueprint *plan, const trainer *coach,
                          const training_progress *progress, rd_error *err) {
    const size_t each = weights_file_size(plan);
    uint8_t *file = calloc(1, HEADER_SIZE + 2 * each);
    if (!file) {
        return error_no_memory(err);
    }
    snprintf((char *)file, HEADER_SIZE, "%s %d %" PRIu64 " %" PRIu64 " %" PRIu64 " %.0f %.0f\n",
             MAGIC, CHECKPOINT_VERSION, progress->rounds, progress->imitated_plies, progress->plies,
             progress->seconds * MILLION, progress->share * MILLION);
    weights_write(plan, trainer_pupil(coach), file + HEADER_SIZE);
    weights_write(plan, trainer_founder(coach), file + HEADER_SIZE + each);
    const rd_status status = file_save(path, file, HEADER_SIZE + 2 * each, err);
    free(file);
    return status;
}

static rd_status read_header(const file_content *content, training_progress *progress,
                             rd_error *err) {
    if (strncmp(content->bytes, MAGIC, sizeof MAGIC - 1) != 0) {
        return error_syntax(err, "checkpoint", "this is not a checkpoint of Redoubt's training");
    }
    uint64_t numbers[HEADER_NUMBERS];
    char *rest = content->bytes + sizeof MAGIC - 1;
    for (int i = 0; i < HEADER_NUMBERS; i++) {
        numbers[i] = strtoull(rest, &rest, DECIMAL);
    }
    const uint64_t *next = numbers;
    if (*next++ > CHECKPOINT_VERSION) {
        return error_syntax(err, "newer-version",
                            "this checkpoint is in format %" PRIu64
                            ", from a newer Redoubt; this one reads format %d",
                            numbers[0], CHECKPOINT_VERSION);
    }
    if (numbers[0] == 0 || *rest != '\n' || content->length < HEADER_SIZE) {
        return error_syntax(err, "checkpoint", "this checkpoint is damaged or cut off");
    }
    progress->rounds = *next++;
    progress->imitated_plies = *next++;
    progress->plies = *next++;
    progress->seconds = (double)*next++ / MILLION;
    progress->share = (double)*next / MILLION;
    return RD_OK;
}

rd_status checkpoint_open(const char *path, const blueprint *plan, training_progress *progress,
                          weights **pupil, weights **founder, rd_error *err) {
    file_content content;
    TRY(file_read(path, HEADER_SIZE + 2 * (size_t)RD_MAX_WEIGHTS_BYTES, &content, err));
    rd_status status = read_header(&content, progress, err);
    if (status == RD_OK) {
        const char *files = content.bytes + HEADER_SIZE;
        const size_t each = (content.length - HEADER_SIZE) / 2;
        status = weights_read(plan, files, each, pupil, err);
        status = status == RD_OK ? weights_read(plan, files + each, each, founder, err) : status;
    }
    free(content.bytes);
    return status;
}
