#include "server/review/advice.h"

#include <limits.h>
#include <stdlib.h>

#include "review/adviser.h"
#include "review/review_json.h"
#include "server/api/api_job.h"
#include "server/base/fields.h"
#include "server/base/memory.h"
#include "server/review/access.h"

enum { HINT_NODES = 20000 };

static const double LEAST_ODDS = 0.00005; /* Less would be sent as 0. */

typedef rd_status advice_maker(adviser *eyes, json_t **body, rd_error *err);

typedef struct {
    api_job job;
    shared_rules *rules;
    rd_view *view;
    advice_maker *make;
} advice_job;

static json_t *piece_odds_json(const adviser *eyes, rd_piece piece) {
    const double *odds = adviser_odds_of(eyes, piece);
    json_t *list = json_array();
    for (int rank = 0; rank < rd_rules_describe(eyes->rules)->ranks; rank++) {
        if (odds[rank] >= LEAST_ODDS) {
            json_array_append_new(list, json_pack("[io]", rank, review_chance_json(odds[rank])));
        }
    }
    return json_pack("{s:i, s:o}", "id", piece, "odds", list);
}

static rd_status make_odds(adviser *eyes, json_t **body, rd_error *err) {
    const rd_state *state = rd_view_state(eyes->view);
    json_t *pieces = json_array();
    *body = json_pack("{s:i, s:o}", "ply", state->ply, "pieces", pieces);
    if (state->phase != RD_PHASE_PLAY) {
        return RD_OK;
    }
    TRY(adviser_reckon(eyes, err));
    for (int id = 0; id < rd_view_piece_count(eyes->view); id++) {
        rd_piece_info piece;
        rd_view_piece(eyes->view, (rd_piece)id, &piece);
        if (piece.place == RD_PLACE_BOARD && piece.rank == RD_NONE) {
            json_array_append_new(pieces, piece_odds_json(eyes, (rd_piece)id));
        }
    }
    return RD_OK;
}

static rd_status make_hint(adviser *eyes, json_t **body, rd_error *err) {
    rd_action action = 0;
    double chance = 0;
    TRY(rd_bot_choose(eyes->bot, eyes->view, (rd_budget){.nodes = HINT_NODES}, &action, err));
    TRY(rd_bot_appraise(eyes->bot, eyes->view, (rd_budget){.nodes = REVIEW_USUAL_NODES}, &action, 1,
                        &chance, err));
    *body = json_pack("{s:i, s:o, s:o}", "ply", rd_view_state(eyes->view)->ply, "move",
                      review_move_json(eyes->rules, action), "chance", review_chance_json(chance));
    return RD_OK;
}

/* The seed is the ply, so that asking twice gives the same advice. */
static rd_status run_job(api_job *job, json_t **body, fault *why) {
    const advice_job *self = (advice_job *)job;
    adviser eyes;
    rd_status status = adviser_open(&eyes, rd_view_rules(self->view),
                                    (uint64_t)rd_view_state(self->view)->ply, &why->cause);
    if (status == RD_OK) {
        rd_view_copy(eyes.view, self->view);
        status = self->make(&eyes, body, &why->cause);
    }
    adviser_close(&eyes);
    return status;
}

static void release_job(api_job *job) {
    advice_job *self = (advice_job *)job;
    rd_view_free(self->view);
    shared_rules_release(self->rules);
    free(self);
}

static void advise(const api_call *call, const rd_record *record, int ply, rd_seat viewer,
                   advice_maker *make) {
    advice_job *self = must_allocate(sizeof *self);
    self->job = (api_job){.run = run_job, .release = release_job, .is_brief = make == make_odds};
    self->rules = shared_rules_retain(call->table->contest->kind->rules(call->table->contest));
    self->make = make;
    rd_game *game = NULL;
    if (rd_view_new(rd_record_rules(record), &self->view) != RD_OK ||
        rd_game_new(rd_record_rules(record), &game) != RD_OK) {
        memory_ran_out();
    }
    rd_record_seek(record, ply, game);
    rd_game_observe(game, viewer, self->view);
    rd_game_free(game);
    api_job_start(call, &self->job);
}

static rd_status odds_in_turn(const api_call *call, json_t **body, fault *why) {
    (void)body;
    const rd_record *record = NULL;
    rd_seat viewer = RD_SPECTATOR;
    int ply = INT_MAX;
    TRY(field_optional_number(call->fields, "ply", INT_MAX, &ply, why));
    if (require_open_record(call, &record, &(fault){0}) != RD_OK) {
        TRY(require_solitaire(call, &record, &viewer, why));
    } else if (field_given(call->fields, "as") && !field_is(call->fields, "as", "spectator")) {
        TRY(field_index(call->fields, "as", call->table->seating.count, &viewer, why));
    }
    advise(call, record, ply, viewer, make_odds);
    return RD_OK;
}

static rd_status hint_in_turn(const api_call *call, json_t **body, fault *why) {
    (void)body;
    const rd_record *record = NULL;
    rd_seat seat = RD_NONE;
    TRY(require_solitaire(call, &record, &seat, why));
    advise(call, record, INT_MAX, seat, make_hint);
    return RD_OK;
}

rd_status api_odds(const api_call *call, json_t **body, fault *why) {
    (void)body, (void)why;
    return handle_in_turn(call, odds_in_turn);
}

rd_status api_hint(const api_call *call, json_t **body, fault *why) {
    (void)body, (void)why;
    return handle_in_turn(call, hint_in_turn);
}
