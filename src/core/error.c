#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void error_write(rd_error *err, const char *code, const char *format, ...) {
    if (!err) {
        return;
    }
    memset(err, 0, sizeof *err);
    (void)snprintf(err->code, sizeof err->code, "%s", code);

    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(err->message, sizeof err->message, format, arguments);
    va_end(arguments);
}

void error_append(rd_error *err, const char *format, ...) {
    if (!err) {
        return;
    }
    const size_t used = strlen(err->message);

    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(err->message + used, sizeof err->message - used, format, arguments);
    va_end(arguments);
}
