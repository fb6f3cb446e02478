/* Random play in a batch of every variant, setups included, with the sanitizers watching. */
#include "learning/batch.h"

#include <stdlib.h>

#include "arrays.h"
#include "support/testing.h"
#include "support/variants.h"

/* Enough games for a second thread, and few enough plies that each of them ends. */
enum { MANY_GAMES = 65, FEW_GAMES = 2, SHORT_GAME = 2, LONG_GAME = 60, STEPS_A_SETUP = 60 };

typedef struct {
    batch *games;
    batch_plan plan;
    int32_t seats[MANY_GAMES];
    bool terminated[MANY_GAMES], truncated[MANY_GAMES];
    float rewards[MANY_GAMES * RD_MAX_SEATS];
    int endings;
} trainer;

static void trainer_open(trainer *self, const encoding *code, batch_plan plan, bool packed) {
    plan.next = rows_new(code, plan.games, packed);
    plan.final = rows_new(code, plan.games * RD_MAX_SEATS, packed);
    plan.seats = self->seats;
    plan.terminated = self->terminated;
    plan.truncated = self->truncated;
    plan.rewards = self->rewards;
    self->plan = plan;
    self->endings = 0;
    rd_error err;
    assert_int_equal(batch_new(code, &plan, &self->games), RD_OK);
    expect_ok(batch_reset(self->games, 1, &err), &err);
}

static void trainer_run(trainer *self, int steps) {
    for (; steps > 0; steps--) {
        int64_t indexes[MANY_GAMES];
        rd_error err;
        batch_choose_randomly(self->games, indexes);
        expect_ok(batch_step(self->games, indexes, &err), &err);
        self->endings += self->terminated[0] || self->truncated[0];
    }
}

static void trainer_close(trainer *self) {
    batch_free(self->games);
    rows_free(self->plan.next);
    rows_free(self->plan.final);
}

static void expect_threads_change_nothing(const encoding *code) {
    trainer trainers[2];
    for (int index = 0; index < 2; index++) {
        const batch_plan plan = {
            .games = MANY_GAMES, .threads = index + 1, .max_plies = SHORT_GAME};
        trainer_open(&trainers[index], code, plan, true);
        trainer_run(&trainers[index], SHORT_GAME + 1);
    }
    expect_same_rows(code, MANY_GAMES, trainers[0].plan.next, trainers[1].plan.next);
    expect_same_rows(code, MANY_GAMES, trainers[0].plan.final, trainers[1].plan.final);
    trainer_close(&trainers[0]);
    trainer_close(&trainers[1]);
}

static void a_batch_finishes_games_alike_on_any_threads(void **context) {
    const test_variant *tested = *context;
    rd_rules *rules = load_rules(tested->name, tested->settings);
    encoding *code = NULL;
    assert_int_equal(encoding_new(rules, &code), RD_OK);
    expect_threads_change_nothing(code);

    const batch_plan plan = {
        .games = FEW_GAMES, .threads = 1, .max_plies = LONG_GAME, .setups = SETUPS_PLACED};
    trainer placing;
    trainer_open(&placing, code, plan, false);
    const int longest = (rd_rules_describe(rules)->seats * STEPS_A_SETUP) + (LONG_GAME * 6);
    for (int game = 1; game <= test_rounds(1, 20); game++) {
        for (int step = 0; step < longest && placing.endings < game; step++) {
            trainer_run(&placing, 1);
        }
        assert_int_equal(placing.endings, game);
    }
    trainer_close(&placing);
    encoding_free(code);
    rd_rules_free(rules);
}

int main(void) {
    return run_on_every_variant(a_batch_finishes_games_alike_on_any_threads);
}
