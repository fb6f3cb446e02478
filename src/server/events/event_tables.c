#include "server/events/event_tables.h"

#include <stdlib.h>
#include <string.h>

#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/events/documents.h"
#include "server/tables/clock_json.h"
#include "server/tables/table_clock.h"
#include "server/tables/table_order.h"

static rd_status make_table(const club_visit *visit, table **out, fault *why) {
    TRY(table_new(visit_services(visit), visit->event.recipe, out, why));
    json_t *request = json_pack("{s:O}", "clock", visit->event.clock);
    const rd_status status = table_set_clock(*out, request, why);
    json_decref(request);
    if (status != RD_OK) {
        table_free(*out);
    }
    return status;
}

static json_t *terms_of(const table *sample, const json_t *recipe) {
    json_t *summary = sample->contest->kind->summary(sample->contest);
    json_t *terms = json_copy(json_object_get(summary, "about"));
    json_object_del(terms, "contest");
    json_object_set(terms, "seat_names", json_object_get(summary, "seat_names"));
    json_object_set(terms, "settings", json_object_get(recipe, "settings"));
    value_set(terms, "clock", time_control_to_json(&sample->seating.clock.control));
    json_decref(summary);
    return terms;
}

static json_t *clock_fields(const json_t *clock) {
    static const char *const known[] = {"kind", "seconds", "extra", "days", "setup_seconds"};
    if (!json_is_object(clock)) {
        return clock ? json_deep_copy(clock) : json_null();
    }
    json_t *kept = json_object();
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        json_object_set(kept, known[i], json_object_get(clock, known[i]));
    }
    return kept;
}

rd_status event_tables_define(club_visit *visit, fault *why) {
    club_event *event = &visit->event;
    shared_rules *rules = NULL;
    TRY(game_shelf_choose(visit_services(visit)->shelf, visit->request, &rules, why));
    event->recipe = rules_recipe(shared_rules_get(rules));
    const rd_status shaped =
        meet_shape_of(shared_rules_get(rules), &event->meet.shape, &why->cause);
    shared_rules_release(rules);
    TRY(shaped);
    event->clock = clock_fields(json_object_get(visit->request, "clock"));
    table *sample = NULL;
    TRY(make_table(visit, &sample, why));
    event->about = terms_of(sample, event->recipe);
    table_free(sample);
    table_id_new(event->id);
    memcpy(event->club, visit->club.id, sizeof event->club);
    event->created = time(NULL);
    return RD_OK;
}

static void seat_member(table_seat *seat, const club_member *member) {
    seat->kind = SEAT_HUMAN;
    memcpy(seat->name, member->name, sizeof seat->name);
    memcpy(seat->token, member->token, sizeof seat->token);
}

rd_status event_tables_open(club_visit *visit, meet_board *board, fault *why) {
    const club_event *event = &visit->event;
    table *made = NULL;
    TRY(make_table(visit, &made, why));
    for (int i = 0; i < made->seating.count; i++) {
        table_seat *seat = &made->seating.seats[i];
        const int member = board_member(&event->meet, board, i);
        if (member == NOBODY) {
            seat->kind = SEAT_BOT;
            snprintf(seat->bot, sizeof seat->bot, "%s",
                     club_event_person_name(event, &visit->club, board->people[i]));
        } else {
            seat_member(seat, &visit->club.members[member]);
        }
    }
    table_fixture *fixture = &made->seating.fixture;
    memcpy(fixture->club, event->club, sizeof fixture->club);
    memcpy(fixture->event, event->id, sizeof fixture->event);
    fixture->chat = event->chat;
    memcpy(board->table, made->id, sizeof made->id);
    board->at_table = (meet_result){RESULT_NONE, 0};

    store_change *change = NULL;
    const rd_status status = table_prepare_change(made, &change, why);
    if (status == RD_OK) {
        store_change_append(&visit->new_tables, change);
    }
    table_free(made);
    return status;
}

/* One player without a phone takes the game to a real set, unless a bot plays in it. */
static bool needs_table(const meet *self, const meet_board *board) {
    bool on_set = false;
    for (int seat = 0; seat < self->shape.seats; seat++) {
        if (board_member(self, board, seat) == NOBODY) {
            return !board_is_bye(board);
        }
        on_set = on_set || self->people[board->people[seat]].on_set;
    }
    return !on_set;
}

rd_status event_tables_open_last(club_visit *visit, int count, fault *why) {
    meet *self = &visit->event.meet;
    for (int i = self->board_count - count; i < self->board_count; i++) {
        if (needs_table(self, &self->boards[i])) {
            TRY(event_tables_open(visit, &self->boards[i], why));
        }
    }
    return RD_OK;
}

static uint8_t sides_of(const meet_shape *shape, const json_t *seats) {
    uint8_t sides = 0;
    for (size_t i = 0; i < json_array_size(seats); i++) {
        const size_t seat = (size_t)json_integer_value(json_array_get(seats, i));
        sides |= seat_bit((rd_seat)shape->side_of[seat % RD_MAX_SEATS]);
    }
    return sides;
}

