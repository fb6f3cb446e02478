/* Listing and making folders. */
#ifndef SUPPORT_FOLDERS_H
#define SUPPORT_FOLDERS_H

#include "redoubt/base.h"
#include <limits.h>

/* Start with all zeroes. The list owns its strings. */
typedef struct {
    char **paths;
    size_t count, capacity;
} path_list;

rd_status path_list_add(path_list *list, const char *path, rd_error *err);
void path_list_free(path_list *list);

bool folder_exists(const char *path);

/* Adds "FOLDER/NAME" for each file, in order of name, leaving out names that start with a dot.
 * With `descend` it goes into folders too, though not through links to them, and lists one that it
 * cannot open as if it were a file. */
rd_status folder_list(const char *folder, bool descend, path_list *list, rd_error *err);

/* Makes the folder and any missing parents. */
rd_status folder_make(const char *path, rd_error *err);

/* The path of `name` in Redoubt's part of the user's XDG data folder. Nothing is made. False if
 * there is no home folder, or the path is too long. */
bool folder_data_path(const char *name, char out[PATH_MAX]);

#endif
