#include "server/events/club_ratings.h"

#include <stdlib.h>

#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/events/bot_ratings.h"

typedef struct {
    ladder_game *games;
    int count;
} game_list;

const json_t *club_bot_ratings(const club_visit *visit, const club_event *event) {
    return bot_ratings_for(visit->house->bot_ratings, club_event_game(event),
                           field_peek(event->about, "family"));
}

static void add_games(const club_visit *visit, const club_event *event, game_list *list) {
    const meet *self = &event->meet;
    const json_t *bots = club_bot_ratings(visit, event);
    const size_t room = (size_t)list->count + (size_t)self->board_count + 1;
    list->games = must_have(realloc(list->games, room * sizeof *list->games));
    for (int i = 0; i < self->board_count; i++) {
        const meet_board *board = &self->boards[i];
        if (board_result(board).kind == RESULT_NONE) {
            continue;
        }
        ladder_game *game = &list->games[list->count++];
        *game = (ladder_game){
            .finished = board->finished, .shape = self->shape, .result = board_result(board)};
        for (int seat = 0; seat < self->shape.seats; seat++) {
            game->members[seat] = board_member(self, board, seat);
            game->bot_ratings[seat] =
                bot_rating(bots, club_event_person_name(event, &visit->club, board->people[seat]));
        }
    }
}

rd_status club_ratings(const club_visit *visit, const char *game, ladder_rung **out, fault *why) {
    json_t *rows = NULL;
    TRY(store_query(visit_services(visit)->store,
                    "SELECT body FROM club_events WHERE club = ? AND game = ? ORDER BY rowid",
                    json_pack("[ss]", visit->club.id, game), &rows, &why->cause));
    game_list list = {0};
    for (size_t i = 0; i < json_array_size(rows); i++) {
        club_event event;
        /* One damaged event must not take the ladder with it. */
        const rd_status read =
            club_event_from_row(json_array_get(rows, i), &visit->club, &event, &(fault){0});
        if (read == RD_OK && event.rated) {
            add_games(visit, &event, &list);
        }
        club_event_free(&event);
    }
    json_decref(rows);
    *out = must_allocate(((size_t)visit->club.member_count + 1) * sizeof **out);
    ladder_rate(list.games, list.count, time(NULL), *out, visit->club.member_count);
    free(list.games);
    return RD_OK;
}
