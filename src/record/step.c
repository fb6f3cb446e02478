/* One step, from its line of text. */
#include "record/parts.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "redoubt/action.h"
#include "redoubt/rules.h"

static const record_keyword CALL_KEYWORDS[] = {
    [RD_CALL_RESIGN] = KEYWORD_RESIGN,   [RD_CALL_TIMEOUT] = KEYWORD_TIMEOUT,
    [RD_CALL_ABANDON] = KEYWORD_ABANDON, [RD_CALL_FORFEIT] = KEYWORD_FORFEIT,
    [RD_CALL_SKIP] = KEYWORD_SKIP,       [RD_CALL_DRAW] = KEYWORD_DRAW,
};

void record_explain(rd_error *err, const char *format, ...) {
    if (!err) {
        return;
    }
    const rd_error cause = *err;
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(err->message, sizeof err->message, format, arguments);
    va_end(arguments);
    error_append(err, ": %s", cause.message);
}

/* What stands in place of the seat when a call is everyone's. */
static const char *everyone(rd_call call) {
    return call == RD_CALL_DRAW ? "agreed" : "all";
}

void record_describe_call(const rd_rules *rules, rd_call call, rd_seat seat, record_buffer *out) {
    const char *who = seat == RD_NONE ? everyone(call) : rd_rules_seat(rules, seat)->name;
    record_buffer_print(out, "%s %s", record_keyword_name(CALL_KEYWORDS[call]), who);
}

static rd_status add_call(rd_record *record, rd_call call, span rest, rd_error *err) {
    rd_seat seat = RD_NONE;
    if (span_is(rest, everyone(call))) {
        rest.length = 0;
    } else if (call != RD_CALL_DRAW) {
        TRY(record_take_seat(record->rules, &rest, &seat, err));
    }
    if (rest.length > 0) {
        return error_syntax(err, "extra-words", "\"" SPAN_FORMAT "\" makes no sense after \"%s\"",
                            SPAN_ARGS(rest), record_keyword_name(CALL_KEYWORDS[call]));
    }
    return rd_record_call(record, call, seat, err);
}

static rd_status add_setup(rd_record *record, const char *text, rd_error *err) {
    span rest = span_of(text);
    rd_seat seat = RD_NONE;
    TRY(record_take_seat(record->rules, &rest, &seat, err));
    rd_setup setup;
    TRY(rd_setup_parse(record->rules, seat, rest.length > 0 ? rest.start : "", &setup, err));
    return rd_record_set_up(record, seat, &setup, err);
}

static rd_status add_text_step(rd_record *record, record_keyword keyword, const char *text,
                               rd_error *err) {
    switch (keyword) {
    case KEYWORD_POSITION:
        return rd_record_place(record, text, err);
    case KEYWORD_SETUP:
        return add_setup(record, text, err);
    case KEYWORD_CHANCE:
        return rd_record_chance(record, text, err);
    default:
        return error_syntax(err, "not-a-step", "\"%s\" is not a step of a game",
                            record_keyword_name(keyword));
    }
}

rd_status record_add_keyword_step(rd_record *record, record_keyword keyword, span argument,
                                  rd_error *err) {
    for (size_t call = 0; call < COUNT_OF(CALL_KEYWORDS); call++) {
        if (keyword == CALL_KEYWORDS[call]) {
            return add_call(record, (rd_call)call, argument, err);
        }
    }
    record_buffer text = {0};
    record_buffer_add(&text, argument);
    const rd_status status =
        text.failed ? error_no_memory(err) : add_text_step(record, keyword, text.bytes, err);
    free(text.bytes);
    return status;
}

rd_status record_add_action(rd_record *record, rd_action action, rd_error *err) {
    /* Outside play nobody is to move; the game then refuses any seat, and says why. */
    const rd_seat to_move = rd_game_state(record->game)->to_move;
    const rd_status status = rd_record_play(record, to_move == RD_NONE ? 0 : to_move, action, err);
    if (status == RD_ERR_ILLEGAL) {
        char word[RD_ACTION_TEXT_SIZE];
        rd_action_format(record->rules, action, word);
        record_explain(err, "%s is refused", word);
    }
    return status;
}

rd_status rd_record_add_step(rd_record *record, const char *text, rd_error *err) {
    span rest = span_trim(span_of(text));
    char word[RD_ACTION_TEXT_SIZE];
    rd_action action = 0;
    if (!span_copy(rest, word, sizeof word)) {
        error_write(err, "not-a-step", "\"" SPAN_FORMAT "\" is not a step of a game",
                    SPAN_ARGS(rest));
    } else if (rd_action_parse(record->rules, word, &action, err) == RD_OK) {
        return record_add_action(record, action, err);
    }
    const record_keyword keyword = record_take_keyword(&rest);
    if (keyword != KEYWORD_NONE) {
        return record_add_keyword_step(record, keyword, rest, err);
    }
    if (err) {
        err->ply = rd_game_state(record->game)->ply + 1;
    }
    return RD_ERR_SYNTAX;
}
