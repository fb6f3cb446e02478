#include "formats/ucc_log.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "formats/import.h"
#include "protocols/ucc.h"
#include "record/adopt.h"
#include "redoubt/rules.h"

enum { SEATS = 2, MOST_TURNS = 500000, SETTING_SIZE = 32, RESULT_FIGURES = 3 };

typedef struct {
    rd_record *record;
    line_reader lines;
    int half_turns;  /* Lines of moves so far. */
    rd_seat faulter; /* Whose latest line held no legal move, or RD_NONE. */
    bool loses_turn; /* That line was marked ILLEGAL, which under -i does not end the game. */
    bool has_reason;
} log_reader;

/* Takes the last word off the end of *rest; an empty one if there is none. */
static span take_last_word(span *rest) {
    *rest = span_trim(*rest);
    size_t start = rest->length;
    while (start > 0 && rest->start[start - 1] != ' ' && rest->start[start - 1] != '\t') {
        start--;
    }
    const span word = span_skip(*rest, start);
    *rest = span_trim((span){rest->start, start});
    return word;
}

static rd_seat seat_named(span word) {
    if (span_starts_with(word, "RED")) {
        return 0;
    }
    return span_starts_with(word, "BLU") ? 1 : RD_NONE;
}

/* What follows the phrase, which is NULL if it is not there. */
static span text_after(span line, const char *phrase) {
    while (line.length > 0 && !span_starts_with(line, phrase)) {
        line = span_skip(line, 1);
    }
    return line.length > 0 ? span_skip(line, strlen(phrase)) : (span){0};
}

static bool is_setup_heading(span line, rd_seat seat, span *name) {
    *name = line;
    return span_is(take_last_word(name), "SETUP") &&
           span_is(take_last_word(name), ucc_colour(seat)) && name->length > 0;
}

bool ucc_log_starts(span line) {
    span name;
    return is_setup_heading(line, 0, &name) && line.start[0] != '#';
}

/* "12 RED: ..." */
static bool is_move_line(span line, int *turn, rd_seat *seat, span *move) {
    span number;
    span heading;
    if (!span_split(line, ':', &heading, move) || !span_next_word(&heading, &number)) {
        return false;
    }
    *seat = seat_named(span_trim(heading));
    return span_to_int(number, 1, MOST_TURNS, turn) && *seat != RD_NONE;
}

/* The manager's options are not in the log, but those that matter leave a trace. */
static rd_status load_rules(line_reader lines, rd_rules **out, rd_error *err) {
    int turn_limit = 1;
    bool after_illegal = false;
    bool skips = false;
    for (span line; lines_next(&lines, &line);) {
        int turn = 0;
        rd_seat seat = RD_NONE;
        span rest;
        span number;
        if (is_move_line(line, &turn, &seat, &rest)) {
            skips |= after_illegal;
            after_illegal = span_is(take_last_word(&rest), "ILLEGAL");
        }
        rest = text_after(line, "a draw after");
        if (span_next_word(&rest, &number)) {
            span_to_int(number, 1, MOST_TURNS, &turn_limit);
        }
    }
    char limit[SETTING_SIZE];
    (void)snprintf(limit, sizeof limit, "ply_limit=%d", SEATS * (turn_limit - 1));
    const char *const extras[] = {limit, skips ? "skip_limit=100" : "skip_limit=0"};
    return ucc_load_rules(extras, COUNT_OF(extras), out, err);
}

static const rd_state *state_of(const log_reader *log) {
    return rd_game_state(rd_record_game(log->record));
}

static bool is_over(const log_reader *log) {
    return state_of(log)->phase == RD_PHASE_OVER;
}

static bool next_line(log_reader *log, span *line) {
    while (lines_next(&log->lines, line)) {
        if (line->length > 0) {
            return true;
        }
    }
    *line = span_of("");
    return false;
}

