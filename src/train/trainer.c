#include "train/trainer.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/error.h"
#include "jobs/jobs.h"
#include "redoubt/rules.h"
#include "train/adam.h"

enum {
    LEAST_JOBS = 2,
    FIRST_JOB_PLIES = 1200,
    LAST_JOB_PLIES = 4000,
    ROUNDS_PER_REVISION = 3, /* One job in so many rounds goes back to people's games. */
    POOL_SIZE = 6,           /* The founder, and the latest snapshots. */
    ROUNDS_PER_SNAPSHOT = 400,
};

static const float FIRST_CURIOSITY = 0.085F, LAST_CURIOSITY = 0.015F, LAST_RATE_SHARE = 0.03F;
static const float FIRST_ADVANTAGE = 0.1F, ADVANTAGE_MEMORY = 0.97F, LEAST_ADVANTAGE = 1e-3F;

/* What the leader tells every process before a round. */
typedef struct {
    uint64_t round;
    float share, usual_advantage;
    bool imitates;
} orders;

struct trainer {
    training_plan plan;
    const syllabus *subject;
    void *course;
    size_t people_games;
    weights *pupil, *pool[POOL_SIZE];
    adam optimiser;
    orders today;
    tally sums; /* Of this round. */
};

const syllabus *syllabus_for(const rd_rules *rules) {
    static const syllabus *const KNOWN[] = {&army_syllabus, &legends_syllabus};
    for (size_t i = 0; i < sizeof KNOWN / sizeof KNOWN[0]; i++) {
        if (strcmp(KNOWN[i]->nets->engine, rd_rules_describe(rules)->engine) == 0) {
            return KNOWN[i];
        }
    }
    return NULL;
}

static weights *copy_of(const blueprint *plan, const weights *original) {
    weights *copy = net_allocate(weights_size(plan));
    return copy ? memcpy(copy, original, weights_size(plan)) : NULL;
}

static rd_status equip(trainer *coach, const weights *pupil, const weights *founder,
                       rd_error *err) {
    const blueprint *plan = coach->subject->nets;
    coach->pupil = copy_of(plan, pupil);
    bool complete = adam_start(&coach->optimiser, blueprint_rows(plan)) && coach->pupil;
    for (int i = 0; i < POOL_SIZE; i++) {
        coach->pool[i] = copy_of(plan, i == 0 ? founder : pupil);
        complete = complete && coach->pool[i];
    }
    if (!complete) {
        return error_no_memory(err);
    }
    return coach->subject->open(coach->plan.rules, coach->plan.games, &coach->course,
                                &coach->people_games, err);
}

rd_status trainer_new(const training_plan *plan, const weights *pupil, const weights *founder,
                      trainer **out, rd_error *err) {
    trainer *coach = calloc(1, sizeof *coach);
    *out = coach;
    if (!coach) {
        return jobs_agree(error_no_memory(err), err);
    }
    coach->plan = *plan;
    coach->subject = syllabus_for(plan->rules);
    coach->today.usual_advantage = FIRST_ADVANTAGE;
    TRY(jobs_agree(equip(coach, pupil, founder, err), err));
    for (int i = 0; i < POOL_SIZE; i++) {
        jobs_share(coach->pool[i], weights_size(coach->subject->nets));
    }
    return RD_OK;
}

void trainer_free(trainer *coach) {
    if (!coach) {
        return;
    }
    coach->subject->close(coach->course);
    adam_free(&coach->optimiser);
    for (int i = 0; i < POOL_SIZE; i++) {
        net_free(coach->pool[i]);
    }
    net_free(coach->pupil);
    free(coach);
}

size_t trainer_people_games(const trainer *coach) {
    return coach->people_games;
}

const weights *trainer_pupil(const trainer *coach) {
    return coach->pupil;
}

const weights *trainer_founder(const trainer *coach) {
    return coach->pool[0];
}

static float between(float first, float last, float share) {
    return first + (last - first) * share;
}

static work_kind kind_of_job(const trainer *coach, size_t index) {
    if (coach->people_games == 0) {
        return WORK_SELF_PLAY;
    }
    if (coach->today.imitates) {
        return WORK_IMITATION;
    }
    const size_t turn = coach->today.round * LEAST_JOBS + index;
    return turn % ((size_t)LEAST_JOBS * ROUNDS_PER_REVISION) == 0 ? WORK_REVISION : WORK_SELF_PLAY;
}

