#include <stdlib.h>

#include "cli/arguments.h"
#include "cli/json.h"
#include "cli/progress.h"
#include "cli/records.h"
#include "display/terminal.h"
#include "display/wording.h"
#include "formats/formats.h"
#include "jobs/jobs.h"
#include "support/folders.h"
#include "support/report.h"

enum { GAME_NAME_SIZE = 64 };

typedef struct {
    rd_status status;
    rd_error error;
    const format_info *format; /* NULL if the file could not be read. */
    char game[GAME_NAME_SIZE];
    rd_state state;
    phrase summary; /* The result, or the setup. */
} verdict;

typedef struct {
    path_list files;
    bool json, quiet;
    size_t illegal, unreadable;
    progress line;
} checker;

static rd_status summarise_game(const rd_record *record, verdict *out) {
    const rd_rules *rules = rd_record_rules(record);
    snprintf(out->game, sizeof out->game, "%s", rd_rules_describe(rules)->name);
    out->state = *rd_game_state(rd_record_game(record));
    rd_view *view = NULL;
    if (rd_view_new(rules, &view) != RD_OK) {
        return error_no_memory(&out->error);
    }
    rd_game_observe(rd_record_game(record), RD_REFEREE, view);
    out->summary = word_state(view);
    rd_view_free(view);
    return RD_OK;
}

static rd_status check_game(const file_content *file, verdict *out) {
    rd_record *record = NULL;
    const rd_status status = format_read_game(file->bytes, file->length, &record, &out->error);
    const rd_status summarised = record ? summarise_game(record, out) : RD_OK;
    rd_record_free(record);
    return summarised == RD_OK ? status : summarised;
}

static rd_status check_setup(const file_content *file, verdict *out) {
    TRY(format_setup_game(file->bytes, file->length, out->game, &out->error));
    rd_rules *rules = NULL;
    TRY(rd_rules_load(out->game, NULL, 0, &rules, &out->error));
    rd_setup setup;
    const rd_status status =
        format_read_setup(file->bytes, file->length, rules, 0, &setup, &out->error);
    if (status == RD_OK) {
        rd_setup_format(rules, 0, &setup, out->summary.text);
    }
    rd_rules_free(rules);
    return status;
}

static void work(const void *context, size_t index, void *result) {
    const checker *self = context;
    verdict *out = result;
    out->state.winner = RD_NONE;
    const char *path = self->files.paths[index];
    if (folder_exists(path)) {
        out->status = error_syntax(&out->error, "unreadable", "is a folder with no files to read");
        return;
    }
    file_content file;
    out->status = read_input(path, &file, &out->error);
    if (out->status == RD_OK) {
        out->format = format_describe(format_detect(file.bytes, file.length));
        out->status = out->format->is_setup ? check_setup(&file, out) : check_game(&file, out);
        free(file.bytes);
    }
}

static json_t *verdict_json(const char *path, const verdict *found) {
    const bool ok = found->status == RD_OK;
    json_t *object =
        json_pack("{s:o, s:b, s:i, s:o, s:o, s:o, s:o}", "file", text_json(path), "ok", ok, "plies",
                  found->state.ply, "winner", seat_json(ok ? found->state.winner : RD_NONE),
                  "reason", text_json(ok ? found->state.reason : NULL), "game",
                  text_json(*found->game ? found->game : NULL), "format",
                  text_json(found->format ? found->format->name : NULL));
    add_json_error(object, ok ? NULL : &found->error);
    if (ok && found->format && found->format->is_setup) {
        json_object_set_new(object, "setup", text_json(found->summary.text));
    }
    return object;
}

static void print_verdict(const char *path, const verdict *found) {
    char name[REPORT_SIZE];
    report_printable(path, name, sizeof name);
    if (found->format->is_setup) {
        say("%s: ok, %s, the setup %s\n", name, found->game, found->summary.text);
    } else {
        say("%s: ok, %s, %d %s. %s.\n", name, found->game, found->state.ply,
            found->state.ply == 1 ? "ply" : "plies", found->summary.text);
    }
}

static rd_status collect(void *context, size_t index, const void *result, rd_error *err) {
    checker *self = context;
    const verdict *found = result;
    const char *path = self->files.paths[index];
    const bool prints = self->json || !self->quiet;
    if (found->status != RD_OK || (prints && terminal_obeys_codes(stdout))) {
        progress_hide(&self->line);
    }
    if (found->status != RD_OK) {
        self->illegal += found->status == RD_ERR_ILLEGAL;
        self->unreadable += found->status != RD_ERR_ILLEGAL;
        fflush(stdout);
        report_print(stderr, path, &found->error);
    }
    if (self->json) {
        fputs(index == 0 ? "[" : " ", stdout);
        TRY(write_json(verdict_json(path, found), err));
        puts(index + 1 == self->files.count ? "]" : ",");
    } else if (prints && found->status == RD_OK) {
        print_verdict(path, found);
    }
    progress_show(&self->line, (double)(index + 1) / (double)self->files.count, "");
    return RD_OK;
}

static rd_status list_files(invocation *call, path_list *files) {
    for (int index = 0; index < call->word_count; index++) {
        const char *path = call->words[index];
        const size_t before = files->count;
        rd_status status = folder_exists(path) ? folder_list(path, true, files, NULL) : RD_OK;
        /* A folder that gave nothing gets a verdict of its own. */
        if (status != RD_ERR_NOMEM && files->count == before) {
            status = path_list_add(files, path, NULL);
        }
        if (status == RD_ERR_NOMEM) {
            return error_no_memory(&call->error);
        }
    }
    return RD_OK;
}

static rd_status check_all(invocation *call, checker *self) {
    job_list jobs = {
        .result_size = sizeof(verdict), .context = self, .work = work, .collect = collect};
    TRY(argument_workers(call, &jobs.workers));
    TRY(list_files(call, &self->files));
    jobs.count = self->files.count;
    const rd_status status = jobs_run(&jobs, &call->error);
    progress_hide(&self->line);
    TRY(status);
    if (!self->json && jobs.count > 1) {
        say("%zu files: %zu ok, %zu against the rules, %zu unreadable\n", jobs.count,
            jobs.count - self->illegal - self->unreadable, self->illegal, self->unreadable);
    }
    call->error_reported = true;
    if (self->unreadable > 0) {
        return RD_ERR_SYNTAX;
    }
    return self->illegal > 0 ? RD_ERR_ILLEGAL : RD_OK;
}

static rd_status run(invocation *call) {
    checker self = {
        .json = call->json,
        .quiet = argument_text(call, "quiet") != NULL,
        .line = progress_start(),
    };
    const rd_status status = check_all(call, &self);
    path_list_free(&self.files);
    return status;
}

const command CHECK_COMMAND = {
    .name = "check",
    .summary = "replay records and check them against the rules",
    .usage = "FILE... [OPTIONS]",
    .about =
        "Replays each record, of any format, under the rules it was played by, and checks each\n"
        "setup file. A folder stands for every file under it, and - for standard input. It goes\n"
        "on after a bad file. The status is 2 if any was unreadable, else 1 if any broke a rule.",
    .examples = "match barrage random random --games 3 --save to-check\n"
                "check to-check\n"
                "check to-check/game-000001.redoubt --json",
    .flags = (const flag[]){{"quiet", NULL, "print only the faults and the total", false},
                            FLAG_JOBS,
                            FLAG_JSON,
                            {0}},
    .least_words = 1,
    .most_words = INT32_MAX,
    .run = run,
};
