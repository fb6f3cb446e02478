/* Routes that make a table. It is built off the event loop, since a record or a campaign's save has
 * to be replayed. */
#include <stdlib.h>

#include "formats/formats.h"
#include "server/api/api_job.h"
#include "server/base/memory.h"
#include "server/contests/game_contest.h"
#include "server/contests/house_bots.h"
#include "server/tables/table_bots.h"
#include "server/tables/table_clock.h"
#include "server/tables/table_commands.h"
#include "server/tables/talk.h"
#include "support/report.h"

typedef struct {
    api_job job;
    hall *hall;
    client_id maker;
    json_t *request;
    const char *file; /* The request's own bytes, for a replay. */
    size_t file_length;
    int plies; /* Those that it starts with. */
    char token[TOKEN_SIZE];
    table *made;
} table_making;

/* Takes over the definition. */
static rd_status make_table(table_making *self, json_t *definition, fault *why) {
    const rd_status status = table_new(hall_services(self->hall), definition, &self->made, why);
    json_decref(definition);
    return status;
}

static rd_status build_table(api_job *job, json_t **body, fault *why) {
    (void)body;
    table_making *self = (table_making *)job;
    json_t *definition = NULL;
    game_shelf *shelf = hall_services(self->hall)->shelf;
    house_adapt_request(shelf->house, self->request);
    TRY(contest_define(shelf, self->request, &definition, why));
    TRY(make_table(self, definition, why));
    seating *seats = &self->made->seating;
    TRY(seating_from_request_in(shelf->house, self->request, self->made->contest->seats,
                                self->token, seats, why));
    const rd_record *record = game_contest_record(self->made->contest);
    for (int seat = 0; seat < seats->count; seat++) {
        TRY(house_admit(shelf->house, seats->seats[seat].bot,
                        record ? rd_record_rules(record) : NULL, why));
    }
    TRY(talk_name_seats(seats, seating_held_by(seats, self->token), self->request, why));
    if (seats->listed && !record) {
        return fault_bad_field(why, "listed", "left out: the lobby lists only single games");
    }
    return table_set_clock(self->made, self->request, why);
}

static rd_status copy_game(const rd_record *record, table_making *self, fault *why) {
    self->plies = rd_game_state(rd_record_game(record))->ply;
    if (self->plies > GAME_MOST_PLIES) {
        return fault_too_large(why, "the number of plies", GAME_MOST_PLIES);
    }
    TRY(make_table(self, rules_recipe(rd_record_rules(record)), why));
    contest *copy = self->made->contest;
    for (size_t i = 0; i < rd_record_step_count(record); i++) {
        TRY(copy->kind->add_step(copy, rd_record_step_text(record, i), &why->cause));
    }
    seating *seats = &self->made->seating;
    for (int i = 0; i < seats->count; i++) {
        char tag[GAME_PLAYER_TAG_SIZE];
        game_player_tag(rd_record_rules(record), (rd_seat)i, tag);
        const char *name = rd_record_tag(record, tag);
        report_printable(name ? name : "", seats->seats[i].name, sizeof seats->seats[i].name);
        seats->seats[i].kind = SEAT_HUMAN;
    }
    digest_of_text(self->token, seats->replay_token);
    return RD_OK;
}

static rd_status build_replay(api_job *job, json_t **body, fault *why) {
    table_making *self = (table_making *)job;
    rd_record *record = NULL;
    fault flaw = {0};
    const rd_status read = format_read_game(self->file, self->file_length, &record, &flaw.cause);
    if (!record) {
        *why = flaw;
        return read;
    }
    *body = json_pack("{s:o}", "warning", read == RD_OK ? json_null() : fault_to_json(&flaw));
    const rd_status status = copy_game(record, self, why);
    rd_record_free(record);
    return status;
}

/* The table answers once it is stored, and adds whatever body the building gave. */
static rd_status open_table(api_job *job, fault *why) {
    table_making *self = (table_making *)job;
    table_services *services = hall_services(self->hall);
    if (seating_of_kind(&self->made->seating, SEAT_BOT)) {
        TRY(bots_require_room(services, self->maker, why));
    }
    TRY(table_spend_on_history(services, self->maker, self->plies, why));
    table *made = self->made;
    self->made = NULL;
    made->sponsor = self->maker;
    hall_add(self->hall, made);
    table_submit(made, table_handle_opening, self->token, job->reply.body, job->reply_to);
    return RD_OK;
}

static void release_making(api_job *job) {
    table_making *self = (table_making *)job;
    table_free(self->made);
    json_decref(self->request);
    free(self);
}

static rd_status start_making(const api_call *call, table_making making) {
    table_making *self = must_allocate(sizeof *self);
    *self = making;
    self->job.is_brief = true;
    self->job.answer_itself = open_table;
    self->job.release = release_making;
    self->hall = call->site->hall;
    self->maker = call->client;
    self->request = json_incref(call->fields);
    token_new(self->token);
    api_job_start(call, &self->job);
    return RD_OK;
}

rd_status api_new_table(const api_call *call, json_t **body, fault *why) {
    (void)body;
    (void)why;
    return start_making(call, (table_making){.job.run = build_table});
}

rd_status api_new_replay(const api_call *call, json_t **body, fault *why) {
    (void)body;
    table_making making = {.job.run = build_replay};
    TRY(api_file(call, &making.file, &making.file_length, why));
    return start_making(call, making);
}