/* A game that ended before its first move was not played: it is a forfeit, and is not rated. */
static meet_result result_of(const meet_shape *shape, const json_t *state) {
    const bool agreed = field_is(state, "reason", "agreement");
    const bool played = agreed || document_number(state, "ply") > 0;
    uint8_t scorers = sides_of(shape, json_object_get(state, "winners"));
    if (!scorers && played) {
        const uint8_t everyone = (uint8_t)(seat_bit((rd_seat)shape->sides) - 1);
        const uint8_t left = everyone & ~sides_of(shape, json_object_get(state, "out"));
        scorers = __builtin_popcount(left) > 1 ? left : everyone;
    }
    return (meet_result){played ? RESULT_PLAYED : RESULT_FORFEIT, scorers};
}

rd_status event_tables_collect(club_visit *visit, fault *why) {
    meet *self = &visit->event.meet;
    for (int i = 0; i < self->board_count; i++) {
        meet_board *board = &self->boards[i];
        stored_standing standing;
        if (!board_is_live(board)) {
            continue;
        }
        const rd_status status =
            store_read_standing(visit_services(visit)->store, board->table, &standing, &why->cause);
        if (status != RD_OK && strcmp(why->cause.code, "storage-failed") == 0) {
            return status;
        }
        /* A table that is lost or damaged leaves its board to the organiser. */
        const json_t *state = json_object_get(standing.summary, "state");
        if (field_is(state, "phase", "over")) {
            board->at_table = result_of(&self->shape, state);
            board->finished =
                board->entered.kind == RESULT_NONE ? standing.updated : board->finished;
            visit->event.finished = visit->event.finished || visit->event.challenge;
        }
        stored_standing_free(&standing);
    }
    return RD_OK;
}

/* The request has "members", by seat, or "losers" to end the game. */
static rd_status tend_table(table *self, petition asked, json_t **body, fault *why) {
    (void)body;
    const json_t *members = json_object_get(asked.request, "members");
    for (int i = 0; i < self->seating.count; i++) {
        const json_t *member = json_array_get(members, (size_t)i);
        table_seat *seat = &self->seating.seats[i];
        if (json_is_object(member)) {
            document_copy_text(member, "name", seat->name, sizeof seat->name);
            document_copy_text(member, "token", seat->token, sizeof seat->token);
        }
    }
    if (members) {
        return RD_OK;
    }
    TRY(require_writable(self, why));
    const seat_set losers = (seat_set)document_number(asked.request, "losers");
    self->seating.draw_offers = 0;
    for (rd_seat seat = 0; seat < self->seating.count && !standing_of(self).over; seat++) {
        if (seat_set_has(losers & ~standing_of(self).out, seat)) {
            TRY(self->contest->kind->call(self->contest, RD_CALL_FORFEIT, seat, &why->cause));
        }
    }
    return standing_of(self).over
               ? RD_OK
               : self->contest->kind->call(self->contest, RD_CALL_ABANDON, RD_NONE, &why->cause);
}

static void ignore_answer(void *context, const answer *reply) {
    (void)context;
    (void)reply;
}

static void on_fetched(void *context, table *found, const fault *why) {
    (void)why;
    if (found) {
        table_submit(found, tend_table, NULL, context, (responder){ignore_answer, NULL});
    }
    json_decref(context);
}

/* Takes over the request. */
static void tend(const club_visit *visit, const char *id, json_t *request) {
    hall_fetch(visit->house->site->hall, id, CLIENT_NONE, on_fetched, request);
}

static json_t *members_at(const club_visit *visit, const meet_board *board) {
    json_t *members = json_array();
    for (int seat = 0; seat < visit->event.meet.shape.seats; seat++) {
        const int number = board_member(&visit->event.meet, board, seat);
        const club_member *member = number == NOBODY ? NULL : &visit->club.members[number];
        json_array_append_new(members,
                              member ? json_pack("{s:o, s:s}", "name", value_text(member->name),
                                                 "token", member->token)
                                     : json_null());
    }
    return json_pack("{s:o}", "members", members);
}

static json_t *losers_at(const meet_shape *shape, meet_result result) {
    seat_set losers = 0;
    for (int seat = 0; result.scorers && seat < shape->seats; seat++) {
        losers |= result_scores(result, shape->side_of[seat]) ? 0 : seat_bit((rd_seat)seat);
    }
    return json_pack("{s:i}", "losers", losers);
}

static bool has_table(const club_visit *visit, const char *id) {
    for (int i = 0; !visit->event_deleted && i < visit->event.meet.board_count; i++) {
        if (strcmp(visit->event.meet.boards[i].table, id) == 0) {
            return true;
        }
    }
    return false;
}

void event_tables_tend(const club_visit *visit, const json_t *before) {
    const meet *self = &visit->event.meet;
    for (int i = 0; !visit->event_deleted && i < self->board_count; i++) {
        const meet_board *board = &self->boards[i];
        /* An overruled game plays on until the event does, so a slip of the finger ends nothing. */
        const bool left_behind =
            board->entered.kind != RESULT_NONE &&
            (board->round < self->rounds || board->replayed || visit->event.finished);
        if (board_is_live(board)) {
            tend(visit, board->table,
                 left_behind ? losers_at(&self->shape, board->entered) : members_at(visit, board));
        }
    }
    const json_t *boards = json_object_get(json_object_get(before, "meet"), "boards");
    for (size_t i = 0; i < json_array_size(boards); i++) {
        const json_t *board = json_array_get(boards, i);
        const char *id = field_peek(board, "table");
        if (id[0] && !field_given(board, "at_table") && !has_table(visit, id)) {
            tend(visit, id, json_object());
        }
    }
}