static rd_status read_setup(log_reader *log, rd_seat seat, bool *is_invalid, rd_error *err) {
    const rd_rules *rules = rd_record_rules(log->record);
    span line;
    span name = {0};
    while (next_line(log, &line) && !is_setup_heading(line, seat, &name)) {
    }
    if (line.length == 0) {
        return error_syntax(err, "bad-setup", "there is no \"%s SETUP\" line", ucc_colour(seat));
    }
    char key[RD_TAG_KEY_SIZE];
    char value[RD_TAG_VALUE_SIZE];
    import_player_key(rules, seat, key);
    span_copy(name, value, sizeof value);
    (void)rd_record_set_tag(log->record, key, value, NULL);

    rd_setup setup = {0};
    for (int row = 0; row < UCC_SETUP_ROWS; row++) {
        next_line(log, &line);
        if (row == 0 && span_is(line, "INVALID!")) {
            *is_invalid = true;
            return RD_OK;
        }
        TRY(ucc_read_setup_row(rules, seat, row, line, &setup, err));
    }
    return rd_record_set_up(log->record, seat, &setup, err);
}

static rd_status read_setups(log_reader *log, rd_error *err) {
    bool invalid[SEATS] = {false, false};
    TRY(read_setup(log, 0, &invalid[0], err));
    TRY(read_setup(log, 1, &invalid[1], err));
    if (invalid[0] && invalid[1]) {
        return rd_record_call(log->record, RD_CALL_ABANDON, RD_NONE, err);
    }
    return invalid[0] || invalid[1] ? rd_record_call(log->record, RD_CALL_FORFEIT, invalid[1], err)
                                    : RD_OK;
}

/* Takes back the move just played, which the log tells wrongly. */
static rd_status contradict(log_reader *log, span stated, const char *truth, rd_error *err) {
    error_write(err, "wrong-outcome", "the log says \"" SPAN_FORMAT "\", but the rules give \"%s\"",
                SPAN_ARGS(stated), truth);
    if (err) {
        err->ply = state_of(log)->ply;
    }
    rd_record_truncate(log->record, rd_record_step_count(log->record) - 1);
    return RD_ERR_ILLEGAL;
}

static rd_status cut_off(rd_error *err) {
    return error_syntax(err, "bad-move", "the log is cut off in the middle of a move");
}

static rd_status play(log_reader *log, const told_ply *ply, span stated, rd_error *err) {
    const rd_rules *rules = rd_record_rules(log->record);
    size_t event = rd_record_event_count(log->record);
    TRY(import_move(log->record, ply->from, ply->to, err));
    told_ply played;
    while (!ply_from_event(&rd_record_event(log->record, event)->event, &played)) {
        event++;
    }
    char truth[UCC_LINE_SIZE] = "VICTORY_FLAG";
    if (!played.is_fight || !rd_rules_rank(rules, played.defender)->objective) {
        ucc_write_outcome(rules, &played, truth);
    }
    if (span_is(stated, truth)) {
        return RD_OK;
    }
    const bool is_cut = log->lines.rest.length == 0 && stated.length < strlen(truth) &&
                        strncasecmp(stated.start, truth, stated.length) == 0;
    return is_cut ? cut_off(err) : contradict(log, stated, truth, err);
}

static rd_status read_move(log_reader *log, rd_seat seat, span text, rd_error *err) {
    if (span_starts_with(text, "SURRENDER")) {
        /* Here a side that is walled in has lost already. */
        return is_over(log) ? RD_OK : rd_record_call(log->record, RD_CALL_RESIGN, seat, err);
    }
    span words = text;
    const bool is_marked = span_is(take_last_word(&words), "ILLEGAL");
    told_ply ply;
    const bool is_move = ucc_read_move(rd_record_rules(log->record), &text, &ply, NULL) == RD_OK;
    text = span_trim(text);
    if (is_move && !is_marked && text.length > 0 && text_is_letter(text.start[0])) {
        return play(log, &ply, text, err);
    }
    if (is_move && span_is(text, "ILLEGAL") &&
        import_move(log->record, ply.from, ply.to, NULL) == RD_OK) {
        return contradict(log, text, "a legal move", err);
    }
    log->faulter = seat;
    log->loses_turn = is_marked;
    return RD_OK;
}

static rd_status read_turn(log_reader *log, int turn, rd_seat seat, span text, rd_error *err) {
    if (log->faulter != RD_NONE && !log->loses_turn) {
        return error_syntax(err, "bad-move", "the game goes on after a line that holds no move");
    }
    if (log->faulter != RD_NONE) {
        TRY(rd_record_call(log->record, RD_CALL_SKIP, log->faulter, err));
        log->faulter = RD_NONE;
    }
    if ((SEATS * (turn - 1)) + seat != log->half_turns) {
        return error_illegal(err, "missing-move", "expected %s's move of turn %d",
                             ucc_colour((rd_seat)(log->half_turns % SEATS)),
                             (log->half_turns / SEATS) + 1);
    }
    log->half_turns++;
    return read_move(log, seat, text, err);
}

