/* An event's standings, and its games with their records, as CSV. */
#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "events/csv.h"
#include "events/history.h"
#include "events/standings.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/events/event_view.h"
#include "server/events/handlers.h"
#include "server/tables/table_views.h"

enum { TEAM_NAME_SIZE = 1024, HEADING_SIZE = 128 };

typedef struct event_export event_export;

typedef struct {
    event_export *whole;
    char *text; /* NULL unless the board has a finished table. */
} board_record;

struct event_export {
    club_visit visit;
    http_request *request;
    board_record *records;
    int awaited;
    answer failure; /* Of the first record that the database could not give. */
};

typedef void sheet_writer(const event_export *self, csv_writer *csv);

static void send_sheet(const event_export *self, const char *name, sheet_writer *write) {
    char *bytes = NULL;
    size_t length = 0;
    csv_writer csv = csv_start(must_have(open_memstream(&bytes, &length)));
    write(self, &csv);
    if (fclose(csv.out) != 0) {
        memory_ran_out();
    }
    /* Nothing of a user's goes into a header. */
    char disposition[HEADING_SIZE];
    snprintf(disposition, sizeof disposition, "attachment; filename=\"redoubt-%s-%s.csv\"", name,
             self->visit.event.id);
    http_set_header(self->request, "Content-Disposition", disposition);
    http_send(self->request, HTTP_OK, "text/csv; charset=utf-8", bytes, length);
    free(bytes);
}

static void write_headings(csv_writer *csv, const char *const *headings) {
    for (; *headings; headings++) {
        csv_text(csv, *headings);
    }
}

static void write_entrant(const club_visit *visit, int entrant, csv_writer *csv) {
    char names[TEAM_NAME_SIZE];
    text_writer writer = text_writer_on(names, sizeof names);
    for (int i = 0; i < MEET_MAX_PEOPLE; i++) {
        const meet_person *person = &visit->event.meet.people[i];
        if (person->state != PERSON_NONE && person->entrant == entrant) {
            text_write(&writer, "%s%s", writer.length ? " & " : "",
                       club_event_person_name(&visit->event, &visit->club, i));
        }
    }
    csv_text(csv, names);
}

static void write_standings(const event_export *self, csv_writer *csv) {
    const meet *played = &self->visit.event.meet;
    standings ranking;
    standings_of(played, &ranking);
    write_headings(csv, (const char *[]){"place", "name", NULL});
    for (int i = 0; i < ranking.measure_count; i++) {
        csv_text(csv, measure_names[ranking.measures[i]]);
    }
    write_headings(csv, (const char *[]){"won", "drawn", "lost", "byes", "withdrawn", NULL});
    csv_end_row(csv);
    for (const standing_row *row = ranking.rows; row < ranking.rows + ranking.count; row++) {
        csv_number(csv, row->place);
        write_entrant(&self->visit, row->entrant, csv);
        for (int i = 0; i < ranking.measure_count; i++) {
            csv_number(csv, (double)row->quarters[ranking.measures[i]] / QUARTERS_A_POINT);
        }
        csv_number(csv, row->wins);
        csv_number(csv, row->draws);
        csv_number(csv, row->losses);
        csv_number(csv, row->byes);
        csv_text(csv, meet_present(played, row->entrant) ? "no" : "yes");
        csv_end_row(csv);
    }
}

static const char *outcome_of(const meet_board *board) {
    const meet_result result = board_result(board);
    if (result.kind == RESULT_NONE) {
        return "unfinished";
    }
    return result.kind == RESULT_FORFEIT ? "forfeit" : "played";
}

/* A score has a column for each seat, since a spreadsheet would take "1-0" for a date. */
static void write_game(const event_export *self, int index, csv_writer *csv) {
    const club_event *event = &self->visit.event;
    const meet_board *board = &event->meet.boards[index];
    const meet_result result = board_result(board);
    csv_number(csv, board->number);
    csv_number(csv, board_replay_number(&event->meet, index));
    for (int seat = 0; seat < event->meet.shape.seats; seat++) {
        csv_text(csv, club_event_person_name(event, &self->visit.club, board->people[seat]));
        if (result.kind == RESULT_NONE) {
            csv_text(csv, "");
        } else {
            csv_number(csv, result_halves(result, event->meet.shape.side_of[seat]) / 2.0);
        }
    }
    csv_text(csv, outcome_of(board));
    csv_text(csv, board->entered.kind != RESULT_NONE ? "yes" : "no");
    csv_text(csv, board->table[0] ? board->table : "real set");
    csv_long_text(csv, self->records[index].text ? self->records[index].text : "");
}