static void *do_job(const void *context, size_t index, size_t *size) {
    static const uint64_t ROUND_STRIDE = UINT64_C(0x9e3779b97f4a7c15);
    const trainer *coach = context;
    const orders *today = &coach->today;
    rd_rng rng;
    rd_rng_seed(&rng, (coach->plan.seed + today->round) * ROUND_STRIDE + index);
    assignment task = {
        .kind = kind_of_job(coach, index),
        .pupil = coach->pupil,
        .rival = coach->pool[rd_rng_below(&rng, POOL_SIZE)],
        .plies = (int)between(FIRST_JOB_PLIES, LAST_JOB_PLIES, today->share),
        .curiosity = between(FIRST_CURIOSITY, LAST_CURIOSITY, sqrtf(today->share)),
        .usual_advantage = today->usual_advantage,
    };
    task.seed = rd_rng_next(&rng);
    *size = sizeof(harvest) + blueprint_rows(coach->subject->nets) * sizeof(net_row);
    harvest *crop = aligned_alloc(alignof(harvest), *size); /* The job layer will free it. */
    if (!crop) {
        return NULL;
    }
    memset(crop, 0, *size);
    if (!coach->subject->work(coach->course, &task, crop)) {
        free(crop);
        return NULL;
    }
    return crop;
}

static void add_tally(tally *sums, const tally *more) {
    sums->plies += more->plies;
    sums->games += more->games;
    sums->draws += more->draws;
    sums->decisions += more->decisions;
    sums->entropy += more->entropy;
    sums->squared_advantage += more->squared_advantage;
    sums->guesses += more->guesses;
    sums->guess_bits += more->guess_bits;
}

/* A result that came from another machine is not aligned as a harvest is. */
static rd_status collect(void *context, size_t index, const void *result, rd_error *err) {
    trainer *coach = context;
    (void)index, (void)err;
    add_tally(&coach->sums, result);
    adam_add(&coach->optimiser, (const float *)((const char *)result + sizeof(harvest)));
    return RD_OK;
}

static void refresh_pool(trainer *coach) {
    const size_t size = weights_size(coach->subject->nets);
    const uint64_t round = coach->today.round;
    for (int i = 0; coach->today.imitates && i < POOL_SIZE; i++) {
        if (i == 0 || round % ROUNDS_PER_SNAPSHOT == 0) {
            memcpy(coach->pool[i], coach->pupil, size);
        }
    }
    if (round % ROUNDS_PER_SNAPSHOT == 0) {
        memcpy(coach->pool[1 + round / ROUNDS_PER_SNAPSHOT % (POOL_SIZE - 1)], coach->pupil, size);
    }
}

static void take_step(trainer *coach) {
    const tally *sums = &coach->sums;
    const float rate = coach->plan.rate * between(1, LAST_RATE_SHARE, coach->today.share);
    adam_step(&coach->optimiser, coach->pupil->rows, rate);
    coach->pupil->plies += (uint64_t)sums->plies;
    if (sums->decisions > 0) {
        const float latest = (float)sqrt(sums->squared_advantage / sums->decisions);
        coach->today.usual_advantage =
            between(fmaxf(latest, LEAST_ADVANTAGE), coach->today.usual_advantage, ADVANTAGE_MEMORY);
    }
}

rd_status trainer_round(trainer *coach, training_progress *progress, bool imitates, tally *sums,
                        rd_error *err) {
    coach->today.round = progress->rounds++;
    coach->today.share = (float)progress->share;
    coach->today.imitates = imitates;
    jobs_share(&coach->today, sizeof coach->today);
    jobs_share(coach->pupil, weights_size(coach->subject->nets));
    refresh_pool(coach);

    const int hands = coach->plan.workers * jobs_process_count();
    const job_list jobs = {.count = (size_t)(hands > LEAST_JOBS ? hands : LEAST_JOBS),
                           .workers = coach->plan.workers,
                           .context = coach,
                           .make = do_job,
                           .collect = collect};
    coach->sums = (tally){0};
    TRY(jobs_run(&jobs, err));
    if (jobs_is_leader()) {
        take_step(coach);
        add_tally(sums, &coach->sums);
        progress->plies += (uint64_t)coach->sums.plies;
        progress->imitated_plies += imitates ? (uint64_t)coach->sums.plies : 0;
    }
    return RD_OK;
}
