#include "server/events/club_event.h"

#include <string.h>

#include "server/base/fields.h"
#include "server/events/bot_ratings.h"
#include "server/events/documents.h"

_Static_assert((int)MEET_TABLE_SIZE >= (int)TABLE_ID_SIZE, "a board must hold a table's id");

const char *const meet_format_names[] = {[MEET_ROUND_ROBIN] = "round-robin",
                                         [MEET_SWISS] = "swiss",
                                         [MEET_KNOCK_OUT] = "knock-out",
                                         NULL};

json_t *result_to_json(meet_result result) {
    if (result.kind == RESULT_NONE) {
        return json_null();
    }
    return json_pack("{s:o, s:b}", "scorers", value_seats(result.scorers), "forfeit",
                     result.kind == RESULT_FORFEIT);
}

rd_status result_from_json(const json_t *value, int sides, meet_result *out, fault *why) {
    *out = (meet_result){RESULT_NONE, 0};
    if (json_is_null(value)) {
        return RD_OK;
    }
    const json_t *scorers = NULL;
    bool forfeit = false;
    TRY(field_list(value, "scorers", MEET_MAX_SIDES, &scorers, why));
    TRY(field_flag(value, "forfeit", &forfeit, why));
    out->kind = forfeit ? RESULT_FORFEIT : RESULT_PLAYED;
    for (size_t i = 0; i < json_array_size(scorers); i++) {
        const json_t *side = json_array_get(scorers, i);
        if (!json_is_integer(side) || json_integer_value(side) < 0 ||
            json_integer_value(side) >= sides) {
            return fault_bad_field(why, "scorers", "a list of the board's sides, counted from 0");
        }
        out->scorers |= seat_bit((rd_seat)json_integer_value(side));
    }
    return RD_OK;
}

static json_t *stored_person(const meet *self, const meet_person *person) {
    if (person->state == PERSON_NONE) {
        return json_null();
    }
    return json_pack("{s:o, s:s, s:i, s:i, s:b, s:b}", "member", value_or_nobody(person->member),
                     "bot", person->bot, "entrant", person->entrant, "seed",
                     self->seeds[person->entrant], "withdrawn", person->state == PERSON_WITHDRAWN,
                     "on_set", person->on_set);
}

static json_t *stored_board(const meet *self, const meet_board *board) {
    json_t *out = json_pack("{s:i, s:i, s:i, s:s, s:b, s:I}", "round", board->round, "number",
                            board->number, "slot", board->slot, "table", board->table, "replayed",
                            board->replayed, "finished", (json_int_t)board->finished);
    value_set(out, "entrants", values_or_nobody(board->entrants, self->shape.sides));
    value_set(out, "people", values_or_nobody(board->people, self->shape.seats));
    value_set(out, "at_table", result_to_json(board->at_table));
    value_set(out, "entered", result_to_json(board->entered));
    value_set(out, "through", value_or_nobody(board->through));
    return out;
}

static json_t *stored_meet(const meet *self) {
    int used = MEET_MAX_PEOPLE;
    while (used > 0 && self->people[used - 1].state == PERSON_NONE) {
        used--;
    }
    json_t *people = json_array();
    for (int i = 0; i < used; i++) {
        json_array_append_new(people, stored_person(self, &self->people[i]));
    }
    json_t *boards = json_array();
    for (int i = 0; i < self->board_count; i++) {
        json_array_append_new(boards, stored_board(self, &self->boards[i]));
    }
    return json_pack("{s:s, s:o, s:i, s:i, s:o, s:o}", "format", meet_format_names[self->format],
                     "side_of", values_or_nobody(self->shape.side_of, self->shape.seats),
                     "wanted_rounds", self->wanted_rounds, "rounds", self->rounds, "people", people,
                     "boards", boards);
}

json_t *club_event_to_stored_json(const club_event *self) {
    json_t *out = json_pack("{s:s, s:s, s:o, s:I}", "id", self->id, "club", self->club, "name",
                            value_text(self->name), "created", (json_int_t)self->created);
    value_set(out, "recipe", json_incref(self->recipe));
    value_set(out, "clock", json_incref(self->clock));
    value_set(out, "about", json_incref(self->about));
    value_set(out, "chat", json_boolean(self->chat));
    value_set(out, "rated", json_boolean(self->rated));
    value_set(out, "challenge", json_boolean(self->challenge));
    value_set(out, "joining", json_boolean(self->joining));
    value_set(out, "finished", json_boolean(self->finished));
    value_set(out, "meet", stored_meet(&self->meet));
    return out;
}

