/* The result line: "red wins (resignation)", "draw (quiet-limit)" or "unfinished". */
#include "record/parts.h"

#include <stdlib.h>
#include <string.h>

#include "redoubt/rules.h"

typedef struct {
    uint8_t winners;
    bool drawn, unfinished;
    char reason[RD_CODE_SIZE]; /* Empty if none is given. */
} stated_result;

static const char *const FILLER_WORDS[] = {"win", "wins", "won", "and", "by"};

void record_describe_result(const rd_record *record, record_buffer *out) {
    const rd_state *state = rd_game_state(record->game);
    if (state->phase != RD_PHASE_OVER) {
        record_buffer_print(out, "unfinished");
        return;
    }
    int winners = 0;
    for (int seat = 0; seat < rd_rules_describe(record->rules)->seats; seat++) {
        if (state->winners & (1U << seat)) {
            const char *name = rd_rules_seat(record->rules, (rd_seat)seat)->name;
            record_buffer_print(out, "%s%s", winners++ > 0 ? " and " : "", name);
        }
    }
    if (winners == 0) {
        record_buffer_print(out, "draw");
    } else {
        record_buffer_print(out, winners == 1 ? " wins" : " win");
    }
    record_buffer_print(out, " (%s)", state->reason);
}

static span without_brackets(span word) {
    if (span_starts_with(word, "(")) {
        word = span_skip(word, 1);
    }
    while (word.length > 0 && strchr("),.", word.start[word.length - 1])) {
        word.length--;
    }
    return word;
}

static bool is_filler(span word) {
    for (size_t index = 0; index < COUNT_OF(FILLER_WORDS); index++) {
        if (span_is(word, FILLER_WORDS[index])) {
            return true;
        }
    }
    return word.length == 0;
}

static rd_status parse_result(const rd_rules *rules, span text, stated_result *out, rd_error *err) {
    *out = (stated_result){0};
    text_writer reason = text_writer_on(out->reason, sizeof out->reason);
    span word;
    for (span rest = text; span_next_word(&rest, &word);) {
        word = without_brackets(word);
        const rd_seat seat = record_find_seat(rules, word);
        if (seat != RD_NONE) {
            out->winners |= (uint8_t)(1U << seat);
        } else if (span_is(word, "draw") || span_is(word, "drawn")) {
            out->drawn = true;
        } else if (span_is(word, "unfinished") || span_is(word, "*")) {
            out->unfinished = true;
        } else if (!is_filler(word)) {
            text_write(&reason, "%s" SPAN_FORMAT, reason.length > 0 ? "-" : "", SPAN_ARGS(word));
        }
    }
    const bool is_cut_off =
        memchr(text.start, '(', text.length) && !memchr(text.start, ')', text.length);
    if ((out->winners != 0) + out->drawn + out->unfinished != 1 || is_cut_off) {
        return error_syntax(err, "bad-result",
                            "cannot read the result \"" SPAN_FORMAT "\": write \"%s wins\", "
                            "\"draw\" or \"unfinished\", and any reason in brackets",
                            SPAN_ARGS(text), rd_rules_seat(rules, 0)->name);
    }
    return RD_OK;
}

static bool agrees(const stated_result *stated, const rd_state *state) {
    if (stated->unfinished || state->phase != RD_PHASE_OVER) {
        return stated->unfinished && state->phase != RD_PHASE_OVER;
    }
    if (stated->reason[0] != '\0' && !span_is(span_of(stated->reason), state->reason)) {
        return false;
    }
    /* One member stands for a whole team. */
    return stated->drawn ? state->winners == 0 : (stated->winners & ~state->winners) == 0;
}

static rd_status compare_results(const rd_record *record, span stated, const char *actual,
                                 rd_error *err) {
    /* What was written here needs no parsing, which a seat named "draw" or "win" would mislead. */
    if (span_is(stated, actual)) {
        return RD_OK;
    }
    stated_result result;
    TRY(parse_result(record->rules, stated, &result, err));
    const rd_state *state = rd_game_state(record->game);
    if (agrees(&result, state)) {
        return RD_OK;
    }
    error_write(err, "wrong-result", "the record's result is \"" SPAN_FORMAT "\", but ",
                SPAN_ARGS(stated));
    if (state->phase == RD_PHASE_OVER) {
        error_append(err, "its moves give \"%s\"", actual);
    } else {
        error_append(err,
                     "the game is not over after ply %d; is a move missing, or a line such as "
                     "\"resign SEAT\" or \"draw agreed\"?",
                     state->ply);
    }
    return RD_ERR_ILLEGAL;
}

rd_status record_check_result(const rd_record *record, span stated, rd_error *err) {
    record_buffer actual = {0};
    record_describe_result(record, &actual);
    const rd_status status =
        actual.failed ? error_no_memory(err) : compare_results(record, stated, actual.bytes, err);
    free(actual.bytes);
    return status;
}
