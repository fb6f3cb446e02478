/* Tables that do not start from nothing: from the middle of a game, from a position entered by
 * hand, or with the computer's setup chosen for it. */
#include <limits.h>
#include <stdlib.h>

#include "review/redeal.h"
#include "review/walk.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/games/game_contest.h"
#include "server/games/setup_json.h"
#include "server/review/access.h"
#include "server/review/api_review.h"
#include "server/tables/table_commands.h"

/* Adds the first steps to a table that is seated, but not yet open. */
typedef rd_status table_filler(const api_call *call, table *made, fault *why);

static rd_status require_playable(const table *made, fault *why) {
    if (made->contest->kind->standing(made->contest).over) {
        return fault_refuse(why, "nothing-to-play", "the game would be over at once");
    }
    return RD_OK;
}

static rd_status lay_table(const api_call *call, table *made, table_filler *fill, const char *token,
                           fault *why) {
    if (!game_contest_record(made->contest)) {
        return fault_bad_field(why, "contest", "left out");
    }
    if (field_given(call->fields, "lots") || field_given(call->fields, "listed")) {
        return fault_bad_field(why, field_given(call->fields, "lots") ? "lots" : "listed",
                               "left out");
    }
    TRY(seating_from_request(call->fields, made->contest->seats, token, &made->seating, why));
    TRY(fill(call, made, why));
    return require_playable(made, why);
}

/* Takes over the definition. The table answers once it is stored. */
static rd_status open_table(const api_call *call, json_t *definition, table_filler *fill,
                            fault *why) {
    table *made = NULL;
    char token[TOKEN_SIZE];
    token_new(token);
    rd_status status = table_new(hall_services(call->site->hall), definition, &made, why);
    json_decref(definition);
    if (status == RD_OK) {
        status = lay_table(call, made, fill, token, why);
    }
    if (status != RD_OK) {
        table_free(made);
        return status;
    }
    hall_add(call->site->hall, made);
    table_submit(made, table_handle_opening, token, NULL, http_responder(call->http));
    return RD_OK;
}

static rd_status fill_position(const api_call *call, table *made, fault *why) {
    const char *pieces = NULL;
    TRY(field_text(call->fields, "pieces", &pieces, why));
    return rd_record_place(game_contest_record(made->contest), pieces, &why->cause);
}

static rd_status api_new_position(const api_call *call, json_t **body, fault *why) {
    (void)body;
    json_t *definition = NULL;
    TRY(contest_define(&call->site->shelf, call->fields, &definition, why));
    return open_table(call, definition, fill_position, why);
}

static rd_status fill_setup(const api_call *call, table *made, fault *why) {
    rd_record *record = game_contest_record(made->contest);
    rd_seat seat = 0;
    rd_setup setup;
    TRY(setup_require(rd_record_rules(record), why));
    TRY(field_index(call->fields, "seat", made->seating.count, &seat, why));
    if (made->seating.seats[seat].kind != SEAT_BOT) {
        return fault_bad_field(why, "seat", "a seat that a bot plays");
    }
    TRY(setup_from_json(rd_record_rules(record), seat, call->fields, &setup, why));
    return rd_record_set_up(record, seat, &setup, &why->cause);
}

static rd_status api_new_practice(const api_call *call, json_t **body, fault *why) {
    (void)body;
    json_t *definition = NULL;
    TRY(contest_define(&call->site->shelf, call->fields, &definition, why));
    return open_table(call, definition, fill_setup, why);
}

static rd_status fill_steps(const api_call *call, table *made, fault *why) {
    const json_t *steps = call->state;
    for (size_t i = 0; i < json_array_size(steps); i++) {
        const char *step = json_string_value(json_array_get(steps, i));
        TRY(made->contest->kind->add_step(made->contest, step, &why->cause));
    }
    return RD_OK;
}

/* A new deal takes thought, so a continuation's steps are written off the event loop. */
typedef struct {
    work item;
    api_call call;
    shared_rules *rules;
    rd_record *source, *made;
    int ply;
    rd_seat seat; /* Whose unseen ranks are dealt again, or RD_NONE. */
    uint64_t seed;
    answer reply;
} continuation;