void club_event_store(const club_event *self, store_change **chain) {
    bool live = false;
    for (int i = 0; i < self->meet.board_count; i++) {
        live = live || board_is_live(&self->meet.boards[i]);
    }
    json_t *body = club_event_to_stored_json(self);
    store_change_add_sql(chain,
                         "INSERT INTO club_events VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT"
                         " DO UPDATE SET finished = ?5, live = ?6, body = ?7",
                         json_pack("[sssiiio]", self->id, self->club, club_event_game(self),
                                   self->challenge, self->finished, live, json_deep_copy(body)));
    json_decref(body);
}

/* Reading keeps every number within its arrays, and notes whether it had to. */
typedef struct {
    meet *out;
    bool damaged;
} meet_reader;

static int read_index(meet_reader *reader, const json_t *value, int count) {
    const json_int_t index = json_integer_value(value);
    if (json_is_integer(value) && index >= 0 && index < count) {
        return (int)index;
    }
    reader->damaged = true;
    return 0;
}

static int read_index_or_nobody(meet_reader *reader, const json_t *value, int count) {
    return !value || json_is_null(value) ? NOBODY : read_index(reader, value, count);
}

static void read_shape(meet_reader *reader, const json_t *side_of) {
    meet_shape *shape = &reader->out->shape;
    for (; shape->seats < RD_MAX_SEATS && json_array_get(side_of, (size_t)shape->seats);
         shape->seats++) {
        const int side =
            read_index(reader, json_array_get(side_of, (size_t)shape->seats), shape->sides + 1);
        shape->side_of[shape->seats] = side;
        shape->sides += side == shape->sides;
    }
    reader->damaged = reader->damaged || shape->sides < 2;
}

static void read_person(meet_reader *reader, const json_t *stored, meet_person *person) {
    if (!json_is_object(stored)) {
        return;
    }
    person->state = document_flag(stored, "withdrawn") ? PERSON_WITHDRAWN : PERSON_PRESENT;
    person->member =
        read_index_or_nobody(reader, json_object_get(stored, "member"), CLUB_MAX_MEMBERS);
    document_copy_text(stored, "bot", person->bot, sizeof person->bot);
    person->entrant = read_index(reader, json_object_get(stored, "entrant"), MEET_MAX_ENTRANTS);
    person->on_set = document_flag(stored, "on_set");
    reader->out->seeds[person->entrant] = (int)document_number(stored, "seed");
}

static meet_result read_result(meet_reader *reader, const json_t *stored) {
    meet_result result;
    if (result_from_json(stored, reader->out->shape.sides, &result, &(fault){0}) != RD_OK) {
        reader->damaged = true;
    }
    return result;
}

static void read_board(meet_reader *reader, const json_t *stored) {
    const meet_shape *shape = &reader->out->shape;
    const json_t *entrants = json_object_get(stored, "entrants");
    meet_board *board = meet_add_board(reader->out);
    board->round = read_index(reader, json_object_get(stored, "round"), reader->out->rounds + 1);
    board->number = (int)document_number(stored, "number");
    board->slot = read_index(reader, json_object_get(stored, "slot"), MEET_MAX_ENTRANTS);
    const int sides = json_is_null(json_array_get(entrants, 1)) ? 1 : shape->sides;
    for (int side = 0; side < sides; side++) {
        board->entrants[side] =
            read_index(reader, json_array_get(entrants, (size_t)side), MEET_MAX_ENTRANTS);
    }
    for (int seat = 0; seat < shape->seats; seat++) {
        const json_t *person = json_array_get(json_object_get(stored, "people"), (size_t)seat);
        board->people[seat] = read_index_or_nobody(reader, person, MEET_MAX_PEOPLE);
    }
    document_copy_text(stored, "table", board->table, TABLE_ID_SIZE);
    board->at_table = read_result(reader, json_object_get(stored, "at_table"));
    board->entered = read_result(reader, json_object_get(stored, "entered"));
    board->through = read_index_or_nobody(reader, json_object_get(stored, "through"), sides);
    board->replayed = document_flag(stored, "replayed");
    board->finished = document_number(stored, "finished");
}

