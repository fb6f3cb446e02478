#include "support/report.h"

#include <string.h>

#include "core/text.h"

enum {
    CONTINUATION_MASK = 0xC0,
    CONTINUATION = 0x80,
    CONTINUATION_BITS = 6,
    LAST_CODE_POINT = 0x10FFFF,
    FIRST_SURROGATE = 0xD800,
    LAST_SURROGATE = 0xDFFF,
};

/* The forms of a UTF-8 character, by length from 1. */
static const struct {
    unsigned char mask, lead;
    uint32_t least;
} FORMS[] = {{0x80, 0x00, 0}, {0xE0, 0xC0, 0x80}, {0xF0, 0xE0, 0x800}, {0xF8, 0xF0, 0x10000}};

/* C0, C1, and the marks that reverse the direction of a line. */
static const struct {
    uint32_t first, last;
} CONTROLS[] = {{0x00, 0x1F}, {0x7F, 0x9F}, {0x2028, 0x202E}, {0x2066, 0x2069}};

/* The length of the character that starts the text, or 0 if it is not UTF-8. */
static size_t decode(const unsigned char *text, uint32_t *code) {
    for (size_t extra = 0; extra < COUNT_OF(FORMS); extra++) {
        if ((text[0] & FORMS[extra].mask) != FORMS[extra].lead) {
            continue;
        }
        *code = text[0] & (unsigned char)~FORMS[extra].mask;
        for (size_t index = 1; index <= extra; index++) {
            if ((text[index] & CONTINUATION_MASK) != CONTINUATION) {
                return 0;
            }
            *code = *code << CONTINUATION_BITS | (text[index] & (unsigned char)~CONTINUATION_MASK);
        }
        const bool surrogate = *code >= FIRST_SURROGATE && *code <= LAST_SURROGATE;
        return *code < FORMS[extra].least || *code > LAST_CODE_POINT || surrogate ? 0 : extra + 1;
    }
    return 0;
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
    while (*text) {
        uint32_t code = 0;
        const size_t length = decode((const unsigned char *)text, &code);
        const bool keep = length > 0 && (keep_controls || !is_control(code));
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