static rd_status refuse_result(const log_reader *log, span stated, rd_error *err) {
    const rd_seat winner = state_of(log)->winner;
    const char *undecided = is_over(log) ? "a draw" : "an unfinished game";
    return error_illegal(err, "wrong-result",
                         "the log says \"" SPAN_FORMAT "\", but the moves give %s%s",
                         SPAN_ARGS(stated), winner == RD_NONE ? undecided : "a win for ",
                         winner == RD_NONE ? "" : ucc_colour(winner));
}

/* A broken pipe makes the manager give a second reason, which is not to be trusted. */
static rd_status read_reason(log_reader *log, span line, rd_error *err) {
    const bool is_first = !log->has_reason;
    log->has_reason = true;
    if (!is_first || is_over(log)) {
        return RD_OK;
    }
    const span reason = span_trim(text_after(line, "REASON:"));
    if (text_after(reason, "a draw after").start && log->half_turns > state_of(log)->ply) {
        return rd_record_call(log->record, RD_CALL_DRAW, RD_NONE, err);
    }
    const rd_seat loser = seat_named(text_after(line, "Game ends on "));
    if (loser == RD_NONE || span_starts_with(reason, "Captured") ||
        span_starts_with(reason, "Destroyed") || span_starts_with(reason, "Game declared")) {
        return refuse_result(log, reason, err);
    }
    const bool is_late = span_starts_with(reason, "Response timeout");
    return rd_record_call(log->record, is_late ? RD_CALL_TIMEOUT : RD_CALL_FORFEIT, loser, err);
}

/* "NAME COLOUR OUTCOME turn value value". Any other line is the manager's chatter. */
static rd_status read_result(log_reader *log, span line, rd_error *err) {
    for (int figure = 0; figure < RESULT_FIGURES; figure++) {
        take_last_word(&line);
    }
    const span outcome = take_last_word(&line);
    const rd_seat named = seat_named(take_last_word(&line));
    const rd_seat winner = state_of(log)->winner;
    if (named == RD_NONE) {
        return RD_OK;
    }
    if (span_is(outcome, "ILLEGAL") && !is_over(log)) {
        return rd_record_call(log->record, RD_CALL_FORFEIT, named, err);
    }
    const bool is_wrong = (span_is(outcome, "VICTORY") && winner != named) ||
                          (span_is(outcome, "SURRENDER") && winner == named) ||
                          (span_starts_with(outcome, "DRAW") && winner != RD_NONE);
    const span stated = {line.start, (size_t)(outcome.start - line.start) + outcome.length};
    return is_wrong ? refuse_result(log, stated, err) : RD_OK;
}

static rd_status read_game(log_reader *log, rd_error *err) {
    TRY(read_setups(log, err));
    for (span line; next_line(log, &line);) {
        int turn = 0;
        rd_seat seat = RD_NONE;
        span move;
        if (is_move_line(line, &turn, &seat, &move)) {
            TRY(read_turn(log, turn, seat, move, err));
        } else if (span_starts_with(line, "Game ends")) {
            TRY(read_reason(log, line, err));
        } else if (ucc_log_starts(line)) {
            return error_syntax(err, "second-game", "a second game starts here: a file holds one");
        } else {
            TRY(read_result(log, line, err));
        }
    }
    /* A bot's junk would be followed by the manager's verdict. */
    return log->faulter != RD_NONE && !log->loses_turn && !is_over(log) ? cut_off(err) : RD_OK;
}

rd_status ucc_log_read(span data, rd_record **out, rd_error *err) {
    /* A bot's junk gets into the log byte for byte, so it need not be UTF-8. */
    log_reader log = {.lines = import_raw_lines(data), .faulter = RD_NONE};
    rd_rules *rules = NULL;
    TRY(load_rules(log.lines, &rules, err));
    if (record_adopt(rules, out) != RD_OK) {
        return error_no_memory(err);
    }
    log.record = *out;
    const rd_status status = read_game(&log, err);
    return error_at_line(err, log.lines.number, status);
}
