#include "players/conformance.h"

#include <stdlib.h>
#include <string.h>

#include "core/text.h"
#include "redoubt/redoubt.h"

enum { LATE_JOIN_PLIES = 12, DRAW_OFFER_AFTER = 2 };

typedef struct {
    conformance_trial trial;
    int timeout_ms, first_ply;
    player *tested, *sparring;
    rd_record *record;
    rd_view *view;
    rd_rng rng;
    const char *step;
    conformance_verdict *verdict;
} bench;

static const rd_state *state_of(const bench *at) {
    return rd_game_state(rd_record_game(at->record));
}

static const rd_view *look(bench *at, player *asked, rd_seat seat) {
    player_catch_up(asked, at->record, seat);
    rd_game_observe(rd_record_game(at->record), seat, at->view);
    return at->view;
}

static void wind_clock(const bench *at) {
    player_clock clock = {0};
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        clock.remaining_ms[seat] = at->timeout_ms;
    }
    player_set_clock(at->tested, &clock);
}

/* A fault in the answer about a draw shows only at the next question. */
static rd_status offer_draw(bench *at, rd_error *err) {
    at->step = "draw";
    (void)player_accepts_draw(at->tested, look(at, at->tested, at->trial.seat));
    return player_check(at->tested, err);
}

static rd_status decide(bench *at, player *asked, rd_seat seat, rd_error *err) {
    if (asked == at->tested && at->verdict->decisions == DRAW_OFFER_AFTER) {
        TRY(offer_draw(at, err));
    }
    at->step = "decide";
    player_decision decision;
    TRY(player_decide(asked, look(at, asked, seat), &decision, err));
    at->verdict->decisions += asked == at->tested;
    return decision.resigns ? rd_record_call(at->record, RD_CALL_RESIGN, seat, err)
                            : rd_record_play(at->record, seat, decision.action, err);
}

static rd_status take_step(bench *at, rd_error *err) {
    const rd_state *state = state_of(at);
    if (state->phase == RD_PHASE_CHANCE) {
        return rd_record_roll(at->record, &at->rng, err);
    }
    const bool is_setup = state->phase == RD_PHASE_SETUP;
    const rd_seat seat = is_setup ? (rd_seat)__builtin_ctz(state->pending) : state->to_move;
    const bool is_tested = seat == at->trial.seat && state->ply >= at->first_ply;
    player *asked = is_tested ? at->tested : at->sparring;
    if (!is_setup) {
        return decide(at, asked, seat, err);
    }
    at->step = "setup";
    rd_setup setup;
    TRY(player_set_up(asked, seat, &setup, err));
    return rd_record_set_up(at->record, seat, &setup, err);
}

static rd_status play(bench *at, rd_error *err) {
    at->step = "hello";
    if (at->trial.is_awkward) {
        wind_clock(at);
    }
    TRY(player_start(at->tested, at->trial.seat, err));
    while (state_of(at)->phase != RD_PHASE_OVER && state_of(at)->ply < at->trial.most_plies) {
        TRY(take_step(at, err));
    }
    if (state_of(at)->phase != RD_PHASE_OVER) {
        TRY(rd_record_call(at->record, RD_CALL_ABANDON, RD_NONE, err));
    }
    at->step = "end";
    if (!player_finish(at->tested, look(at, at->tested, at->trial.seat))) {
        return error_illegal(err, PLAYER_TIMEOUT,
                             "the bot did not exit when the game and its input had ended");
    }
    return RD_OK;
}

static void quote_last_sent(span transcript, char out[CONFORMANCE_QUOTE_SIZE]) {
    static const char CUT[] = "...";
    line_reader lines = {.rest = transcript};
    for (span line; lines_next(&lines, &line);) {
        if (span_starts_with(line, "> ")) {
            line = span_skip(line, 2);
            const size_t room = CONFORMANCE_QUOTE_SIZE - sizeof CUT;
            snprintf(out, CONFORMANCE_QUOTE_SIZE, "%.*s%s",
                     (int)(line.length < room ? line.length : room), line.start,
                     line.length > room ? CUT : "");
        }
    }
}

static rd_status judge(bench *at, const rd_rules *rules, const player_spec *spec, rd_error *err) {
    const player_spec random = {.name = "random", .seed = rd_rng_next(&at->rng)};
    TRY(player_new(rules, spec, &at->tested, err));
    TRY(player_new(rules, &random, &at->sparring, err));
    if (rd_record_new(rules, &at->record) != RD_OK || rd_view_new(rules, &at->view) != RD_OK) {
        return error_no_memory(err);
    }
    rd_error *fault = &at->verdict->fault;
    const rd_status status = play(at, fault);
    if (status == RD_ERR_NOMEM || !strcmp(fault->code, PLAYER_SYSTEM)) {
        error_write(err, fault->code, "%s", fault->message);
        return status == RD_ERR_NOMEM ? status : RD_ERR_SYNTAX;
    }
    at->verdict->failed_step = status == RD_OK ? NULL : at->step;
    fault->ply = state_of(at)->phase == RD_PHASE_PLAY ? state_of(at)->ply + 1 : 0;
    return RD_OK;
}

rd_status conformance_try(const rd_rules *rules, const player_spec *spec, conformance_trial trial,
                          conformance_verdict *out, rd_error *err) {
    *out = (conformance_verdict){0};
    char *transcript = NULL;
    size_t length = 0;
    player_spec overheard = *spec;
    overheard.transcript = open_memstream(&transcript, &length);
    if (!overheard.transcript) {
        return error_no_memory(err);
    }
    const bool joins_late = trial.is_awkward && player_takes_setups(spec->name);
    bench at = {.trial = trial,
                .timeout_ms = spec->timeout_ms > 0 ? spec->timeout_ms : PLAYER_USUAL_TIMEOUT_MS,
                .first_ply = joins_late ? LATE_JOIN_PLIES : 0,
                .verdict = out};
    rd_rng_seed(&at.rng, ~spec->seed);
    const rd_status status = judge(&at, rules, &overheard, err);
    player_free(at.tested);
    player_free(at.sparring);
    rd_view_free(at.view);
    rd_record_free(at.record);
    fclose(overheard.transcript);
    quote_last_sent((span){transcript, length}, out->last_sent);
    if (spec->transcript) {
        fwrite(transcript, 1, length, spec->transcript);
    }
    free(transcript);
    return status;
}
