/* The gradients, against small changes of each weight. */
#include <math.h>
#include <stdlib.h>

#include "support/testing.h"
#include "train/episode.h"

enum { FACTS = 12, OPTIONS = 3 };

static const blueprint SMALL = {"army", 1, 1, {FACTS}};
static const float CURIOSITY = 0.5F, ADVANTAGE = -1.5F;

typedef struct {
    weights *learned;
    net_row *gradient;
    menu *choices;
    tutor coach;
    rd_rng rng;
} lesson_room;

static lesson_room room_for(cpu_level level) {
    lesson_room room;
    rd_rng_seed(&room.rng, 4);
    room.learned = weights_new(&SMALL, "any", &room.rng);
    room.gradient = net_allocate(blueprint_rows(&SMALL) * sizeof(net_row));
    room.choices = menu_new(OPTIONS, kernels_for(level));
    tutor_start(&room.coach, &SMALL, room.learned, room.gradient, 0, kernels_for(level));
    return room;
}

static void room_close(lesson_room *room) {
    net_free(room->learned);
    net_free(room->gradient);
    net_free(room->choices);
}

static fact *two_facts(fact *next, int first) {
    next[0] = (fact)first;
    next[1] = (fact)(first + 1);
    return next + 2;
}

/* The log-probability of option 1 times the advantage, plus the weighted entropy. */
static double objective(lesson_room *room) {
    menu *choices = room->choices;
    menu_clear(choices, room->coach.pupil);
    menu_set_common(choices, two_facts(choices->next, 0));
    for (int option = 0; option < OPTIONS; option++) {
        if (option != 1) {
            menu_start_group(choices, two_facts(choices->next, 2 + option));
        }
        menu_add_option(choices, two_facts(choices->next, 6 + 2 * option));
    }
    net_softmax(choices->scores, OPTIONS, 1);
    double value = ADVANTAGE * logf(choices->scores[1]);
    for (int option = 0; option < OPTIONS; option++) {
        value -= CURIOSITY * choices->scores[option] * logf(choices->scores[option]);
    }
    return value;
}

static double heads_objective(lesson_room *room) {
    const fact facts[] = {1, 4, 9};
    net_row sum;
    net_units units;
    room->coach.kernels->add_rows(room->coach.pupil->table, (fact_list){facts, 3}, &NET_ZERO_ROW,
                                  &sum);
    room->coach.kernels->find_units(room->coach.pupil, &sum, &units);
    return 2 * net_head(room->coach.pupil, &units, 0) - net_head(room->coach.pupil, &units, 1);
}

/* A nudge that crosses a rectifier's corner gives another slope, so this compares the whole. */
static void expect_gradient_of(lesson_room *room, double (*measure)(lesson_room *)) {
    static const float NUDGE = 0.001F;
    double error = 0;
    double size = 0;
    for (size_t i = 0; i < blueprint_rows(&SMALL) * NET_WIDTH; i++) {
        float *weight = &room->learned->rows[i / NET_WIDTH].at[i % NET_WIDTH];
        const float kept = *weight;
        *weight = kept + NUDGE;
        const double above = measure(room);
        *weight = kept - NUDGE;
        const double slope = (above - measure(room)) / (2 * NUDGE);
        *weight = kept;
        error += pow(slope - room->gradient[i / NET_WIDTH].at[i % NET_WIDTH], 2);
        size += slope * slope;
    }
    assert_true(size > 0.01);
    assert_true(error < 0.01 * size);
}

static void test_a_choice_is_taught_along_its_gradient(void **state) {
    (void)state;
    for (cpu_level level = CPU_PLAIN; level <= cpu_detect(); level++) {
        lesson_room room = room_for(level);
        objective(&room);
        tutor_teach_menu(&room.coach, room.choices, 1, (choice_lesson){ADVANTAGE, CURIOSITY},
                         &room.rng);
        expect_gradient_of(&room, objective);
        room_close(&room);
    }
}

static void test_heads_are_taught_along_their_gradient(void **state) {
    (void)state;
    lesson_room room = room_for(cpu_detect());
    tutor_teach_heads(&room.coach, (fact_list){(const fact[]){1, 4, 9}, 3}, (const float[]){2, -1});
    expect_gradient_of(&room, heads_objective);
    room_close(&room);
}

static void test_unlikely_options_are_picked_without_bias(void **state) {
    (void)state;
    enum { LOTS = 20000 };
    lesson_room room = room_for(CPU_PLAIN);
    objective(&room);
    const float odds[OPTIONS] = {0.01F, 0.96F, 0.03F};
    double weights_given[OPTIONS] = {0};
    for (int lot = 0; lot < LOTS; lot++) {
        weighed_option picked[MOST_PICKED_OPTIONS];
        float entropy = 0;
        for (int option = 0; option < OPTIONS; option++) {
            room.choices->scores[option] = odds[option];
        }
        const size_t count = tutor_pick_options(room.choices, 1, &room.rng, picked, &entropy);
        for (size_t i = 0; i < count; i++) {
            weights_given[(picked[i].facts.own.facts[0] - 6) / 2] += picked[i].weight / LOTS;
        }
    }
    for (int option = 0; option < OPTIONS; option++) {
        assert_true(fabs(weights_given[option] - odds[option]) < 0.001);
    }
    room_close(&room);
}

/* How much the lesson of one game would raise the odds of the option that was chosen in it. */
static double lesson_of_unjudged_choice(float final_pay) {
    static const float STEP = 0.001F;
    lesson_room room = room_for(CPU_PLAIN);
    objective(&room);
    const float odds_before = room.choices->scores[1];
    episode *game = episode_new();
    tally sums = {0};
    const seat_choice made = {.offered = room.choices, .policy = &room.coach, .chosen = 1};
    assert_true(episode_add(game, NULL, &made, &room.rng, &sums));
    episode_teach(game, NULL, &(game_result){.paid = {final_pay}},
                  &(assignment){.usual_advantage = 1}, &room.rng, &sums);
    for (size_t i = 0; i < blueprint_rows(&SMALL) * NET_WIDTH; i++) {
        room.learned->rows[i / NET_WIDTH].at[i % NET_WIDTH] +=
            STEP * room.gradient[i / NET_WIDTH].at[i % NET_WIDTH];
    }
    objective(&room);
    const double gain = room.choices->scores[1] - odds_before;
    episode_free(game);
    room_close(&room);
    return gain;
}

static void test_a_choice_that_the_critic_did_not_see_is_judged_by_what_followed(void **state) {
    (void)state;
    assert_true(lesson_of_unjudged_choice(1) > 0);
    assert_true(lesson_of_unjudged_choice(-1) < 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_choice_is_taught_along_its_gradient),
        cmocka_unit_test(test_heads_are_taught_along_their_gradient),
        cmocka_unit_test(test_unlikely_options_are_picked_without_bias),
        cmocka_unit_test(test_a_choice_that_the_critic_did_not_see_is_judged_by_what_followed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
