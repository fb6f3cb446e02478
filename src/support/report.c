#include "support/report.h"

#include <string.h>

#include "core/text.h"

enum { CONTINUATION_BITS = 6, CONTINUATION_VALUE = 0x3F, ASCII_VALUE = 0x7F };

/* C0, C1, and the marks that reverse the direction of a line. */
static const struct {
    uint32_t first, last;
} CONTROLS[] = {{0x00, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}};

/* Of one well-formed character. */
static uint32_t code_point(const char *character, size_t length) {
    const unsigned char *bytes = (const unsigned char *)character;
    uint32_t code = length == 1 ? bytes[0] : bytes[0] & ((unsigned)ASCII_VALUE >> length);
    for (size_t index = 1; index < length; index++) {
        code = code << CONTINUATION_BITS | (bytes[index] & CONTINUATION_VALUE);
    }
    return code;
}

static bool is_control(uint32_t code) {
    for (size_t index = 0; index < COUNT_OF(CONTROLS); index++) {
        if (code >= CONTROLS[index].first && code <= CONTROLS[index].last) {
            return true;
        }
    }
    return false;
}

static void copy_clean(const char *text, bool keep_controls, char *out, size_t size) {
    size_t used = 0;
    const char *const end = text + strlen(text);
    while (text < end) {
        const size_t length = span_character_length((span){text, (size_t)(end - text)});
        const bool keep = length > 0 && (keep_controls || !is_control(code_point(text, length)));
        const size_t written = keep ? length : 1;
        if (used + written >= size) {
            break;
        }
        memcpy(out + used, keep ? text : "?", written);
        used += written;
        text += length > 0 ? length : 1;
    }
    out[used] = '\0';
}

void report_valid_utf8(const char *text, char *out, size_t size) {
    copy_clean(text, true, out, size);
}

void report_printable(const char *text, char *out, size_t size) {
    copy_clean(text, false, out, size);
}

void report_format(const char *file, const rd_error *err, char out[REPORT_SIZE]) {
    char raw[REPORT_SIZE];
    text_writer line = text_writer_on(raw, sizeof raw);
    const int longest_name = REPORT_SIZE - 2 * RD_MESSAGE_SIZE;
    if (file && err->line > 0) {
        text_write(&line, "%.*s:%d: ", longest_name, file, err->line);
    } else if (file) {
        text_write(&line, "%.*s: ", longest_name, file);
    } else if (err->line > 0) {
        text_write(&line, "line %d: ", err->line);
    }
    if (err->ply > 0) {
        text_write(&line, "ply %d: ", err->ply);
    }
    text_write(&line, "%s", err->message);
    report_printable(raw, out, REPORT_SIZE);
}

void report_print(FILE *stream, const char *file, const rd_error *err) {
    char line[REPORT_SIZE];
    report_format(file, err, line);
    fprintf(stream, "%s\n", line);
}
