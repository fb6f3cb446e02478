/* Filling in an rd_error. Every function accepts NULL for it. */
#ifndef CORE_ERROR_H
#define CORE_ERROR_H

#include "redoubt/base.h"

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Starts the error afresh, with no line or ply. */
void error_write(rd_error *err, const char *code, const char *format, ...) PRINTF_LIKE(3);

/* Adds to the end of the message. */
void error_append(rd_error *err, const char *format, ...) PRINTF_LIKE(2);

/* These give the status too, so that a failure is one `return`. They are macros so that the
 * compiler and the analyser can see which status that is. */
#define error_syntax(err, code, ...) (error_write(err, code, __VA_ARGS__), RD_ERR_SYNTAX)
#define error_illegal(err, code, ...) (error_write(err, code, __VA_ARGS__), RD_ERR_ILLEGAL)
#define error_no_memory(err) (error_write(err, "no-memory", "out of memory"), RD_ERR_NOMEM)

/* Notes the line if the status is a failure, and passes the status on. */
static inline rd_status error_at_line(rd_error *err, int line, rd_status status) {
    if (err && status != RD_OK) {
        err->line = line;
    }
    return status;
}

/* Returns from the calling function unless the expression gives RD_OK. */
#define TRY(expression)                                                                            \
    do {                                                                                           \
        const rd_status try_status = (expression);                                                 \
        if (try_status != RD_OK) {                                                                 \
            return try_status;                                                                     \
        }                                                                                          \
    } while (0)

#endif
