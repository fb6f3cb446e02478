/* The decisions of one game, kept until its end shows how good they were. Each is judged against
 * the critic's opinions at the same seat's later decisions (generalised advantage estimation). */
#ifndef TRAIN_EPISODE_H
#define TRAIN_EPISODE_H

#include "train/syllabus.h"
#include "train/tutor.h"

typedef struct episode episode;

/* NULL when memory runs out. */
episode *episode_new(void);
void episode_free(episode *game);

typedef struct {
    rd_seat seat;
    float paid; /* All that the seat has been paid before this decision. */
    /* None where the critic has no opinion. The choice is then judged against its latest one, or
     * against an even game. */
    fact_list critic_facts;
    const menu *offered; /* With probabilities; NULL to teach the critic alone. */
    const tutor *policy; /* Of the net that scored the menu. */
    size_t chosen;
} seat_choice;

/* False when memory runs out. */
bool episode_add(episode *game, const tutor *critic, const seat_choice *made, rd_rng *rng,
                 tally *sums);

typedef struct {
    float paid[RD_MAX_SEATS];  /* All that each seat was paid. */
    float score[RD_MAX_SEATS]; /* 1 for a win, and a half for a draw. */
} game_result;

/* Teaches the nets, counts the game, and empties the episode. */
void episode_teach(episode *game, const tutor *critic, const game_result *end,
                   const assignment *task, rd_rng *rng, tally *sums);

#endif
