/* Reading a whole record, and replaying it as it is read. */
#include "record/parts.h"

#include "record/adopt.h"
#include "redoubt/rules.h"

typedef struct {
    rd_record *record;
    bool past_header, past_result;
} reading;

static rd_status read_keyword_line(reading *progress, record_keyword keyword, span rest,
                                   rd_error *err) {
    if (keyword <= KEYWORD_TAG) {
        return error_syntax(err, "misplaced-line", "\"%s\" belongs at the top, before any step",
                            record_keyword_name(keyword));
    }
    if (keyword == KEYWORD_RESULT) {
        progress->past_result = true;
        return record_check_result(progress->record, rest, err);
    }
    return record_add_keyword_step(progress->record, keyword, rest, err);
}

static rd_status read_line(reading *progress, span line, rd_error *err) {
    int version = 0;
    if (record_is_version_line(line, "record", &version)) {
        return error_syntax(err, "second-game", "a second record starts here; a file holds one");
    }
    span rest = line;
    const record_keyword first = record_take_keyword(&rest);
    if (first == KEYWORD_TAG) {
        return record_read_tag(progress->record, rest, err);
    }
    if (first < KEYWORD_TAG && !progress->past_header) {
        return RD_OK; /* It went into the rules. */
    }
    progress->past_header = true;
    if (progress->past_result) {
        return error_syntax(err, "after-result",
                            "\"" SPAN_FORMAT "\" follows the result; start a comment with \"#\"",
                            SPAN_ARGS(line));
    }
    rest = line;
    TRY(record_read_moves(progress->record, &rest, err));
    const record_keyword keyword = record_take_keyword(&rest);
    return keyword == KEYWORD_NONE ? RD_OK : read_keyword_line(progress, keyword, rest, err);
}

static rd_status read_steps(rd_record *record, record_lines *lines, rd_error *err) {
    reading progress = {.record = record};
    span line;
    while (record_lines_next(lines, &line)) {
        TRY(error_at_line(err, lines->reader.number, read_line(&progress, line, err)));
    }
    return record_lines_finish(lines, err);
}

static rd_status read_game(record_lines *lines, rd_record **out, rd_error *err) {
    rd_rules *rules = NULL;
    int revision = 0;
    TRY(record_read_rules(*lines, &rules, &revision, err));
    const int our_revision = rd_rules_describe(rules)->revision;
    if (record_adopt(rules, out) != RD_OK) {
        return error_no_memory(err);
    }
    const rd_status status = read_steps(*out, lines, err);
    if (status == RD_OK || status == RD_ERR_NOMEM || revision == 0 || revision == our_revision) {
        return status;
    }
    /* Under other rules even a step that cannot be read may once have been right, so the game
     * opens as far as it goes. */
    error_append(err, " (the record is of revision %d of the rules, and these are revision %d)",
                 revision, our_revision);
    return RD_ERR_ILLEGAL;
}

rd_status rd_record_read(const char *text, size_t length, rd_record **out, rd_error *err) {
    *out = NULL;
    record_lines lines;
    TRY(record_lines_open(&lines, (span){text, length}, "record", RD_RECORD_VERSION, err));
    const rd_status status = read_game(&lines, out, err);
    record_lines_close(&lines);
    if (status != RD_OK && status != RD_ERR_ILLEGAL) {
        rd_record_free(*out);
        *out = NULL;
    }
    return status;
}
