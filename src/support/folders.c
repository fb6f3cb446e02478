#include "support/folders.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "core/error.h"

enum { FIRST_CAPACITY = 16, NEW_FOLDER_MODE = 0777 };

rd_status path_list_add(path_list *list, const char *path, rd_error *err) {
    if (list->count == list->capacity) {
        const size_t capacity = list->capacity ? list->capacity * 2 : FIRST_CAPACITY;
        char **grown = (char **)realloc((void *)list->paths, capacity * sizeof *grown);
        if (!grown) {
            return error_no_memory(err);
        }
        list->paths = grown;
        list->capacity = capacity;
    }
    list->paths[list->count] = strdup(path);
    if (!list->paths[list->count]) {
        return error_no_memory(err);
    }
    list->count++;
    return RD_OK;
}

void path_list_free(path_list *list) {
    for (size_t index = 0; index < list->count; index++) {
        free(list->paths[index]);
    }
    free((void *)list->paths);
    *list = (path_list){0};
}

bool folder_exists(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return strcmp((*a)->d_name, (*b)->d_name);
}

static rd_status add_entry(const char *folder, const char *name, bool descend, path_list *list,
                           rd_error *err) {
    char path[PATH_MAX];
    const char *separator = folder[strlen(folder) - 1] == '/' ? "" : "/";
    if (snprintf(path, sizeof path, "%s%s%s", folder, separator, name) >= PATH_MAX) {
        return error_syntax(err, "unreadable", "holds a path that is too long");
    }
    struct stat about;
    if (lstat(path, &about) == 0 && S_ISDIR(about.st_mode)) {
        const rd_status status = descend ? folder_list(path, descend, list, err) : RD_OK;
        return status == RD_ERR_SYNTAX ? path_list_add(list, path, err) : status;
    }
    /* Reading a pipe that happens to lie in the folder would wait for ever. */
    const bool is_special = stat(path, &about) == 0 && !S_ISREG(about.st_mode);
    return is_special ? RD_OK : path_list_add(list, path, err);
}

rd_status folder_list(const char *folder, bool descend, path_list *list, rd_error *err) {
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, is_visible, by_name);
    if (count < 0) {
        return error_syntax(err, "unreadable", "cannot be read: %s", strerror(errno));
    }
    rd_status status = RD_OK;
    for (int index = 0; index < count; index++) {
        if (status == RD_OK) {
            status = add_entry(folder, entries[index]->d_name, descend, list, err);
        }
        free(entries[index]);
    }
    free((void *)entries);
    return status;
}

static bool make_one(const char *path) {
    return mkdir(path, NEW_FOLDER_MODE) == 0 || folder_exists(path);
}

rd_status folder_make(const char *path, rd_error *err) {
    char *partial = strdup(path);
    if (!partial) {
        return error_no_memory(err);
    }
    for (char *slash = strchr(partial, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        (void)make_one(partial); /* If it matters, the last one fails too. */
        *slash = '/';
    }
    free(partial);
    if (!make_one(path)) {
        return error_syntax(err, "unwritable", "cannot be made a folder: %s", strerror(errno));
    }
    return RD_OK;
}

bool folder_data_path(const char *name, char out[PATH_MAX]) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && data[0] == '/') { /* XDG says to ignore a relative path. */
        return snprintf(out, PATH_MAX, "%s/redoubt/%s", data, name) < PATH_MAX;
    }
    return home && home[0] &&
           snprintf(out, PATH_MAX, "%s/.local/share/redoubt/%s", home, name) < PATH_MAX;
}
