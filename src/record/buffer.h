/* Text that grows as it is written. Running out of memory is remembered, so a writer checks once,
 * at the end. Start with all fields zero. */
#ifndef RECORD_BUFFER_H
#define RECORD_BUFFER_H

#include "core/text.h"

typedef struct {
    char *bytes; /* Ends with a zero byte once anything has been written. The owner frees it. */
    size_t length, capacity;
    bool failed;
} record_buffer;

void record_buffer_add(record_buffer *buffer, span text);
void record_buffer_print(record_buffer *buffer, const char *format, ...) PRINTF_LIKE(2);

/* Adds the words of the text with one space between them, so that it cannot start a new line. */
void record_buffer_add_words(record_buffer *buffer, span text);

/* Forgets all past `length`, and any failure. */
void record_buffer_cut(record_buffer *buffer, size_t length);

#endif
