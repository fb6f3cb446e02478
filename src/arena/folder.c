#include "arena/folder.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "arena/blame.h"
#include "core/text.h"
#include "record/lines.h"
#include "redoubt/rules.h"
#include "support/files.h"
#include "support/folders.h"

/* Hidden, so that `check` and `--setups` can take the whole folder. */
static const char DESCRIPTION_FILE[] = ".arena";

static void record_path(const arena_plan *plan, size_t game, char path[PATH_MAX]) {
    snprintf(path, PATH_MAX, "%s/game-%06zu.redoubt", plan->folder, game + 1);
}

static rd_status take_lock(const char *folder, int *lock, rd_error *err) {
    *lock = open(folder, O_RDONLY | O_CLOEXEC);
    /* Any other failure means a file system without locks, as some clusters have. */
    if (*lock >= 0 && flock(*lock, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        return error_syntax(err, "busy", "another run is using this folder");
    }
    return RD_OK;
}

static rd_status refuse_earlier_games(const arena_plan *plan, bool described, rd_error *err) {
    path_list files = {0};
    rd_status status = folder_list(plan->folder, false, &files, err);
    for (size_t index = 0; status == RD_OK && index < files.count; index++) {
        const span name = span_of(strrchr(files.paths[index], '/') + 1);
        if (span_starts_with(name, "game-") && strstr(name.start, ".redoubt")) {
            status = error_syntax(err, "exists", "%s exists already; %schoose another folder",
                                  name.start, described ? "add --resume to go on, or " : "");
        }
    }
    path_list_free(&files);
    return status;
}

static span next_filled_line(line_reader *reader) {
    span line;
    while (lines_next(reader, &line)) {
        if (line.length > 0) {
            return line;
        }
    }
    return span_of("");
}

static rd_status compare(file_content saved, const char *description, rd_error *err) {
    line_reader before;
    line_reader now;
    TRY(lines_open(&before, saved.bytes, saved.length, err));
    TRY(lines_open(&now, description, strlen(description), err));
    for (;;) {
        const span old = next_filled_line(&before);
        const span new = next_filled_line(&now);
        if (old.length != new.length || memcmp(old.start, new.start, old.length) != 0) {
            return error_syntax(err, "another-run",
                                "cannot resume: that run had \"" SPAN_FORMAT
                                "\" where this one has \"" SPAN_FORMAT "\"",
                                SPAN_ARGS(old), SPAN_ARGS(new));
        }
        if (old.length == 0) {
            return RD_OK;
        }
    }
}

static rd_status check_version(file_content saved, rd_error *err) {
    line_reader lines;
    TRY(lines_open(&lines, saved.bytes, saved.length, err));
    int version = 0;
    if (!record_is_version_line(next_filled_line(&lines), "arena", &version)) {
        return error_syntax(err, "exists", "does not describe a run; choose another folder");
    }
    if (version > ARENA_DESCRIPTION_VERSION) {
        return error_syntax(err, "newer-version",
                            "a newer Redoubt began this run (version %d; this one reads up to %d)",
                            version, ARENA_DESCRIPTION_VERSION);
    }
    return RD_OK;
}

static rd_status check_description(const arena_plan *plan, const char *path,
                                   const char *description, rd_error *err) {
    file_content saved;
    TRY(file_read(path, RD_MAX_RECORD_BYTES, &saved, err));
    rd_status status = check_version(saved, err);
    if (status == RD_OK && plan->resumes) {
        status = compare(saved, description, err);
    }
    free(saved.bytes);
    return status;
}

rd_status arena_folder_open(const arena_plan *plan, const char *description, int *lock,
                            rd_error *err) {
    TRY(arena_blame(plan->folder, folder_make(plan->folder, err), err));
    TRY(arena_blame(plan->folder, take_lock(plan->folder, lock, err), err));
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", plan->folder, DESCRIPTION_FILE);
    const bool described = file_exists(path);
    if (described) {
        TRY(arena_blame(path, check_description(plan, path, description, err), err));
    }
    if (described && plan->resumes) {
        return RD_OK;
    }
    TRY(arena_blame(plan->folder, refuse_earlier_games(plan, described, err), err));
    return arena_blame(path, file_save(path, description, strlen(description), err), err);
}

bool arena_folder_has(const arena_plan *plan, size_t game) {
    char path[PATH_MAX];
    record_path(plan, game, path);
    return file_exists(path);
}

rd_status arena_folder_save(const arena_plan *plan, size_t game, const char *record,
                            rd_error *err) {
    char path[PATH_MAX];
    record_path(plan, game, path);
    return arena_blame(path, file_save(path, record, strlen(record), err), err);
}

static bool is_the_game(const arena_plan *plan, const arena_fixture *game,
                        const rd_record *record) {
    const rd_rules_info *info = rd_rules_describe(rd_record_rules(record));
    const char *round = rd_record_tag(record, "round");
    const int wanted = (int)game->round + 1;
    int found = 0;
    bool fits = strcmp(info->name, rd_rules_describe(plan->rules)->name) == 0 && round &&
                span_to_int(span_of(round), wanted, wanted, &found);
    for (int seat = 0; fits && seat < info->seats; seat++) {
        const char *name = referee_seat_tag(record, "player", (rd_seat)seat);
        fits = name && span_is(span_trim(span_of(plan->bots[game->bots[seat]].label)), name);
    }
    return fits;
}

static rd_status load(const char *path, const arena_plan *plan, const arena_fixture *game,
                      rd_record **record, rd_error *err) {
    file_content file;
    TRY(file_read(path, RD_MAX_RECORD_BYTES, &file, err));
    const rd_status status = rd_record_read(file.bytes, file.length, record, err);
    free(file.bytes);
    TRY(status);
    if (rd_game_state(rd_record_game(*record))->phase != RD_PHASE_OVER) {
        return error_syntax(err, "cut-off", "the game is unfinished");
    }
    if (!is_the_game(plan, game, *record)) {
        return error_syntax(err, "another-run", "this is not the game that the schedule has here");
    }
    return RD_OK;
}

rd_status arena_folder_load(const arena_plan *plan, const arena_fixture *game, arena_outcome *out,
                            rd_error *err) {
    char path[PATH_MAX];
    record_path(plan, game->number, path);
    rd_record *record = NULL;
    const rd_status status = arena_blame(path, load(path, plan, game, &record, err), err);
    if (status == RD_OK) {
        arena_outcome_of(record, out);
    } else {
        error_append(err, "; remove the file to have the game played again");
    }
    rd_record_free(record);
    return status;
}
