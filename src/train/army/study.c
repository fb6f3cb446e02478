/* Learns from one of people's games. */
#include "train/army/classroom.h"

static const double BELIEF_SHARE = 0.15;

static size_t index_of(const workbench *bench, rd_action action) {
    size_t index = 0;
    while (index < bench->action_count && bench->actions[index] != action) {
        index++;
    }
    return index;
}

/* False if the action is not legal here: the game may have had other rules on repetition. */
static bool study_action(classroom *room, rd_action action) {
    workbench *bench = room->bench;
    const bool imitates = room->task->kind == WORK_IMITATION;
    if (imitates) {
        sandbox_score(&room->box, bench);
    } else {
        bench->action_count =
            rd_game_actions(&room->box.game.head, sandbox_state(&room->box)->to_move,
                            bench->actions, room->book->lore.info->max_actions);
    }
    const size_t chosen = index_of(bench, action);
    if (chosen == bench->action_count) {
        return false;
    }
    if (imitates) {
        net_softmax(bench->choices->scores, bench->action_count, 1);
        tutor_teach_menu(&room->tutors[NET_POLICY], bench->choices, chosen,
                         (choice_lesson){.advantage = 1}, &room->rng);
    }
    sandbox_play(&room->box, room->book, action);
    return true;
}

static void end_as_recorded(classroom *room, const archived_game *recorded) {
    rd_game *game = &room->box.game.head;
    if (!recorded->winners) {
        rd_game_call(game, RD_CALL_DRAW, RD_NONE, NULL, NULL);
    }
    for (rd_seat seat = 0; seat < room->book->lore.info->seats; seat++) {
        if (game->state.phase != RD_PHASE_OVER && !(recorded->winners & seat_bit(seat))) {
            rd_game_call(game, RD_CALL_RESIGN, seat, NULL, NULL);
        }
    }
}

bool study_archived_game(classroom *room) {
    const archived_game *recorded =
        &room->people->games[rd_rng_below(&room->rng, (uint32_t)room->people->count)];
    for (rd_seat seat = 0; seat < room->book->lore.info->seats; seat++) {
        if (room->task->kind == WORK_IMITATION || (recorded->winners & seat_bit(seat))) {
            classroom_imitate_setup(room, seat, recorded->setups[seat]);
        }
    }
    classroom_begin(room, recorded->setups);
    for (size_t ply = 0;
         ply < recorded->action_count && sandbox_state(&room->box)->phase == RD_PHASE_PLAY; ply++) {
        classroom_survey(room, BELIEF_SHARE);
        if (!classroom_note(room, NULL, 0, true)) {
            return false;
        }
        if (!study_action(room, recorded->actions[ply])) {
            break;
        }
    }
    end_as_recorded(room, recorded);
    classroom_end(room);
    return true;
}
