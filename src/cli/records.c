#include "cli/records.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "cli/arguments.h"
#include "core/text.h"
#include "display/terminal.h"
#include "formats/formats.h"

rd_status read_input(const char *path, file_content *out, rd_error *err) {
    return file_read(strcmp(path, "-") == 0 ? "/dev/stdin" : path, RD_MAX_RECORD_BYTES, out, err);
}

rd_status write_output(invocation *call, const char *path, file_saver *save, const char *bytes,
                       size_t length) {
    if (path && strcmp(path, "-") != 0) {
        return blame_file(call, path, save(path, bytes, length, &call->error));
    }
    if (!isatty(STDOUT_FILENO)) {
        fwrite(bytes, 1, length, stdout);
    } else if (strlen(bytes) == length) {
        say_text(bytes);
    } else {
        return usage_error(call, "this format is not text; name a file to write it to");
    }
    return RD_OK;
}

static rd_status make_view(invocation *call) {
    if (rd_view_new(rd_record_rules(call->record), &call->view) != RD_OK) {
        return error_no_memory(&call->error);
    }
    return RD_OK;
}

rd_status load_record(invocation *call, const char *path) {
    file_content file;
    TRY(blame_file(call, path, read_input(path, &file, &call->error)));
    const rd_status status = format_read_game(file.bytes, file.length, &call->record, &call->error);
    free(file.bytes);
    if (call->record) {
        TRY(make_view(call));
    }
    return blame_file(call, path, status);
}

rd_status new_record(invocation *call) {
    if (rd_record_new(call->rules, &call->record) != RD_OK) {
        return error_no_memory(&call->error);
    }
    return make_view(call);
}

rd_status save_record(const rd_record *record, const char *path, file_saver *save, rd_error *err) {
    char *text = NULL;
    if (rd_record_write(record, &text) != RD_OK) {
        return error_no_memory(err);
    }
    const rd_status status = save(path, text, strlen(text), err);
    free(text);
    return status;
}

static rd_status start_position(invocation *call) {
    const char *path = argument_text(call, "load");
    const char *pieces = argument_text(call, "pieces");
    if (path && (call->word_count > 0 || pieces || argument_text(call, "set"))) {
        return usage_error(call, "--load brings its own game: leave out GAME, --pieces and --set");
    }
    if (path) {
        return load_record(call, path);
    }
    if (call->word_count == 0) {
        return usage_error(call, "give a GAME and --pieces, or --load FILE");
    }
    TRY(argument_rules(call, call->words[0]));
    if (!pieces) {
        return usage_error(call, "--pieces is missing: list each seat's pieces as RANK@SQUARE");
    }
    TRY(new_record(call));
    return rd_record_place(call->record, pieces, &call->error);
}

static rd_status play_word(rd_record *record, span word, rd_error *err) {
    char text[RD_ACTION_TEXT_SIZE];
    if (!span_copy(word, text, sizeof text)) {
        return error_syntax(err, "bad-move", "\"" SPAN_FORMAT "...\" is too long for a move",
                            SPAN_ARGS(word));
    }
    rd_action action = 0;
    TRY(rd_action_parse(rd_record_rules(record), text, &action, err));
    const rd_seat to_move = rd_game_state(rd_record_game(record))->to_move;
    /* With nobody to move, any seat's refusal gives the reason. */
    const rd_status status = rd_record_play(record, to_move == RD_NONE ? 0 : to_move, action, err);
    if (status == RD_ERR_ILLEGAL && !strstr(err->message, text)) {
        const rd_error cause = *err;
        error_write(err, cause.code, "%s is refused: %s", text, cause.message);
    }
    return status;
}

rd_status reach_position(invocation *call, uint64_t seed) {
    TRY(start_position(call));
    rd_rng rng;
    rd_rng_seed(&rng, seed);
    TRY(rd_record_roll(call->record, &rng, &call->error));
    const char *moves = argument_text(call, "moves");
    span rest = span_of(moves ? moves : "");
    span word;
    while (span_next_word(&rest, &word)) {
        const rd_status status = play_word(call->record, word, &call->error);
        if (status != RD_OK) {
            call->error.ply = rd_game_state(rd_record_game(call->record))->ply + 1;
            return status;
        }
        TRY(rd_record_roll(call->record, &rng, &call->error));
    }
    return RD_OK;
}
