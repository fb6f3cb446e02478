/* A training run's checkpoint. Its nets here have one fact, which keeps it small. */
#include <stdio.h>
#include <stdlib.h>

#include "harness/checks.h"
#include "harness/target.h"
#include "train/checkpoint.h"

enum { HEADER_SIZE = 160 };

static const blueprint NETS = {.engine = "army", .revision = 1, .net_count = 1, .fact_counts = {1}};

static void make_seeds(seed_list *seeds) {
    rd_rng rng;
    rd_rng_seed(&rng, 0);
    weights *fresh = weights_new(&NETS, "micro", &rng);
    const size_t each = weights_file_size(&NETS);
    char *file = calloc(1, HEADER_SIZE + (2 * each));
    snprintf(file, HEADER_SIZE, "redoubt-checkpoint 1 12 0 34000 5600000 250000\n");
    weights_write(&NETS, fresh, (uint8_t *)file + HEADER_SIZE);
    weights_write(&NETS, fresh, (uint8_t *)file + HEADER_SIZE + each);
    seeds_add(seeds, (span){file, HEADER_SIZE + (2 * each)});
    free(file);
    net_free(fresh);
}

static bool run(span input) {
    char folder[PATH_MAX];
    char path[PATH_MAX];
    scratch_make(folder);
    scratch_save(folder, "checkpoint", input, path);
    training_progress progress;
    weights *pupil = NULL;
    weights *founder = NULL;
    rd_error err = {0};
    const rd_status status = checkpoint_open(path, &NETS, &progress, &pupil, &founder, &err);
    net_free(pupil);
    net_free(founder);
    scratch_remove(folder);
    return is_accepted(status, &err, input);
}

const fuzz_target checkpoint_target = {.name = "checkpoint", .make_seeds = make_seeds, .run = run};