static void write_steps(work *item) {
    continuation *self = (continuation *)item;
    rd_error *err = &self->reply.why.cause;
    self->reply.status =
        self->seat == RD_NONE
            ? record_copy_start(self->source, self->ply, self->made, err)
            : record_redeal(self->source, self->ply, self->seat, self->seed, self->made, err);
}

static rd_status open_continuation(continuation *self) {
    json_t *steps = json_array();
    for (size_t i = 0; i < rd_record_step_count(self->made); i++) {
        json_array_append_new(steps, json_string(rd_record_step_text(self->made, i)));
    }
    self->call.state = steps;
    const rd_status status = open_table(&self->call, rules_recipe(shared_rules_get(self->rules)),
                                        fill_steps, &self->reply.why);
    json_decref(steps);
    return status;
}

static void finish_continuation(work *item) {
    continuation *self = (continuation *)item;
    if (!item->ran || hall_services(self->call.site->hall)->stopping) {
        self->reply.status = fault_stopping(&self->reply.why.cause);
    } else if (self->reply.status == RD_OK) {
        self->reply.status = open_continuation(self);
    }
    if (self->reply.status != RD_OK) {
        http_send_answer(self->call.http, &self->reply);
    }
    rd_record_free(self->source);
    rd_record_free(self->made);
    shared_rules_release(self->rules);
    json_decref(self->call.fields);
    free(self);
}

static rd_status continue_in_turn(const api_call *call, json_t **body, fault *why) {
    (void)body;
    const rd_record *record = NULL;
    TRY(require_open_record(call, &record, why));
    int ply = rd_game_state(rd_record_game(record))->ply;
    rd_seat seat = RD_NONE;
    TRY(field_optional_number(call->fields, "ply", ply, &ply, why));
    if (field_given(call->fields, "redeal_for")) {
        TRY(field_index(call->fields, "redeal_for", call->table->seating.count, &seat, why));
    }
    continuation *self = must_allocate(sizeof *self);
    *self = (continuation){
        .item = {.run = write_steps, .finish = finish_continuation},
        .call = *call,
        .rules = shared_rules_retain(call->table->contest->kind->rules(call->table->contest)),
        .ply = ply,
        .seat = seat,
        .seed = secret_seed(),
    };
    json_incref(call->fields);
    if (rd_record_new(rd_record_rules(record), &self->source) != RD_OK ||
        rd_record_new(rd_record_rules(record), &self->made) != RD_OK ||
        record_copy_start(record, INT_MAX, self->source, NULL) != RD_OK) {
        memory_ran_out();
    }
    work_queue_add(hall_services(call->site->hall)->thinkers, &self->item);
    return RD_OK;
}

static rd_status api_continue(const api_call *call, json_t **body, fault *why) {
    (void)body, (void)why;
    return handle_in_turn(call, continue_in_turn);
}

static rd_status setups_in_turn(const api_call *call, json_t **body, fault *why) {
    const rd_record *record = NULL;
    TRY(require_open_record(call, &record, why));
    json_t *setups = json_array();
    for (int seat = 0; seat < call->table->seating.count; seat++) {
        json_array_append_new(setups, json_null());
    }
    for (size_t i = 0; i < rd_record_step_count(record); i++) {
        const rd_step *step = rd_record_step(record, i);
        if (step->kind == RD_STEP_SETUP) {
            json_array_set_new(setups, step->seat, json_string(walk_step_argument(record, i)));
        }
    }
    *body = json_pack("{s:o}", "setups", setups);
    return RD_OK;
}

static rd_status api_setups_played(const api_call *call, json_t **body, fault *why) {
    (void)body, (void)why;
    return handle_in_turn(call, setups_in_turn);
}

const feature practice_feature = {
    .name = "practice",
    .routes =
        (const route[]){
            {"positions", TAKES_JSON, .handle = api_new_position, .cost = COSTS_A_TABLE},
            {"practice", TAKES_JSON, .handle = api_new_practice, .cost = COSTS_A_TABLE},
            {"tables/{table}/continuations", TAKES_JSON, .handle = api_continue,
             .cost = COSTS_A_TABLE},
            {"tables/{table}/setups", TAKES_QUERY, .handle = api_setups_played},
            {0},
        },
};
