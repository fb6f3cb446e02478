#include "learning/batch.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "core/engine.h"
#include "learning/episode.h"
#include "learning/layout.h"

/* Threads take games a chunk at a time, so that one that the system holds up delays no other. */
enum { CHUNK = 32, LEAST_GAMES_A_THREAD = 64 };

typedef struct {
    batch *owner;
    desk work;
    pthread_t thread;
    rd_status status;
    rd_error error;
} worker;

struct batch {
    const encoding *code;
    batch_plan plan;
    episode *episodes;
    uint64_t *masks;
    rd_rng *choosers; /* For random choices, apart from the games' own chance. */
    worker *workers;
    int worker_count;

    const int64_t *indexes; /* Of the step in progress; NULL in a reset. */
    atomic_size_t next_game;
};

static int count_workers(const batch_plan *plan) {
    const size_t useful = (plan->games + LEAST_GAMES_A_THREAD - 1) / LEAST_GAMES_A_THREAD;
    return useful < (size_t)plan->threads ? (int)useful : plan->threads;
}

static rd_status equip(batch *self) {
    const size_t games = self->plan.games;
    const size_t mask_bytes = (size_t)self->code->shape.mask_bytes;
    self->episodes = calloc(games, sizeof *self->episodes);
    self->masks = calloc(games, mask_bytes);
    self->choosers = calloc(games, sizeof *self->choosers);
    self->workers = calloc((size_t)self->worker_count, sizeof *self->workers);
    if (!self->episodes || !self->masks || !self->choosers || !self->workers) {
        return RD_ERR_NOMEM;
    }
    for (size_t row = 0; row < games; row++) {
        self->episodes[row].row = row;
        self->episodes[row].mask = self->masks + (row * (mask_bytes / sizeof *self->masks));
        TRY(episode_open(&self->episodes[row], self->code));
    }
    for (int index = 0; index < self->worker_count; index++) {
        self->workers[index].owner = self;
        TRY(desk_open(&self->workers[index].work, self->code));
    }
    return RD_OK;
}

rd_status batch_new(const encoding *code, const batch_plan *plan, batch **out) {
    *out = NULL;
    batch *self = calloc(1, sizeof *self);
    if (!self) {
        return RD_ERR_NOMEM;
    }
    self->code = code;
    self->plan = *plan;
    self->worker_count = count_workers(plan);
    const rd_status status = equip(self);
    if (status == RD_OK) {
        *out = self;
    } else {
        batch_free(self);
    }
    return status;
}

void batch_free(batch *self) {
    if (!self) {
        return;
    }
    for (size_t row = 0; self->episodes && row < self->plan.games; row++) {
        episode_close(&self->episodes[row]);
    }
    for (int index = 0; self->workers && index < self->worker_count; index++) {
        desk_close(&self->workers[index].work);
    }
    free(self->episodes);
    free(self->masks);
    free(self->choosers);
    free(self->workers);
    free(self);
}

static rd_status work_through(worker *self) {
    batch *owner = self->owner;
    const batch_plan *plan = &owner->plan;
    for (size_t first; (first = atomic_fetch_add(&owner->next_game, CHUNK)) < plan->games;) {
        const size_t end = first + CHUNK < plan->games ? first + CHUNK : plan->games;
        for (size_t row = first; row < end; row++) {
            episode *game = &owner->episodes[row];
            if (row + 1 < end) {
                episode_prefetch(game + 1, owner->code);
            }
            TRY(owner->indexes
                    ? episode_step(game, plan, &self->work, (int)owner->indexes[row], &self->error)
                    : episode_reset(game, plan, &self->work, &self->error));
        }
    }
    return RD_OK;
}

static void *run_worker(void *context) {
    worker *self = context;
    self->status = work_through(self);
    return NULL;
}

/* Threads last for one call, so the process may fork between calls. If one cannot be started, the
 * others do its share. */
static rd_status run_workers(batch *self, const int64_t *indexes, rd_error *err) {
    worker *workers = self->workers;
    self->indexes = indexes;
    atomic_store(&self->next_game, 0);
    int running = 1;
    while (running < self->worker_count &&
           pthread_create(&workers[running].thread, NULL, run_worker, &workers[running]) == 0) {
        running++;
    }
    run_worker(&workers[0]);
    for (int index = 1; index < running; index++) {
        pthread_join(workers[index].thread, NULL);
    }
    for (int index = 0; index < running; index++) {
        if (workers[index].status != RD_OK) {
            *err = workers[index].error;
            return workers[index].status;
        }
    }
    return RD_OK;
}

rd_status batch_reset(batch *self, uint64_t seed, rd_error *err) {
    rd_rng seeds;
    rd_rng_seed(&seeds, seed);
    for (size_t row = 0; row < self->plan.games; row++) {
        rd_rng_seed(&self->episodes[row].chance, rd_rng_next(&seeds));
        rd_rng_seed(&self->choosers[row], rd_rng_next(&seeds));
    }
    return run_workers(self, NULL, err);
}

rd_status batch_step(batch *self, const int64_t *indexes, rd_error *err) {
    for (size_t row = 0; row < self->plan.games; row++) {
        const int64_t index = indexes[row];
        if (index < 0 || index >= self->code->shape.actions.size ||
            !has_bit(self->episodes[row].mask, (int)index)) {
            return error_illegal(err, "masked-action",
                                 "action %" PRId64 " is not in the mask of game %zu", index, row);
        }
    }
    return run_workers(self, indexes, err);
}

ALWAYS_INLINE int choose_randomly(const uint64_t *mask, size_t words, rd_rng *rng) {
    int count = 0;
    for (size_t word = 0; word < words; word++) {
        count += __builtin_popcountll(mask[word]);
    }
    int skipped = (int)rd_rng_below(rng, (uint32_t)count);
    int word = 0;
    while (skipped >= __builtin_popcountll(mask[word])) {
        skipped -= __builtin_popcountll(mask[word++]);
    }
    uint64_t bits = mask[word];
    for (; skipped > 0; skipped--) {
        bits &= bits - 1;
    }
    return (word * WORD_BITS) + __builtin_ctzll(bits);
}

ALWAYS_INLINE void choose_for_all(batch *self, int64_t *out) {
    const size_t words = (size_t)self->code->shape.mask_bytes / sizeof *self->masks;
    for (size_t row = 0; row < self->plan.games; row++) {
        out[row] = choose_randomly(self->masks + (row * words), words, &self->choosers[row]);
    }
}

#if CPU_IS_X86
/* For its instruction that counts bits. */
TARGET_AVX2 static void choose_with_avx2(batch *self, int64_t *out) {
    choose_for_all(self, out);
}
#endif

void batch_choose_randomly(batch *self, int64_t *out) {
#if CPU_IS_X86
    if (self->code->rules->cpu >= CPU_AVX2) {
        choose_with_avx2(self, out);
        return;
    }
#endif
    choose_for_all(self, out);
}

const rd_game *batch_game(const batch *self, size_t index) {
    return self->episodes[index].game;
}
