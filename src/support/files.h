/* Reading and saving whole files. Messages leave out the path: report.h puts it in front. */
#ifndef SUPPORT_FILES_H
#define SUPPORT_FILES_H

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

bool file_exists(const char *path);

#endif
