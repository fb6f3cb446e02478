#include "record/buffer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/growth.h"

/* Makes room for `extra` more bytes and the zero after them. */
static bool reserve(record_buffer *buffer, size_t extra) {
    if (buffer->failed) {
        return false;
    }
    char *bytes = array_with_room(buffer->bytes, 1, buffer->length + extra + 1, &buffer->capacity);
    if (!bytes) {
        buffer->failed = true;
        return false;
    }
    buffer->bytes = bytes;
    return true;
}

void record_buffer_add(record_buffer *buffer, span text) {
    if (!reserve(buffer, text.length)) {
        return;
    }
    if (text.length > 0) {
        memcpy(buffer->bytes + buffer->length, text.start, text.length);
    }
    buffer->length += text.length;
    buffer->bytes[buffer->length] = '\0';
}

void record_buffer_print(record_buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (length < 0 || !reserve(buffer, (size_t)length)) {
        buffer->failed = true;
        return;
    }
    va_start(arguments, format);
    (void)vsnprintf(buffer->bytes + buffer->length, (size_t)length + 1, format, arguments);
    va_end(arguments);
    buffer->length += (size_t)length;
}

void record_buffer_add_words(record_buffer *buffer, span text) {
    span word;
    for (bool first = true; span_next_word(&text, &word); first = false) {
        record_buffer_add(buffer, span_of(first ? "" : " "));
        record_buffer_add(buffer, word);
    }
}

void record_buffer_cut(record_buffer *buffer, size_t length) {
    buffer->failed = false;
    if (length < buffer->length) {
        buffer->length = length;
        buffer->bytes[length] = '\0';
    }
}
