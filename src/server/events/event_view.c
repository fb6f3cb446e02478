#include "server/events/event_view.h"

#include "events/roster.h"
#include "events/rounds.h"
#include "events/standings.h"
#include "server/base/fields.h"
#include "server/events/bot_ratings.h"
#include "server/events/documents.h"
#include "server/events/handlers.h"

static json_t *person_to_json(const club_event *event, const club *owner, int id) {
    const meet_person *person = &event->meet.people[id];
    const club_member *member = person->member == NOBODY ? NULL : &owner->members[person->member];
    json_t *out =
        json_pack("{s:i, s:i, s:b, s:b}", "id", id, "entrant", person->entrant, "withdrawn",
                  person->state == PERSON_WITHDRAWN, "on_set", person->on_set);
    value_set(out, "member", value_or_nobody(person->member));
    value_set(out, "name", value_text(member ? member->name : NULL));
    value_set(out, "bot", value_text(member ? NULL : person->bot));
    value_set(out, "linked", json_boolean(member && member->token[0]));
    value_set(out, "paired", json_boolean(!roster_is_unpaired(&event->meet, id)));
    return out;
}

json_t *event_people_to_json(const club_event *event, const club *owner) {
    json_t *people = json_array();
    for (int id = 0; id < MEET_MAX_PEOPLE; id++) {
        if (event->meet.people[id].state != PERSON_NONE) {
            json_array_append_new(people, person_to_json(event, owner, id));
        }
    }
    return people;
}

int board_replay_number(const meet *self, int index) {
    const meet_board *board = &self->boards[index];
    int earlier = 0;
    for (int i = index - 1; i >= 0 && self->boards[i].round == board->round; i--) {
        earlier += !board_is_bye(board) && self->boards[i].number == board->number;
    }
    return earlier;
}

static json_t *board_to_json(const meet *self, int index) {
    const meet_board *board = &self->boards[index];
    const bool bye = board_is_bye(board);
    json_t *out = json_pack("{s:i, s:i, s:i, s:b}", "round", board->round, "board", board->number,
                            "replay", board_replay_number(self, index), "bye", bye);
    value_set(out, "entrants", values_or_nobody(board->entrants, bye ? 1 : self->shape.sides));
    value_set(out, "people", values_or_nobody(board->people, bye ? 0 : self->shape.seats));
    value_set(out, "table", value_text(board->table[0] ? board->table : NULL));
    value_set(out, "result", result_to_json(board_result(board)));
    value_set(out, "at_table", result_to_json(board->at_table));
    value_set(out, "entered", json_boolean(board->entered.kind != RESULT_NONE));
    value_set(out, "through", value_or_nobody(board->through));
    value_set(out, "replayed", json_boolean(board->replayed));
    value_set(out, "open", json_boolean(meet_board_is_open(self, board)));
    return out;
}

static json_t *boards_of_round(const meet *self, int round) {
    json_t *boards = json_array();
    for (int i = 0; i < self->board_count; i++) {
        if (self->boards[i].round == round) {
            json_array_append_new(boards, board_to_json(self, i));
        }
    }
    return boards;
}

static json_t *row_to_json(const standings *ranking, const standing_row *row) {
    json_t *values = json_array();
    for (int i = 0; i < ranking->measure_count; i++) {
        const double quarters = row->quarters[ranking->measures[i]];
        json_array_append_new(values, json_real(quarters / QUARTERS_A_POINT));
    }
    return json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:o, s:s?}", "entrant", row->entrant, "place",
                     row->place, "wins", row->wins, "draws", row->draws, "losses", row->losses,
                     "byes", row->byes, "values", values, "behind_on",
                     row->behind_on == MEASURE_COUNT ? NULL : measure_names[row->behind_on]);
}

static json_t *standings_to_json(const meet *self) {
    standings ranking;
    standings_of(self, &ranking);
    json_t *measures = json_array();
    for (int i = 0; i < ranking.measure_count; i++) {
        json_array_append_new(measures, value_text(measure_names[ranking.measures[i]]));
    }
    json_t *rows = json_array();
    for (int i = 0; i < ranking.count; i++) {
        json_array_append_new(rows, row_to_json(&ranking, &ranking.rows[i]));
    }
    return json_pack("{s:o, s:o}", "measures", measures, "rows", rows);
}

static json_t *caller_to_json(const club_visit *visit) {
    const meet *self = &visit->event.meet;
    const int person = roster_find(self, visit->member);
    const int board = person == NOBODY || self->rounds == 0
                          ? NOBODY
                          : meet_board_of(self, self->people[person].entrant, self->rounds);
    const char *name = visit->member == NOBODY ? NULL : visit->club.members[visit->member].name;
    return json_pack("{s:b, s:o, s:o, s:o}", "organiser", visit->organiser, "name",
                     value_text(name), "person", value_or_nobody(person), "board",
                     board == NOBODY ? json_null() : board_to_json(self, board));
}

/* The earliest round with a board that is not settled, or NOBODY. */
static int first_open_round(const meet *self) {
    for (int i = 0; i < self->board_count; i++) {
        if (meet_board_is_open(self, &self->boards[i])) {
            return self->boards[i].round;
        }
    }
    return NOBODY;
}

static void add_progress(const meet *self, json_t *view) {
    rd_error obstacle = {0};
    const bool can_start = rounds_check_next(self, &obstacle) == RD_OK;
    value_set(view, "rounds", json_integer(self->rounds));
    value_set(view, "planned_rounds", json_integer(rounds_planned(self)));
    value_set(view, "wanted_rounds", json_integer(self->wanted_rounds));
    value_set(view, "open_round", value_or_nobody(first_open_round(self)));
    value_set(view, "obstacle", value_text(can_start ? NULL : obstacle.code));
    value_set(view, "latecomers_can_play", json_boolean(rounds_can_pair_latecomers(self)));
}

rd_status event_view(club_visit *visit, json_t **body, fault *why) {
    const club_event *event = &visit->event;
    const meet *self = &event->meet;
    int round = self->rounds;
    TRY(field_optional_number(visit->request, "round", MEET_MAX_ROUNDS, &round, why));
    round = round < self->rounds ? round : self->rounds;
    *body = json_pack("{s:s, s:o, s:{s:s, s:o}, s:O, s:s}", "id", event->id, "name",
                      value_text(event->name), "club", "id", visit->club.id, "name",
                      value_text(visit->club.name), "terms", event->about, "format",
                      meet_format_names[self->format]);
    value_set(*body, "side_of", values_or_nobody(self->shape.side_of, self->shape.seats));
    value_set(*body, "stand_in", value_text(stand_in_bot));
    value_set(*body, "challenge", json_boolean(event->challenge));
    value_set(*body, "chat", json_boolean(event->chat));
    value_set(*body, "rated", json_boolean(event->rated));
    value_set(*body, "joining", json_boolean(event->joining));
    value_set(*body, "finished", json_boolean(event->finished));
    add_progress(self, *body);
    value_set(*body, "people", event_people_to_json(event, &visit->club));
    value_set(*body, "round", json_integer(round));
    value_set(*body, "boards", boards_of_round(self, round));
    value_set(*body, "standings", standings_to_json(self));
    value_set(*body, "you", caller_to_json(visit));
    return RD_OK;
}
