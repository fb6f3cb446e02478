#include "core/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/utf8.h"

/* The spare byte shows whether a cut at the message's end would fall inside a character. */
static void append(rd_error *err, const char *format, va_list arguments) {
    char added[sizeof err->message + 1];
    (void)vsnprintf(added, sizeof added, format, arguments);
    const size_t used = strlen(err->message);
    const size_t room = sizeof err->message - 1 - used;
    size_t length = strlen(added) < room ? strlen(added) : room;
    while (length > 0 && utf8_is_tail(added[length])) {
        length--;
    }
    memcpy(err->message + used, added, length);
    err->message[used + length] = '\0';
}

void error_write(rd_error *err, const char *code, const char *format, ...) {
    if (!err) {
        return;
    }
    memset(err, 0, sizeof *err);
    (void)snprintf(err->code, sizeof err->code, "%s", code);

    va_list arguments;
    va_start(arguments, format);
    append(err, format, arguments);
    va_end(arguments);
}

void error_append(rd_error *err, const char *format, ...) {
    if (!err) {
        return;
    }
    va_list arguments;
    va_start(arguments, format);
    append(err, format, arguments);
    va_end(arguments);
}
