/* What the files of the record share among themselves. */
#ifndef RECORD_PARTS_H
#define RECORD_PARTS_H

#include "record/buffer.h"
#include "record/lines.h"
#include "redoubt/record.h"

typedef struct {
    rd_step step;
    size_t text_start;     /* Its line, in the record's `texts`. */
    size_t argument_start; /* The part of that line that the game reads, if it reads any. */
} stored_step;

typedef struct {
    char key[RD_TAG_KEY_SIZE];
    char *value;
} record_tag;

struct rd_record {
    const rd_rules *rules;
    rd_rules *owned_rules; /* The same rules, or NULL if they are borrowed. */
    rd_game *game;

    stored_step *steps;
    size_t step_count, step_capacity;
    record_buffer texts; /* Each step's line, with a zero byte after it. */

    rd_true_event *events;
    size_t event_count, event_capacity;
    bool lost_event; /* Memory ran out while the game was telling of a step. */

    record_tag tags[RD_MAX_TAGS];
    size_t tag_count;
};

/* step.c */

/* Puts "context: " before the error's message. */
void record_explain(rd_error *err, const char *format, ...) PRINTF_LIKE(2);

void record_describe_call(const rd_rules *rules, rd_call call, rd_seat seat, record_buffer *out);

/* Adds the step of any keyword from KEYWORD_POSITION to KEYWORD_DRAW. */
rd_status record_add_keyword_step(rd_record *record, record_keyword keyword, span argument,
                                  rd_error *err);

/* Plays an action for the seat to move. A refusal names it. */
rd_status record_add_action(rd_record *record, rd_action action, rd_error *err);

/* tags.c */

/* Reads "key: value". */
rd_status record_read_tag(rd_record *record, span text, rd_error *err);

/* header.c */

/* Loads the rules that the lines before the first step describe. Takes a copy of the reader, so
 * the caller's does not move. *revision is 0 if the record states none. */
rd_status record_read_rules(record_lines lines, rd_rules **out, int *revision, rd_error *err);

/* moves.c */

/* Plays the decisions at the front of *rest, and stops at its end or at a keyword. */
rd_status record_read_moves(rd_record *record, span *rest, rd_error *err);

/* result.c */

void record_describe_result(const rd_record *record, record_buffer *out);
rd_status record_check_result(const rd_record *record, span stated, rd_error *err);

#endif