static bool read_meet(const json_t *stored, meet *out) {
    meet_reader reader = {.out = out, .damaged = true};
    for (int format = 0; meet_format_names[format]; format++) {
        if (field_is(stored, "format", meet_format_names[format])) {
            out->format = (meet_format)format;
            reader.damaged = false;
        }
    }
    read_shape(&reader, json_object_get(stored, "side_of"));
    out->wanted_rounds = (int)document_number(stored, "wanted_rounds");
    out->rounds = read_index(&reader, json_object_get(stored, "rounds"), MEET_MAX_ROUNDS + 1);
    for (size_t i = 0; i < MEET_MAX_PEOPLE; i++) {
        read_person(&reader, json_array_get(json_object_get(stored, "people"), i), &out->people[i]);
    }
    const json_t *boards = json_object_get(stored, "boards");
    for (size_t i = 0; i < json_array_size(boards); i++) {
        read_board(&reader, json_array_get(boards, i));
    }
    return !reader.damaged;
}

static rd_status damaged(fault *why) {
    return error_syntax(&why->cause, "damaged", "this event's stored data is damaged");
}

/* Takes over the body. */
static rd_status read_event(json_t *body, club_event *out, fault *why) {
    document_copy_text(body, "id", out->id, sizeof out->id);
    document_copy_text(body, "club", out->club, sizeof out->club);
    document_copy_text(body, "name", out->name, sizeof out->name);
    out->created = document_number(body, "created");
    out->recipe = json_incref(json_object_get(body, "recipe"));
    out->clock = json_incref(json_object_get(body, "clock"));
    out->about = json_incref(json_object_get(body, "about"));
    out->chat = document_flag(body, "chat");
    out->rated = document_flag(body, "rated");
    out->challenge = document_flag(body, "challenge");
    out->joining = document_flag(body, "joining");
    out->finished = document_flag(body, "finished");
    const bool sound = read_meet(json_object_get(body, "meet"), &out->meet);
    json_decref(body);
    return sound && club_event_game(out) && out->clock && out->about ? RD_OK : damaged(why);
}

rd_status club_event_load(store *stored, const char *id, club_event *out, fault *why) {
    *out = (club_event){0};
    json_t *body = NULL;
    TRY(document_read(stored, "SELECT body FROM club_events WHERE id = ?", id, "event", &body,
                      why));
    return read_event(body, out, why);
}

rd_status club_event_from_row(const json_t *row, const club *owner, club_event *out, fault *why) {
    *out = (club_event){0};
    json_t *body = NULL;
    TRY(document_parse(row, &body, why));
    TRY(read_event(body, out, why));
    return club_event_check_members(out, owner, why);
}

rd_status club_event_check_members(const club_event *self, const club *owner, fault *why) {
    for (int i = 0; i < MEET_MAX_PEOPLE; i++) {
        const meet_person *person = &self->meet.people[i];
        if (person->state != PERSON_NONE && person->member >= owner->member_count) {
            return damaged(why);
        }
    }
    return RD_OK;
}

void club_event_free(club_event *self) {
    json_decref(self->recipe);
    json_decref(self->clock);
    json_decref(self->about);
    meet_free(&self->meet);
    *self = (club_event){0};
}

const char *club_event_game(const club_event *self) {
    return field_peek(self->recipe, "game");
}

static int member_of(const meet *self, int person) {
    const bool known = person != NOBODY && self->people[person].state != PERSON_NONE;
    return known ? self->people[person].member : NOBODY;
}

int board_member(const meet *self, const meet_board *board, int seat) {
    return member_of(self, board->people[seat]);
}

const char *club_event_person_name(const club_event *self, const club *owner, int person) {
    const int member = member_of(&self->meet, person);
    if (member != NOBODY) {
        return owner->members[member].name;
    }
    return person == NOBODY ? stand_in_bot : self->meet.people[person].bot;
}
