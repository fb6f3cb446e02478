/* Tables that do not start from nothing: from the middle of a game, from a position entered by
 * hand, or with the computer's setup chosen for it. */
#include <limits.h>
#include <stdlib.h>

#include "review/redeal.h"
#include "server/api/api_job.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/contests/game_contest.h"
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
                            responder reply_to, fault *why) {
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
    table_submit(made, table_handle_opening, token, NULL, reply_to);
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
    return open_table(call, definition, fill_position, http_responder(call->http), why);
}

/* Where chance lays the ground, a position's is fixed by its options. */
static rd_status api_ground(const api_call *call, json_t **body, fault *why) {
    shared_rules *shared = NULL;
    TRY(game_shelf_choose(&call->site->shelf, call->fields, &shared, why));
    const rd_rules *rules = shared_rules_get(shared);
    rd_game *game = NULL;
    rd_view *view = NULL;
    if (rd_game_new(rules, &game) != RD_OK || rd_view_new(rules, &view) != RD_OK) {
        memory_ran_out();
    }
    /* A game that refuses an empty position has its ground in its rules. */
    rd_game_place(game, "/", NULL);
    rd_game_observe(game, RD_SPECTATOR, view);
    json_t *terrain = json_array();
    for (int square = 0; square < rd_rules_describe(rules)->squares; square++) {
        json_array_append_new(terrain, value_text(rd_view_terrain(view, (rd_square)square)));
    }
    *body = json_pack("{s:o}", "terrain", terrain);
    rd_view_free(view);
    rd_game_free(game);
    shared_rules_release(shared);
    return RD_OK;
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
    return open_table(call, definition, fill_setup, http_responder(call->http), why);
}

/* A new deal takes thought, so a continuation's steps are written off the event loop. */
typedef struct {
    api_job job;
    api_call call; /* Its `state` is the continuation itself. */
    shared_rules *rules;
    rd_record *source, *made;
    int ply;
    rd_seat seat; /* Whose unseen ranks are dealt again, or RD_NONE. */
    uint64_t seed;
} continuation;

static rd_status write_steps(api_job *job, json_t **body, fault *why) {
    (void)body;
    const continuation *self = (continuation *)job;
    if (self->seat == RD_NONE) {
        return record_copy_start(self->source, self->ply, self->made, &why->cause);
    }
    return record_redeal(self->source, self->ply, self->seat, self->seed, self->made, &why->cause);
}

static rd_status fill_steps(const api_call *call, table *made, fault *why) {
    const continuation *self = call->state;
    return record_copy_start(self->made, INT_MAX, game_contest_record(made->contest), &why->cause);
}

static rd_status open_continuation(api_job *job, fault *why) {
    continuation *self = (continuation *)job;
    self->call.state = self;
    return open_table(&self->call, rules_recipe(shared_rules_get(self->rules)), fill_steps,
                      job->reply_to, why);
}

static void release_continuation(api_job *job) {
    continuation *self = (continuation *)job;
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
    TRY(table_spend_on_history(call->table->services, call->client, ply, why));
    continuation *self = must_allocate(sizeof *self);
    *self = (continuation){
        .job = {.run = write_steps,
                .release = release_continuation,
                .answer_itself = open_continuation},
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
    api_job_start(call, &self->job);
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
            json_array_set_new(setups, step->seat, json_string(rd_record_step_argument(record, i)));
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
            {"positions/ground", TAKES_JSON, .handle = api_ground},
            {"practice", TAKES_JSON, .handle = api_new_practice, .cost = COSTS_A_TABLE},
            {"tables/{table}/continuations", TAKES_JSON, .handle = api_continue,
             .cost = COSTS_A_TABLE},
            {"tables/{table}/setups", TAKES_QUERY, .handle = api_setups_played},
            {0},
        },
};
