#include "cli/play/saves.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>

#include "core/text.h"
#include "redoubt/record.h"
#include "support/files.h"
#include "support/folders.h"

#ifdef __APPLE__
#define st_mtim st_mtimespec
#endif

enum { STAMP_SIZE = 32 };

static rd_status find_folder(char out[PATH_MAX], rd_error *err) {
    if (!folder_data_path("saved", out)) {
        return error_syntax(err, "usage", "there is no home folder to save in; pass --save FILE");
    }
    return RD_OK;
}

rd_status saves_new_path(const char *game, char out[PATH_MAX], rd_error *err) {
    char folder[PATH_MAX];
    TRY(find_folder(folder, err));
    if (folder_make(folder, NULL) != RD_OK) {
        return error_syntax(err, "usage", "cannot make the folder %.160s; pass --save FILE",
                            folder);
    }
    char stamp[STAMP_SIZE];
    const time_t now = time(NULL);
    struct tm local;
    strftime(stamp, sizeof stamp, "%Y-%m-%d", localtime_r(&now, &local));
    int serial = 1;
    do {
        text_writer path = text_writer_on(out, PATH_MAX);
        text_write(&path, "%s/%s-%s-%d.redoubt", folder, stamp, game, serial++);
    } while (file_exists(out));
    return RD_OK;
}

static bool is_unfinished(const char *path) {
    file_content file;
    if (file_read(path, RD_MAX_RECORD_BYTES, &file, NULL) != RD_OK) {
        return false;
    }
    rd_record *record = NULL;
    const bool unfinished = rd_record_read(file.bytes, file.length, &record, NULL) == RD_OK &&
                            rd_game_state(rd_record_game(record))->phase != RD_PHASE_OVER;
    rd_record_free(record);
    free(file.bytes);
    return unfinished;
}

static bool is_earlier(struct timespec a, struct timespec b) {
    return a.tv_sec != b.tv_sec ? a.tv_sec < b.tv_sec : a.tv_nsec < b.tv_nsec;
}

rd_status saves_latest(char out[PATH_MAX], rd_error *err) {
    char folder[PATH_MAX];
    TRY(find_folder(folder, err));
    path_list files = {0};
    (void)folder_list(folder, false, &files, NULL); /* No folder means no games. */
    struct timespec latest = {0};
    out[0] = '\0';
    for (size_t index = files.count; index-- > 0;) {
        struct stat about;
        if (stat(files.paths[index], &about) == 0 && is_earlier(latest, about.st_mtim) &&
            is_unfinished(files.paths[index])) {
            latest = about.st_mtim;
            snprintf(out, PATH_MAX, "%s", files.paths[index]);
        }
    }
    path_list_free(&files);
    if (!out[0]) {
        return error_syntax(err, "no-saved-game", "there is no unfinished game in %.200s", folder);
    }
    return RD_OK;
}
