/* Writing a whole record. */
#include "record/parts.h"

#include <stdlib.h>
#include <string.h>

#include "redoubt/action.h"
#include "redoubt/rules.h"

/* Narrow enough to be quoted in a mail. */
enum { LINE_WIDTH = 76, PLY_NUMBER_SIZE = 16 };

static void write_variant_file(const char *source, record_buffer *out) {
    line_reader reader;
    const span text = span_trim(span_of(source));
    if (lines_open(&reader, text.start, text.length, NULL) != RD_OK) {
        return; /* The rules were read from this text, so it is sound. */
    }
    span line;
    while (lines_next(&reader, &line)) {
        record_buffer_add(out, span_of(line.length > 0 ? "| " : "|"));
        record_buffer_add(out, line);
        record_buffer_add(out, span_of("\n"));
    }
}

static void write_rules(const rd_rules *rules, record_buffer *out) {
    const rd_rules_info *info = rd_rules_describe(rules);
    record_buffer_print(out, "game %s\nrevision %d\n", info->name, info->revision);
    if (info->source) {
        write_variant_file(info->source, out);
    }
    for (int index = 0; index < info->options; index++) {
        const rd_option_info *option = rd_rules_option(rules, index);
        if (strcmp(option->value, option->usual) != 0) {
            record_buffer_print(out, "set %s=", option->name);
            record_buffer_add_words(out, span_of(option->value));
            record_buffer_print(out, "\n");
        }
    }
}

/* Writes the actions from `index` to the next step of another kind, and returns that step. */
static size_t write_actions(const rd_record *record, size_t index, record_buffer *out) {
    size_t column = 0;
    for (; index < record->step_count; index++) {
        const rd_step *step = rd_record_step(record, index);
        if (step->kind != RD_STEP_ACTION) {
            break;
        }
        char text[PLY_NUMBER_SIZE + RD_ACTION_TEXT_SIZE];
        text_writer numbered = text_writer_on(text, sizeof text);
        text_write(&numbered, "%d. %s", step->ply, rd_record_step_text(record, index));
        if (column > 0) {
            const bool fits = column + 1 + numbered.length <= LINE_WIDTH;
            record_buffer_add(out, span_of(fits ? " " : "\n"));
            column = fits ? column + 1 : 0;
        }
        record_buffer_add(out, span_of(text));
        column += numbered.length;
    }
    record_buffer_add(out, span_of("\n"));
    return index;
}

static void write_steps(const rd_record *record, record_buffer *out) {
    size_t index = 0;
    while (index < record->step_count) {
        if (rd_record_step(record, index)->kind == RD_STEP_ACTION) {
            index = write_actions(record, index, out);
        } else {
            record_buffer_print(out, "%s\n", rd_record_step_text(record, index++));
        }
    }
}

rd_status rd_record_write(const rd_record *record, char **out) {
    record_buffer text = {0};
    record_buffer_print(&text, "redoubt record %d\n", RD_RECORD_VERSION);
    write_rules(record->rules, &text);
    for (size_t index = 0; index < record->tag_count; index++) {
        const record_tag *tag = &record->tags[index];
        record_buffer_print(&text, "tag %s: %s\n", tag->key, tag->value);
    }
    record_buffer_print(&text, "\n");
    write_steps(record, &text);
    record_buffer_print(&text, "result ");
    record_describe_result(record, &text);
    record_buffer_print(&text, "\n");
    if (text.failed) {
        free(text.bytes);
        *out = NULL;
        return RD_ERR_NOMEM;
    }
    *out = text.bytes;
    return RD_OK;
}
