#include <stdlib.h>

#include "train/army/classroom.h"

typedef struct {
    primer book;
    archive people;
} army_course;

static void close_course(void *context) {
    army_course *course = context;
    if (course) {
        archive_free(&course->people);
    }
    net_free(course);
}

static rd_status open_course(const rd_rules *rules, const path_list *games, void **out,
                             size_t *usable_games, rd_error *err) {
    if (!primer_suits(rules)) {
        return error_syntax(err, "untrainable",
                            "a learned bot needs pieces that fight, and at most %d of them against "
                            "it; in this game the levels play as greedy does",
                            MOST_FOES);
    }
    army_course *course = net_allocate(sizeof *course);
    *out = course;
    if (!course) {
        return error_no_memory(err);
    }
    primer_init(&course->book, rules);
    TRY(archive_read(&course->people, rules, games, false, err));
    *usable_games = course->people.count;
    return RD_OK;
}

static bool play_games(classroom *room) {
    bool (*const play)(classroom *) =
        room->task->kind == WORK_SELF_PLAY ? play_own_game : study_archived_game;

    /* A game can be over before its first ply, so games count too. */
    while (room->sums->plies + room->sums->games < room->task->plies) {
        if (!play(room)) {
            return false;
        }
    }
    return true;
}

static bool work(const void *context, const assignment *task, harvest *out) {
    const army_course *course = context;
    classroom *room = net_allocate(sizeof *room);
    if (!room) {
        return false;
    }
    room->book = &course->book;
    room->people = &course->people;
    room->task = task;
    room->sums = &out->sums;
    room->bench = workbench_new(room->book, task->pupil);
    room->game = episode_new();
    rd_rng_seed(&room->rng, task->seed);
    for (int which = 0; which < ARMY_NETS; which++) {
        tutor_start(&room->tutors[which], &army_blueprint, task->pupil, out->gradient, which,
                    room->book->kernels);
    }
    const bool done = room->bench && room->game && play_games(room);
    workbench_free(room->bench);
    episode_free(room->game);
    net_free(room);
    return done;
}

const syllabus army_syllabus = {
    .nets = &army_blueprint,
    .open = open_course,
    .close = close_course,
    .work = work,
};
