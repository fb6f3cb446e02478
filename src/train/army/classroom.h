/* One assignment's working space for the army games, and the lessons that all kinds share. */
#ifndef TRAIN_ARMY_CLASSROOM_H
#define TRAIN_ARMY_CLASSROOM_H

#include "bot/learned/sandbox.h"
#include "train/army/archive.h"
#include "train/episode.h"

typedef struct {
    sandbox box;
    tutor tutors[ARMY_NETS];
    const primer *book;
    const archive *people;
    const assignment *task;
    tally *sums;
    workbench *bench;
    episode *game;
    rd_rng rng;
} classroom;

/* Begins a game; the setups are ignored where the variant has none. */
void classroom_begin(classroom *room, const rd_setup *setups);

/* Surveys the game for the seat to move. With these odds, it first teaches the belief net. */
void classroom_survey(classroom *room, double belief_share);

/* After a survey. `choices` is `offered` in episode.h. False when memory runs out. */
bool classroom_note(classroom *room, const menu *choices, size_t chosen, bool among_people);

/* For a game that is over. */
void classroom_end(classroom *room);

/* The pieces of each rank are taken in the order of the setup. */
void classroom_teach_setup(classroom *room, rd_seat seat, const rd_setup *setup,
                           choice_lesson lesson);

/* The same for somebody else's setup, whose order means nothing. */
void classroom_imitate_setup(classroom *room, rd_seat seat, rd_setup setup);

/* Each plays one game. False when memory runs out. */
bool play_own_game(classroom *room);
bool study_archived_game(classroom *room);

#endif
