#include "server/review/access.h"

#include <stdlib.h>

#include "server/base/memory.h"
#include "server/contests/game_contest.h"
#include "server/tables/table_order.h"

typedef struct {
    api_call call;
    api_handler *handle;
} waiting_call;

static rd_status wait_for_turn(table *self, petition asked, json_t **body, fault *why) {
    (void)self, (void)asked, (void)body, (void)why;
    return RD_OK;
}

static void take_turn(void *context, const answer *turn) {
    waiting_call *waiting = context;
    answer reply = {.status = turn->status, .why = turn->why};
    if (reply.status == RD_OK) {
        reply.status = waiting->handle(&waiting->call, &reply.body, &reply.why);
    }
    if (reply.status != RD_OK || reply.body) {
        http_send_answer(waiting->call.http, &reply);
    }
    json_decref(reply.body);
    json_decref(waiting->call.fields);
    free(waiting);
}

rd_status handle_in_turn(const api_call *call, api_handler *handle) {
    waiting_call *waiting = must_allocate(sizeof *waiting);
    *waiting = (waiting_call){*call, handle};
    json_incref(call->fields);
    table_submit(call->table, wait_for_turn, http_token(call->http), NULL,
                 (responder){take_turn, waiting});
    return RD_OK;
}

static rd_status require_game(const table *self, const rd_record **out, fault *why) {
    *out = game_contest_record(self->contest);
    if (!*out) {
        return fault_refuse(why, "not-a-game", "this table does not hold a single game");
    }
    return RD_OK;
}

rd_status require_open_record(const api_call *call, const rd_record **out, fault *why) {
    TRY(require_game(call->table, out, why));
    if (seating_is_uploader(&call->table->seating, http_token(call->http))) {
        return RD_OK;
    }
    return require_over(call->table, why);
}

/* A bot that stands in for a person does not count, since the person may come back. */
static bool faces_only_bots(const seating *seats, seat_set held) {
    for (int i = 0; i < seats->count; i++) {
        const table_seat *seat = &seats->seats[i];
        if (!seat_set_has(held, (rd_seat)i) && (seat->kind != SEAT_BOT || seat->token[0])) {
            return false;
        }
    }
    return __builtin_popcount(held) == 1;
}

rd_status require_solitaire(const api_call *call, const rd_record **out, rd_seat *seat,
                            fault *why) {
    const table *self = call->table;
    TRY(require_game(self, out, why));
    TRY(require_live(self, why));
    const seat_set held = seating_held_by(&self->seating, http_token(call->http));
    if (!held) {
        return fault_refuse(why, "not-your-seat", "that is not your seat");
    }
    if (!faces_only_bots(&self->seating, held) || fixture_is_set(&self->seating.fixture) ||
        !rd_rules_describe(rd_record_rules(*out))->shows_aids) {
        return fault_refuse(why, "no-hints",
                            "hints are only for unrated games against the computer, with aids on");
    }
    *seat = (rd_seat)__builtin_ctz(held);
    return RD_OK;
}

rd_status refuse_more_analysis(fault *why) {
    return fault_refuse(why, "analysis-busy", "too much analysis is waiting; try again later");
}
