/* A line of decisions, with the numbers and marks that people put among them. */
#include "record/parts.h"

#include <string.h>

#include "redoubt/action.h"

/* The outcome of a fight for its attacker, as a sign or as the event's own word. */
typedef struct {
    const char *sign, *outcome;
} outcome_mark;

static const outcome_mark MARKS[] = {{"+", "win"}, {"-", "loss"}, {"=", "both"}};

static const outcome_mark *find_mark(span word) {
    for (size_t index = 0; index < COUNT_OF(MARKS); index++) {
        if (span_is(word, MARKS[index].sign) || span_is(word, MARKS[index].outcome)) {
            return &MARKS[index];
        }
    }
    return NULL;
}

/* The outcome of the last step's fight; NULL if it had none. */
static const char *last_outcome(const rd_record *record) {
    const size_t count = record->step_count;
    const size_t first = count > 1 ? record->steps[count - 2].step.event_count : 0;
    for (size_t index = first; index < record->event_count; index++) {
        const rd_event *event = &record->events[index].event;
        if (strcmp(event->kind, "fight") == 0) {
            return event->detail;
        }
    }
    return NULL;
}

static rd_status check_mark(rd_record *record, const outcome_mark *mark, rd_error *err) {
    const size_t count = record->step_count;
    if (count == 0 || record->steps[count - 1].step.kind != RD_STEP_ACTION) {
        return error_syntax(err, "stray-mark", "the mark \"%s\" follows no move", mark->sign);
    }
    const char *outcome = last_outcome(record);
    if (outcome && strcmp(outcome, mark->outcome) == 0) {
        return RD_OK;
    }
    error_write(err, "wrong-outcome", "%s is marked \"%s\" (%s), but ",
                rd_record_step_text(record, count - 1), mark->sign, mark->outcome);
    if (outcome) {
        error_append(err, "the outcome of its fight is \"%s\"", outcome);
    } else {
        error_append(err, "it is no fight");
    }
    if (err) {
        err->ply = record->steps[count - 1].step.ply;
    }
    rd_record_truncate(record, count - 1);
    return RD_ERR_ILLEGAL;
}

/* Drops "12.", "12...", "12)" or a bare "12" from the front. Numbers are for readers: some count
 * plies and some count rounds, so they are not checked. */
static span without_number(span word) {
    size_t digits = 0;
    while (digits < word.length && text_is_digit(word.start[digits])) {
        digits++;
    }
    size_t end = digits;
    while (end < word.length && (word.start[end] == '.' || word.start[end] == ')')) {
        end++;
    }
    return end > digits || end == word.length ? span_skip(word, end) : word;
}

static span without_punctuation(span word) {
    while (word.length > 0 && strchr(",;.!?", word.start[word.length - 1])) {
        word.length--;
    }
    return word;
}

static rd_status parse_action(const rd_rules *rules, span word, rd_action *out, rd_error *err) {
    char text[RD_ACTION_TEXT_SIZE];
    if (!span_copy(word, text, sizeof text)) {
        return error_syntax(err, "bad-action", "\"" SPAN_FORMAT "...\" is too long to be a move",
                            SPAN_ARGS(word));
    }
    return rd_action_parse(rules, text, out, err);
}

static bool quotes(const rd_error *err, span word) {
    char text[SPAN_QUOTE_LIMIT + 1];
    span_copy((span){word.start, (size_t)span_quoted_length(word)}, text, sizeof text);
    return strstr(err->message, text) != NULL;
}

/* A word that is not a decision as it stands: a number, a mark, or a decision with either. */
static rd_status read_decorated(rd_record *record, span typed, rd_error *err) {
    span word = without_punctuation(without_number(typed));
    if (word.length == 0) {
        return RD_OK;
    }
    if (find_mark(word)) {
        return check_mark(record, find_mark(word), err);
    }
    const outcome_mark *mark = find_mark(span_skip(word, word.length - 1));
    rd_action action = 0;
    const span move = {word.start, mark ? word.length - 1 : word.length};
    if (parse_action(record->rules, move, &action, NULL) == RD_OK) {
        TRY(record_add_action(record, action, err));
        return mark ? check_mark(record, mark, err) : RD_OK;
    }
    (void)parse_action(record->rules, word, &action, err);
    if (err) {
        if (!quotes(err, word)) {
            record_explain(err, "in \"" SPAN_FORMAT "\"", SPAN_ARGS(word));
        }
        err->ply = rd_game_state(record->game)->ply + 1;
    }
    record_suggest_keyword(word, err);
    return RD_ERR_SYNTAX;
}

rd_status record_read_moves(rd_record *record, span *rest, rd_error *err) {
    span after = *rest;
    span word;
    while (span_next_word(&after, &word)) {
        rd_action action = 0;
        span keyword = word;
        if (parse_action(record->rules, word, &action, NULL) == RD_OK) {
            TRY(record_add_action(record, action, err));
        } else if (record_take_keyword(&keyword) != KEYWORD_NONE) {
            return RD_OK;
        } else {
            TRY(read_decorated(record, word, err));
        }
        *rest = span_trim(after);
    }
    return RD_OK;
}
