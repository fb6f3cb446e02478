/* Errors about one of a run's many files. */
#ifndef ARENA_BLAME_H
#define ARENA_BLAME_H

#include "core/error.h"
#include "support/report.h"

/* Moves the path, line and ply into the message of a failure, and passes the status on. */
static inline rd_status arena_blame(const char *path, rd_status status, rd_error *err) {
    if (status != RD_OK && err) {
        const rd_error cause = *err;
        char message[REPORT_SIZE];
        report_format(path, &cause, message);
        error_write(err, cause.code, "%s", message);
    }
    return status;
}

#endif
