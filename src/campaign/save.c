/* A save: its version, its settings, the map with "|" before each line, the steps, and "end". */
#include <limits.h>
#include <stddef.h>
#include <stdlib.h>

#include "campaign/campaign.h"
#include "record/buffer.h"

static const char HEADING[] = "redoubt campaign";

static const struct {
    const char *word;
    size_t offset;
} NUMBERS[] = {
    {"battle-limit", offsetof(rd_campaign_settings, battle_limit)},
    {"turn-limit", offsetof(rd_campaign_settings, turn_limit)},
    {"nodes", offsetof(rd_campaign_settings, nodes)},
};

static int *number_in(rd_campaign_settings *settings, size_t index) {
    return (int *)((char *)settings + NUMBERS[index].offset);
}

static void write_head(const rd_campaign *self, record_buffer *out) {
    rd_campaign_settings settings = self->state.settings;
    record_buffer_print(out, "%s %d\n%s", HEADING, RD_CAMPAIGN_VERSION,
                        settings.keeper ? "keeper\n" : "");
    for (size_t index = 0; index < COUNT_OF(NUMBERS); index++) {
        if (*number_in(&settings, index) > 0) {
            record_buffer_print(out, "%s %d\n", NUMBERS[index].word, *number_in(&settings, index));
        }
    }
    record_buffer_print(out, "\n");
    const span source = span_of(self->map->info.source);
    line_reader lines;
    (void)lines_open(&lines, source.start, source.length, NULL); /* It was read before. */
    for (span line; lines_next(&lines, &line);) {
        record_buffer_print(out, "|%s%.*s\n", line.length ? " " : "", (int)line.length, line.start);
    }
    record_buffer_print(out, "\n");
}

static bool may_read(const rd_campaign *self, rd_seat viewer, size_t step) {
    const int secrecy = self->steps[step].secrecy;
    if (viewer == RD_REFEREE || secrecy == SECRECY_NONE) {
        return true;
    }
    if (secrecy == SECRECY_BATTLE) {
        return !is_undecided(self) || step < battle_in_hand(self)->first_step;
    }
    return secrecy == SECRECY_ARMY + viewer;
}

static void write_remark(const rd_campaign *self, int number, record_buffer *out) {
    const rd_battle_report *report = rd_campaign_report(self, number);
    record_buffer_print(out, "\n# Battle %d: %s attacks %s and %s (%s).\n", number,
                        side_title(report->attacker),
                        self->map->territories[report->territory].name,
                        report->winner == report->attacker ? "wins" : "loses", report->reason);
}

rd_status rd_campaign_write(const rd_campaign *campaign, rd_seat viewer, char **out) {
    record_buffer text = {0};
    write_head(campaign, &text);
    int remarked = 0;
    for (size_t step = 0; step < campaign->step_count; step++) {
        if (remarked < campaign->state.battles && campaign->battles[remarked].first_step == step) {
            write_remark(campaign, ++remarked, &text);
        }
        if (may_read(campaign, viewer, step)) {
            record_buffer_add(&text, span_of(rd_campaign_step_text(campaign, step)));
            record_buffer_add(&text, span_of("\n"));
        }
    }
    record_buffer_print(&text, "\nend\n");
    if (text.failed) {
        free(text.bytes);
    }
    *out = text.failed ? NULL : text.bytes;
    return text.failed ? RD_ERR_NOMEM : RD_OK;
}

typedef struct {
    line_reader lines;
    span line; /* The next that says anything; empty at the end of the text. */
    rd_error *err;
} save_reader;

static void advance(save_reader *reader) {
    while (lines_next(&reader->lines, &reader->line)) {
        if (reader->line.length > 0 && reader->line.start[0] != '#') {
            return;
        }
    }
    reader->line.length = 0;
}

#define bad_save(reader, ...)                                                                      \
    error_at_line((reader)->err, (reader)->lines.number,                                           \
                  error_syntax((reader)->err, "bad-save", __VA_ARGS__))

