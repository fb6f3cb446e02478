/* A built-in bot as an engine of the Luzhanqi championship's protocol. */
#include "protocols/guest/visit.h"
#include "protocols/junqi.h"
#include "redoubt/rules.h"
#include "support/clock.h"

enum { CLOCK_SHARES = 50, MOST_NUMBER = 1000000, SETTING_SIZE = 32 };

/* With at least this share of the clock, a level takes its usual time. */
enum { AMPLE_MS = 2000 };

static span take_word(span *rest) {
    span word = {0};
    return span_next_word(rest, &word) ? word : span_of("");
}

static rd_status load_rules(visit *self, int steps, rd_error *err) {
    char limit[SETTING_SIZE];
    snprintf(limit, sizeof limit, "quiet_limit=%d", steps);
    const char *const settings[] = {limit, "quiet_loses=on"};
    rd_rules *rules = NULL;
    TRY(rd_rules_load(JUNQI_GAME, settings, COUNT_OF(settings), &rules, err));
    return visit_adopt_rules(self, rules, err);
}

static rd_status start(visit *self, span rest, rd_error *err) {
    int seat = 0;
    int seconds = 0;
    int steps = 0;
    if (!span_to_int(take_word(&rest), 0, 1, &seat) ||
        !span_to_int(take_word(&rest), 0, MOST_NUMBER, &seconds) ||
        !span_to_int(take_word(&rest), 0, MOST_NUMBER, &steps)) {
        return error_syntax(err, "bad-line", "START needs 0 or 1, the seconds and the steps");
    }
    shadow_free(self->shadow);
    self->shadow = NULL;
    self->seat = (rd_seat)seat;
    self->time_left_ms = (int64_t)seconds * MS_PER_SECOND;
    rd_setup setup;
    TRY(load_rules(self, steps, err));
    TRY(visit_set_up(self, &setup, err));
    char letters[JUNQI_ARRAY_SIZE];
    junqi_write_array(self->rules, self->seat, &setup, letters);
    visit_say(self, "ARRAY %s", letters);
    return RD_OK;
}

static rd_status note_result(visit *self, told_ply ply, span rest, rd_error *err) {
    TRY(junqi_read_result(take_word(&rest), &ply, err));
    const rd_square flag = junqi_read_point(self->rules, self->seat, take_word(&rest));
    return shadow_tell(self->shadow, &ply, flag, err);
}

static rd_budget next_budget(const visit *self) {
    rd_budget budget = self->plan.budget;
    const int64_t share = self->time_left_ms / CLOCK_SHARES;
    if (share < (budget.movetime_ms > 0 ? budget.movetime_ms : AMPLE_MS)) {
        budget.movetime_ms = share > 1 ? (int)share : 1;
    }
    return budget;
}

static rd_status go(visit *self, span rest, rd_error *err) {
    const int64_t started = clock_now_ms();
    const span reported = take_word(&rest);
    if (!span_is(reported, JUNQI_NO_MOVE)) {
        told_ply ply;
        TRY(junqi_read_move(self->rules, self->seat, reported, &ply, err));
        TRY(note_result(self, ply, rest, err));
    }
    if (visit_choose(self, next_budget(self), &self->last_move, NULL) != RD_OK) {
        /* The published rule on quiet moves can be read in several ways: play on if asked to. */
        TRY(load_rules(self, 0, err));
        TRY(visit_choose(self, next_budget(self), &self->last_move, err));
    }
    char move[JUNQI_MOVE_SIZE];
    junqi_write_move(self->rules, self->seat, &self->last_move, move);
    visit_say(self, "BESTMOVE %s", move);
    self->time_left_ms -= clock_now_ms() - started;
    return RD_OK;
}

rd_status junqi_guest_line(visit *self, span line, rd_error *err) {
    const span keyword = take_word(&line);
    if (span_is(keyword, "INFO")) {
        visit_say(self, "NAME Redoubt");
        return RD_OK;
    }
    if (span_is(keyword, "END")) {
        self->is_over = true;
        return RD_OK;
    }
    if (span_is(keyword, "START")) {
        return start(self, line, err);
    }
    if (span_is(keyword, "GO") && self->shadow) {
        return go(self, line, err);
    }
    if (span_is(keyword, "RESULT") && self->last_move.from != RD_NONE) {
        return note_result(self, self->last_move, line, err);
    }
    return error_syntax(err, "bad-line",
                        "unexpected \"" SPAN_FORMAT "\": the order is INFO, START, GO, RESULT, END",
                        SPAN_ARGS(keyword));
}
