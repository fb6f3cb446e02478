#include <stdlib.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/records.h"
#include "core/text.h"
#include "formats/formats.h"
#include "formats/saving.h"

/* From --to, or else the output's extension. Anything else means our own text. */
static rd_status pick_format(invocation *call, bool from_setup, file_format *out) {
    const char *name = argument_text(call, "to");
    if (name) {
        return format_find(name, out, &call->error);
    }
    const char *extension = call->word_count > 1 ? strrchr(call->words[1], '.') : NULL;
    if (!extension || format_find(extension, out, NULL) != RD_OK || *out == FORMAT_RECORD) {
        *out = from_setup || argument_text(call, "seat") ? FORMAT_SETUP : FORMAT_RECORD;
    }
    return RD_OK;
}

static rd_status pick_seat(invocation *call, const rd_rules *rules, rd_seat *out) {
    const char *word = argument_text(call, "seat");
    int seat = 0;
    TRY(argument_seat(rules, word ? word : "0", NULL, &seat, &call->error));
    *out = (rd_seat)seat;
    return RD_OK;
}

static rd_status convert_setup(invocation *call, const file_content *file, file_format format,
                               file_contents *out) {
    const char *path = call->words[0];
    if (!format_describe(format)->is_setup) {
        return usage_error(call, "a setup cannot be written as %s, which holds a game",
                           format_describe(format)->name);
    }
    const char *game = argument_text(call, "game");
    char saved_for[RD_CODE_SIZE];
    if (!game) {
        TRY(blame_file(call, path,
                       format_setup_game(file->bytes, file->length, saved_for, &call->error)));
    }
    TRY(argument_rules(call, game ? game : saved_for));
    rd_seat seat = 0;
    TRY(pick_seat(call, call->rules, &seat));
    rd_setup setup;
    TRY(blame_file(
        call, path,
        format_read_setup(file->bytes, file->length, call->rules, seat, &setup, &call->error)));
    return format_write_setup(call->rules, seat, &setup, format, out, &call->error);
}

/* A setup's step is "setup SEAT LINE", in the record's own words. */
static rd_status extract_setup(invocation *call, file_format format, file_contents *out) {
    const rd_rules *rules = rd_record_rules(call->record);
    rd_seat seat = 0;
    TRY(pick_seat(call, rules, &seat));
    for (size_t index = 0; index < rd_record_step_count(call->record); index++) {
        const rd_step *step = rd_record_step(call->record, index);
        if (step->kind == RD_STEP_SETUP && step->seat == seat) {
            span rest = span_of(rd_record_step_text(call->record, index));
            span word;
            span_next_word(&rest, &word);
            span_next_word(&rest, &word);
            rd_setup setup;
            TRY(rd_setup_parse(rules, seat, span_trim(rest).start, &setup, &call->error));
            return format_write_setup(rules, seat, &setup, format, out, &call->error);
        }
    }
    return blame_file(call, call->words[0],
                      error_syntax(&call->error, "no-setup", "holds no setup for %s",
                                   rd_rules_seat(rules, seat)->name));
}

static rd_status convert(invocation *call, const file_content *file, file_contents *out) {
    const bool is_setup = argument_text(call, "game") ||
                          format_describe(format_detect(file->bytes, file->length))->is_setup;
    file_format format = FORMAT_RECORD;
    TRY(pick_format(call, is_setup, &format));
    if (is_setup) {
        return convert_setup(call, file, format, out);
    }
    TRY(blame_file(call, call->words[0],
                   format_read_game(file->bytes, file->length, &call->record, &call->error)));
    if (format_describe(format)->is_setup) {
        return extract_setup(call, format, out);
    }
    return format_write_game(call->record, format, out, &call->error);
}

static rd_status run(invocation *call) {
    file_content file;
    TRY(blame_file(call, call->words[0], read_input(call->words[0], &file, &call->error)));
    file_contents converted = {0};
    rd_status status = convert(call, &file, &converted);
    if (status == RD_OK) {
        const char *path = call->word_count > 1 ? call->words[1] : NULL;
        status = write_output(call, path, format_save, converted.bytes, converted.length);
    }
    free(converted.bytes);
    free(file.bytes);
    return status;
}

const command CONVERT_COMMAND = {
    .name = "convert",
    .summary = "write a record or a setup in another format",
    .usage = "INPUT [OUTPUT] [OPTIONS]",
    .about =
        "Reads a game or a setup of any format, and writes it in the format that --to or the\n"
        "output's extension names, or else as Redoubt's own text. With no OUTPUT it prints it.\n"
        "Writing a game in a setup format takes one seat's setup out of it.",
    .examples = "match luzhanqi random random --games 1 --save to-convert\n"
                "convert to-convert/game-000001.redoubt mine.jql --seat 1\n"
                "convert mine.jql",
    .flags =
        (const flag[]){
            {"to", "FORMAT", "redoubt, gravon or gsn for a game; setup or jql for a setup", false},
            {"seat", "SEAT", "whose setup to take from a game (default: the first)", false},
            {"game", "GAME", "read the input as a setup for this game", false},
            {0}},
    .least_words = 1,
    .most_words = 2,
    .run = run,
};