static rd_status read_heading(save_reader *reader) {
    int version = 0;
    advance(reader);
    span rest = reader->line;
    span words[2];
    const bool is_save = span_next_word(&rest, &words[0]) && span_is(words[0], "redoubt") &&
                         span_next_word(&rest, &words[1]) && span_is(words[1], "campaign") &&
                         span_to_int(span_trim(rest), 1, INT_MAX, &version);
    if (!is_save) {
        return bad_save(reader, "this is not a saved campaign, which begins with \"%s %d\"",
                        HEADING, RD_CAMPAIGN_VERSION);
    }
    if (version > RD_CAMPAIGN_VERSION) {
        error_write(reader->err, "newer-version",
                    "a newer Redoubt saved this campaign (version %d; this one reads up to %d)",
                    version, RD_CAMPAIGN_VERSION);
        return error_at_line(reader->err, reader->lines.number, RD_ERR_SYNTAX);
    }
    return RD_OK;
}

static rd_status read_setting(save_reader *reader, rd_campaign_settings *settings) {
    span rest = reader->line;
    span word = rest;
    if (span_is(rest, "keeper")) {
        settings->keeper = true;
        return RD_OK;
    }
    span_next_word(&rest, &word);
    for (size_t index = 0; index < COUNT_OF(NUMBERS); index++) {
        if (span_is(word, NUMBERS[index].word)) {
            return span_to_int(span_trim(rest), 1, INT_MAX, number_in(settings, index))
                       ? RD_OK
                       : bad_save(reader, "%s must be a number above 0", NUMBERS[index].word);
        }
    }
    return bad_save(reader, "expected a setting or the map, not \"" SPAN_FORMAT "\"",
                    SPAN_ARGS(reader->line));
}

static bool at_map(const save_reader *reader) {
    return span_starts_with(reader->line, "|");
}

static rd_status cut_short(save_reader *reader) {
    return bad_save(reader, "the save has been cut short: its last line should be \"end\"");
}

/* Half a line may break any rule, and none of them is the cause. */
static bool at_last_line(const save_reader *reader) {
    span rest = reader->lines.rest;
    span word;
    return !span_next_word(&rest, &word);
}

static rd_status read_map(save_reader *reader, const rd_campaign_settings *settings,
                          rd_campaign **out) {
    const int lines_before = reader->lines.number - 1;
    record_buffer map = {0};
    for (int written = lines_before; at_map(reader); advance(reader)) {
        /* The map's lines keep their distance, so that a fault's line can be found again. */
        while (++written < reader->lines.number) {
            record_buffer_add(&map, span_of("\n"));
        }
        record_buffer_add(&map, span_trim(span_skip(reader->line, 1)));
        record_buffer_add(&map, span_of("\n"));
    }
    const rd_status status =
        map.failed ? error_no_memory(reader->err)
                   : rd_campaign_new(map.bytes, map.length, settings, out, reader->err);
    free(map.bytes);
    if (status != RD_OK && reader->line.length == 0) {
        return cut_short(reader);
    }
    if (status != RD_OK && reader->err) {
        reader->err->line = lines_before + (reader->err->line > 0 ? reader->err->line : 1);
    }
    return status;
}

static rd_status read_steps(save_reader *reader, rd_campaign *campaign) {
    for (; !span_is(reader->line, "end"); advance(reader)) {
        if (reader->line.length == 0 || at_last_line(reader)) {
            return cut_short(reader);
        }
        TRY(error_at_line(reader->err, reader->lines.number,
                          campaign_add_line(campaign, reader->line, reader->err)));
    }
    advance(reader);
    return reader->line.length == 0 ? RD_OK : bad_save(reader, "nothing may follow \"end\"");
}

rd_status rd_campaign_read(const char *text, size_t length, rd_campaign **out, rd_error *err) {
    *out = NULL;
    if (length > RD_MAX_CAMPAIGN_BYTES) {
        return error_syntax(err, "too-large", "a save may have at most %d bytes",
                            RD_MAX_CAMPAIGN_BYTES);
    }
    save_reader reader = {.line = {text, 0}, .err = err};
    rd_campaign_settings settings = {0};
    TRY(lines_open(&reader.lines, text, length, err));
    TRY(read_heading(&reader));
    for (advance(&reader); !at_map(&reader); advance(&reader)) {
        TRY(read_setting(&reader, &settings));
    }
    TRY(read_map(&reader, &settings, out));
    const rd_status status = read_steps(&reader, *out);
    if (status != RD_OK) {
        rd_campaign_free(*out);
        *out = NULL;
    }
    return status;
}
