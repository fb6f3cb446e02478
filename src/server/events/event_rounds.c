/* The organiser's commands for rounds and results. Each names its round, so that one sent twice, or
 * from a page that is behind, does no harm. */
#include <limits.h>
#include <stdlib.h>

#include "events/roster.h"
#include "events/rounds.h"
#include "server/base/fields.h"
#include "server/events/bot_ratings.h"
#include "server/events/club_ratings.h"
#include "server/events/event_tables.h"
#include "server/events/handlers.h"

static rd_status read_round(const club_visit *visit, int *out, fault *why) {
    return field_number(visit->request, "round", MEET_MAX_ROUNDS, out, why);
}

static rd_status moved_on(fault *why) {
    return fault_refuse(why, "stale", "the event has moved on since this was chosen");
}

/* By "round", "board" and "replay", which counts that board's earlier games. */
static rd_status find_board(const club_visit *visit, int *out, fault *why) {
    const meet *self = &visit->event.meet;
    int round = 0;
    int number = 0;
    int replay = 0;
    TRY(read_round(visit, &round, why));
    TRY(field_number(visit->request, "board", INT_MAX, &number, why));
    TRY(field_optional_number(visit->request, "replay", INT_MAX, &replay, why));
    for (*out = 0; *out < self->board_count; ++*out) {
        const meet_board *board = &self->boards[*out];
        if (board->round == round && board->number == number && !board_is_bye(board) &&
            replay-- == 0) {
            return RD_OK;
        }
    }
    return fault_bad_field(why, "board", "the number of a board in that round");
}

static rd_status seed_by_ladder(club_visit *visit, fault *why) {
    meet *self = &visit->event.meet;
    ladder_rung *rungs = NULL;
    TRY(club_ratings(visit, club_event_game(&visit->event), &rungs, why));
    double strengths[MEET_MAX_PEOPLE] = {0};
    for (int i = 0; i < MEET_MAX_PEOPLE; i++) {
        const meet_person *person = &self->people[i];
        if (person->state == PERSON_PRESENT) {
            strengths[i] = person->member == NOBODY
                               ? bot_rating(club_bot_ratings(visit, &visit->event), person->bot)
                               : rungs[person->member].skill.rating;
        }
    }
    free(rungs);
    rd_rng rng = secret_rng();
    roster_seed(self, strengths, &rng);
    return RD_OK;
}

static rd_status start_round(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    meet *self = &visit->event.meet;
    int round = 0;
    TRY(read_round(visit, &round, why));
    if (round != self->rounds + 1) {
        return round == self->rounds && round > 0 ? RD_OK : moved_on(why);
    }
    if (round == 1) {
        TRY(seed_by_ladder(visit, why));
    }
    const int before = self->board_count;
    TRY(rounds_pair_next(self, &why->cause));
    return event_tables_open_last(visit, self->board_count - before, why);
}

static rd_status pair_latecomers(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    int round = 0;
    TRY(read_round(visit, &round, why));
    if (round != visit->event.meet.rounds) {
        return moved_on(why);
    }
    return event_tables_open_last(visit, rounds_pair_latecomers(&visit->event.meet), why);
}

/* A replay is played where the drawn game was. */
static rd_status replay(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    meet *self = &visit->event.meet;
    int board = 0;
    TRY(find_board(visit, &board, why));
    if (self->boards[board].replayed) {
        return RD_OK;
    }
    TRY(rounds_replay(self, board, &why->cause));
    return self->boards[board].table[0]
               ? event_tables_open(visit, &self->boards[self->board_count - 1], why)
               : RD_OK;
}

/* To a real set, or to a new table. Whatever result the board had is gone. */
static rd_status restart_board(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    meet *self = &visit->event.meet;
    int index = 0;
    bool on_set = false;
    TRY(find_board(visit, &index, why));
    TRY(field_flag(visit->request, "on_set", &on_set, why));
    meet_board *board = &self->boards[index];
    if (board->round != self->rounds || board->replayed) {
        return moved_on(why);
    }
    board->entered = (meet_result){RESULT_NONE, 0};
    board->through = NOBODY;
    if (!on_set) {
        return board_is_live(board) ? RD_OK : event_tables_open(visit, board, why);
    }
    board->table[0] = '\0';
    board->at_table = board->entered;
    return RD_OK;
}

rd_status event_handle_pairing(club_visit *visit, json_t **body, fault *why) {
    static const club_command commands[] = {
        {"start-round", start_round},
        {"pair-latecomers", pair_latecomers},
        {"replay", replay},
        {"restart-board", restart_board},
        {0},
    };
    TRY(visit_require_organiser(visit, why));
    TRY(event_require_running(visit, why));
    if (visit->event.challenge) {
        return fault_refuse(why, "club-game", "a ladder game is not the organiser's to pair");
    }
    return club_dispatch(commands, visit, body, why);
}

rd_status event_undo_round(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    meet *self = &visit->event.meet;
    int round = 0;
    TRY(event_require_running(visit, why));
    TRY(read_round(visit, &round, why));
    if (round == self->rounds) {
        rounds_undo(self);
    }
    return round >= self->rounds ? RD_OK : moved_on(why);
}

rd_status event_enter_result(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    meet *self = &visit->event.meet;
    int board = 0;
    meet_result result;
    TRY(find_board(visit, &board, why));
    TRY(result_from_json(json_object_get(visit->request, "result"), self->shape.sides, &result,
                         why));
    TRY(rounds_enter_result(self, board, result, time(NULL), &why->cause));
    /* A correction may leave something to settle. */
    visit->event.finished = visit->event.finished && rounds_check_settled(self, NULL) == RD_OK;
    return RD_OK;
}

rd_status event_send_through(club_visit *visit, json_t **body, fault *why) {
    (void)body;
    meet *self = &visit->event.meet;
    int board = 0;
    int side = 0;
    TRY(find_board(visit, &board, why));
    TRY(field_number(visit->request, "side", self->shape.sides - 1, &side, why));
    return rounds_send_through(self, board, side, &why->cause);
}