static void write_bye(const event_export *self, const meet_board *board, csv_writer *csv) {
    const meet *played = &self->visit.event.meet;
    write_headings(csv, (const char *[]){"", "", NULL});
    write_entrant(&self->visit, board->entrants[0], csv);
    csv_number(csv, meet_bye_halves(played) / 2.0);
    for (int seat = 1; seat < played->shape.seats; seat++) {
        write_headings(csv, (const char *[]){"", "", NULL});
    }
    write_headings(csv, (const char *[]){"bye", "no", "", "", NULL});
}

static void write_games(const event_export *self, csv_writer *csv) {
    const meet *played = &self->visit.event.meet;
    const json_t *seat_names = json_object_get(self->visit.event.about, "seat_names");
    write_headings(csv, (const char *[]){"round", "board", "replay", NULL});
    for (int seat = 0; seat < played->shape.seats; seat++) {
        const char *name = json_string_value(json_array_get(seat_names, (size_t)seat));
        char heading[HEADING_SIZE];
        snprintf(heading, sizeof heading, "%s points", name ? name : "");
        write_headings(csv, (const char *[]){name ? name : "", heading, NULL});
    }
    write_headings(csv, (const char *[]){"outcome", "entered by hand", "table", "record", NULL});
    csv_end_row(csv);
    for (int i = 0; i < played->board_count; i++) {
        csv_number(csv, played->boards[i].round);
        if (board_is_bye(&played->boards[i])) {
            write_bye(self, &played->boards[i], csv);
        } else {
            write_game(self, i, csv);
        }
        csv_end_row(csv);
    }
}

static void free_export(event_export *self) {
    for (int i = 0; self->records && i < self->visit.event.meet.board_count; i++) {
        free(self->records[i].text);
    }
    free(self->records);
    visit_close(&self->visit);
    free(self);
}

static rd_status begin_export(const api_call *call, event_export **out, fault *why) {
    event_export *self = must_allocate(sizeof *self);
    self->request = call->http;
    self->visit = (club_visit){.house = call->state, .token = ""};
    const rd_status status = visit_open(&self->visit, NULL, call->parts[0], why);
    if (status != RD_OK) {
        free_export(self);
        return status;
    }
    *out = self;
    return RD_OK;
}

rd_status api_export_standings(const api_call *call, json_t **body, fault *why) {
    (void)body;
    event_export *self = NULL;
    TRY(begin_export(call, &self, why));
    send_sheet(self, "standings", write_standings);
    free_export(self);
    return RD_OK;
}

static void send_once_complete(event_export *self) {
    if (--self->awaited > 0) {
        return;
    }
    if (self->failure.status == RD_OK) {
        send_sheet(self, "games", write_games);
    } else {
        http_send_answer(self->request, &self->failure);
    }
    free_export(self);
}

static void on_record(void *context, const answer *reply) {
    board_record *record = context;
    if (reply->status == RD_OK) {
        record->text = must_copy(field_peek(reply->body, "text"));
    } else if (strcmp(reply->why.cause.code, "storage-failed") == 0) {
        record->whole->failure = (answer){.status = reply->status, .why = reply->why};
    }
    send_once_complete(record->whole);
}

/* It asks as a spectator would, so the table keeps an unfinished game's record to itself. */
static void on_table(void *context, table *found, const fault *why) {
    if (found) {
        table_submit(found, table_handle_record, NULL, NULL, (responder){on_record, context});
    } else {
        on_record(context, &(answer){.status = RD_ERR_SYNTAX, .why = *why});
    }
}

rd_status api_export_games(const api_call *call, json_t **body, fault *why) {
    (void)body;
    event_export *self = NULL;
    TRY(begin_export(call, &self, why));
    const meet *played = &self->visit.event.meet;
    self->records = must_allocate(((size_t)played->board_count + 1) * sizeof *self->records);
    self->awaited = 1;
    for (int i = 0; i < played->board_count; i++) {
        if (played->boards[i].table[0]) {
            self->records[i].whole = self;
            self->awaited++;
            hall_fetch(call->site->hall, played->boards[i].table, call->client, on_table,
                       &self->records[i]);
        }
    }
    send_once_complete(self);
    return RD_OK;
}
