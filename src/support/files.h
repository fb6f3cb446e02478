/* Reading and saving whole files. Messages leave out the path: report.h puts it in front. */
#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

#include <stdio.h>

#include "core/text.h"
#include "redoubt/base.h"

typedef struct {
    char *bytes; /* Followed by a zero byte. The caller frees it with free(). */
    size_t length;
} file_content;

/* Pipes work too. Fails with RD_ERR_SYNTAX and the code "unreadable" or "too-large", leaving
 * nothing to free. */
rd_status file_read(const char *path, size_t limit, file_content *out, rd_error *err);

/* Replaces the file in one step, so that a crash or a full disk leaves the old one whole. Fails
 * with RD_ERR_SYNTAX and the code "unwritable". */
rd_status file_save(const char *path, const void *bytes, size_t length, rd_error *err);

/* That failure, with errno as its cause. */
rd_status file_unwritable(rd_error *err);

/* Whether a save there would replace something: a device, a pipe or an empty file is nothing. */
bool file_has_content(const char *path);

/* For what we write and never read, such as a picture. Fails with the code "exists" if the path
 * holds something that does not begin as `is_same_kind` expects. `kind` is for the message. */
rd_status file_check_kind(const char *path, const char *kind, bool (*is_same_kind)(span start),
                          rd_error *err);

/* Closes a file that was written line by line. False, with errno, if any of it was lost. */
bool file_close_log(FILE *log);

bool file_exists(const char *path);

#endif
