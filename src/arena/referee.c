#include "arena/referee.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "core/text.h"
#include "redoubt/redoubt.h"
#include "support/clock.h"
#include "support/report.h"

enum { TAG_KEY_SIZE = 96 };

rd_seat referee_next_seat(const rd_state *state) {
    if (state->phase == RD_PHASE_PLAY) {
        return state->to_move;
    }
    return state->phase == RD_PHASE_SETUP ? (rd_seat)__builtin_ctz(state->pending) : RD_NONE;
}

const char *referee_forfeit_name(forfeit_kind kind) {
    static const char *const NAMES[FORFEIT_KINDS] = {
        "none", PLAYER_CRASH, PLAYER_TIMEOUT, PLAYER_FLOOD, PLAYER_JUNK, PLAYER_ILLEGAL,
    };
    return NAMES[kind];
}

/* Any other code is that of a rule. */
static forfeit_kind kind_named(span code) {
    forfeit_kind kind = FORFEIT_CRASH;
    while (kind < FORFEIT_ILLEGAL && !span_is(code, referee_forfeit_name(kind))) {
        kind++;
    }
    return kind;
}

forfeit_kind referee_forfeit_of(const rd_record *record, rd_seat seat) {
    const char *tag = referee_seat_tag(record, "forfeit", seat);
    return tag ? kind_named((span){tag, strcspn(tag, ":")}) : FORFEIT_NONE;
}

static rd_status settle(const referee_table *table, rd_seat seat, rd_status status,
                        const rd_error *fault, rd_error *err) {
    if (status == RD_OK) {
        return RD_OK;
    }
    if (status == RD_ERR_NOMEM) {
        return error_no_memory(err);
    }
    if (strcmp(fault->code, PLAYER_STOPPED) == 0 || strcmp(fault->code, PLAYER_SYSTEM) == 0) {
        return error_syntax(err, fault->code, "%s", fault->message);
    }
    const forfeit_kind kind = kind_named(span_of(fault->code));
    char cause[RD_CODE_SIZE + RD_MESSAGE_SIZE];
    const int used = snprintf(cause, sizeof cause, "%s: ", referee_forfeit_name(kind));
    report_printable(fault->message, cause + used, sizeof cause - used);
    TRY(referee_set_seat_tag(table->record, "forfeit", seat, cause, err));
    const bool lost_on_time = table->clock && kind == FORFEIT_TIMEOUT;
    return rd_record_call(table->record, lost_on_time ? RD_CALL_TIMEOUT : RD_CALL_FORFEIT, seat,
                          err);
}

static const rd_state *state_of(const referee_table *table) {
    return rd_game_state(rd_record_game(table->record));
}

static void show(const referee_table *table, rd_seat seat) {
    player_catch_up(table->players[seat], table->record, seat);
    rd_game_observe(rd_record_game(table->record), seat, table->view);
}

static rd_status decide_on_the_clock(const referee_table *table, rd_seat seat, player_decision *out,
                                     rd_error *err) {
    player_set_clock(table->players[seat], table->clock);
    /* Cutting both readings to milliseconds charges quick answers rightly on average. */
    const int64_t started_ms = clock_now_ms();
    TRY(player_decide(table->players[seat], table->view, out, err));
    int64_t *left = &table->clock->remaining_ms[seat];
    *left -= clock_now_ms() - started_ms;
    if (*left < 0) {
        return error_illegal(err, PLAYER_TIMEOUT, "it ran %" PRId64 " ms past its clock", -*left);
    }
    *left += table->clock->increment_ms;
    return RD_OK;
}

static bool all_accept_a_draw(const referee_table *table, rd_seat offerer) {
    for (int seat = 0; seat < rd_rules_describe(rd_record_rules(table->record))->seats; seat++) {
        if (seat == offerer || (state_of(table)->out >> seat) & 1U) {
            continue;
        }
        if (!table->players[seat]) {
            return false;
        }
        show(table, (rd_seat)seat);
        if (!player_accepts_draw(table->players[seat], table->view)) {
            return false;
        }
    }
    return true;
}

static rd_status ask_for_decision(const referee_table *table, rd_seat seat, rd_error *err) {
    player_decision decision;
    show(table, seat);
    TRY(table->clock ? decide_on_the_clock(table, seat, &decision, err)
                     : player_decide(table->players[seat], table->view, &decision, err));
    if (decision.resigns) {
        return rd_record_call(table->record, RD_CALL_RESIGN, seat, err);
    }
    TRY(rd_record_play(table->record, seat, decision.action, err));
    if (decision.offers_draw && state_of(table)->phase != RD_PHASE_OVER &&
        all_accept_a_draw(table, seat)) {
        return rd_record_call(table->record, RD_CALL_DRAW, RD_NONE, err);
    }
    return RD_OK;
}

static rd_status ask_for_setup(const referee_table *table, rd_seat seat, rd_error *err) {
    rd_setup setup;
    player_catch_up(table->players[seat], table->record, seat);
    TRY(player_set_up(table->players[seat], seat, &setup, err));
    return rd_record_set_up(table->record, seat, &setup, err);
}

rd_status referee_greet(const referee_table *table, rd_seat seat, rd_error *err) {
    rd_error fault = {0};
    return settle(table, seat, player_start(table->players[seat], seat, &fault), &fault, err);
}

rd_status referee_take_turn(const referee_table *table, rd_seat seat, rd_error *err) {
    rd_error fault = {0};
    const rd_status status = state_of(table)->phase == RD_PHASE_SETUP
                                 ? ask_for_setup(table, seat, &fault)
                                 : ask_for_decision(table, seat, &fault);
    return settle(table, seat, status, &fault, err);
}

rd_status referee_ask(rd_record *record, rd_seat seat, player *asked, rd_view *view,
                      rd_error *err) {
    referee_table table = {.record = record, .view = view};
    table.players[seat] = asked;
    return referee_take_turn(&table, seat, err);
}

void referee_finish(const referee_table *table) {
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        if (table->players[seat]) {
            show(table, (rd_seat)seat);
            player_finish(table->players[seat], table->view);
        }
    }
}

static void seat_key(const rd_record *record, const char *word, rd_seat seat,
                     char key[TAG_KEY_SIZE]) {
    snprintf(key, TAG_KEY_SIZE, "%s %s", word, rd_rules_seat(rd_record_rules(record), seat)->name);
}

rd_status referee_set_seat_tag(rd_record *record, const char *word, rd_seat seat, const char *value,
                               rd_error *err) {
    char key[TAG_KEY_SIZE];
    seat_key(record, word, seat, key);
    return rd_record_set_tag(record, key, value, err);
}

const char *referee_seat_tag(const rd_record *record, const char *word, rd_seat seat) {
    char key[TAG_KEY_SIZE];
    seat_key(record, word, seat, key);
    return rd_record_tag(record, key);
}
