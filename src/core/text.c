#include "core/text.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "core/utf8.h"

enum { DECIMAL = 10 };

static const char BYTE_ORDER_MARK[] = "\xEF\xBB\xBF";
static const char NO_BREAK_SPACE[] = "\xC2\xA0";

char text_lower(char character) {
    const bool upper = character >= 'A' && character <= 'Z';
    return (char)(upper ? character - 'A' + 'a' : character);
}

char text_upper(char character) {
    const bool lower = character >= 'a' && character <= 'z';
    return (char)(lower ? character - 'a' + 'A' : character);
}

bool text_is_digit(char character) {
    return character >= '0' && character <= '9';
}

bool text_is_letter(char character) {
    const char lower = text_lower(character);
    return lower >= 'a' && lower <= 'z';
}

static bool has_bytes(span text, size_t at, const char *bytes) {
    const size_t count = strlen(bytes);
    return at + count <= text.length && memcmp(text.start + at, bytes, count) == 0;
}

/* The length of the space at this offset, or 0. Text pasted from a web page has no-break ones. */
static size_t space_at(span text, size_t at) {
    const char character = text.start[at];
    if (character == ' ' || (character >= '\t' && character <= '\r')) {
        return 1;
    }
    const bool no_break = character == NO_BREAK_SPACE[0] && has_bytes(text, at, NO_BREAK_SPACE);
    return no_break ? strlen(NO_BREAK_SPACE) : 0;
}

int span_quoted_length(span text) {
    if (text.length <= SPAN_QUOTE_LIMIT) {
        return (int)text.length;
    }
    int length = SPAN_QUOTE_LIMIT;
    while (length > 0 && utf8_is_tail(text.start[length])) {
        length--;
    }
    return length;
}

span span_of(const char *string) {
    return (span){string, strlen(string)};
}

span span_skip(span text, size_t count) {
    if (count == 0 || text.length == 0) {
        return text;
    }
    const size_t skipped = count < text.length ? count : text.length;
    return (span){text.start + skipped, text.length - skipped};
}

static span skip_spaces(span text) {
    while (text.length > 0 && space_at(text, 0) > 0) {
        text = span_skip(text, space_at(text, 0));
    }
    return text;
}

span span_trim(span text) {
    text = skip_spaces(text);
    const size_t wide = strlen(NO_BREAK_SPACE);
    while (text.length > 0) {
        if (space_at(text, text.length - 1) == 1) {
            text.length--;
        } else if (text.length >= wide && space_at(text, text.length - wide) == wide) {
            text.length -= wide;
        } else {
            break;
        }
    }
    return text;
}

static char fold(char character) {
    return (char)(character == '_' ? '-' : text_lower(character));
}

bool span_starts_with(span text, const char *prefix) {
    for (size_t i = 0; prefix[i]; i++) {
        if (i == text.length || fold(text.start[i]) != fold(prefix[i])) {
            return false;
        }
    }
    return true;
}

bool span_is(span text, const char *word) {
    return span_starts_with(text, word) && text.length == strlen(word);
}

bool span_next_word(span *rest, span *word) {
    const span text = skip_spaces(*rest);
    size_t length = 0;
    while (length < text.length && space_at(text, length) == 0) {
        length++;
    }
    *word = (span){text.start, length};
    *rest = span_skip(text, length);
    return length > 0;
}

bool span_split(span text, char separator, span *before, span *after) {
    const char *found = text.length > 0 ? memchr(text.start, separator, text.length) : NULL;
    const size_t length = found ? (size_t)(found - text.start) : text.length;
    *before = span_trim((span){text.start, length});
    *after = span_trim(span_skip(text, length + 1));
    return found != NULL;
}

bool span_to_int(span text, int least, int most, int *out) {
    const bool negative = span_starts_with(text, "-") && text.start[0] == '-';
    if (negative || span_starts_with(text, "+")) {
        text = span_skip(text, 1);
    }
    long long value = 0;
    for (size_t i = 0; i < text.length; i++) {
        if (!text_is_digit(text.start[i]) || value > INT_MAX) {
            return false;
        }
        value = value * DECIMAL + (text.start[i] - '0');
    }
    value = negative ? -value : value;
    if (text.length == 0 || value < least || value > most) {
        return false;
    }
    *out = (int)value;
    return true;
}

bool span_copy(span text, char *out, size_t size) {
    const bool fits = text.length < size;
    const size_t length = fits ? text.length : 0;
    if (length > 0) {
        memcpy(out, text.start, length);
    }
    out[length] = '\0';
    return fits;
}

int span_gather(span text, char *out, int capacity) {
    int count = 0;
    for (span word; span_next_word(&text, &word);) {
        for (size_t i = 0; i < word.length; i++, count++) {
            if (count < capacity) {
                out[count] = word.start[i];
            }
        }
    }
    return count;
}

size_t span_character_length(span text) {
    /* The Unicode standard's table of well-formed sequences, less the zero byte. */
    static const struct {
        unsigned char first_least, first_most, second_least, second_most, length;
    } FORMS[] = {
        {0x01, 0x7F, 0x00, 0x00, 1}, {0xC2, 0xDF, 0x80, 0xBF, 2}, {0xE0, 0xE0, 0xA0, 0xBF, 3},
        {0xE1, 0xEC, 0x80, 0xBF, 3}, {0xED, 0xED, 0x80, 0x9F, 3}, {0xEE, 0xEF, 0x80, 0xBF, 3},
        {0xF0, 0xF0, 0x90, 0xBF, 4}, {0xF1, 0xF3, 0x80, 0xBF, 4}, {0xF4, 0xF4, 0x80, 0x8F, 4},
    };
    const unsigned char *bytes = (const unsigned char *)text.start;
    for (size_t form = 0; form < COUNT_OF(FORMS); form++) {
        const size_t length = FORMS[form].length;
        if (bytes[0] < FORMS[form].first_least || bytes[0] > FORMS[form].first_most) {
            continue;
        }
        if (length > text.length) {
            return 0;
        }
        for (size_t i = 1; i < length; i++) {
            if (!utf8_is_tail(text.start[i])) {
                return 0;
            }
        }
        const bool well_formed = length == 1 || (bytes[1] >= FORMS[form].second_least &&
                                                 bytes[1] <= FORMS[form].second_most);
        return well_formed ? length : 0;
    }
    return 0;
}

static rd_status check_encoding(span text, rd_error *err) {
    if (has_bytes(text, 0, "\xFF\xFE") || has_bytes(text, 0, "\xFE\xFF")) {
        return error_at_line(err, 1,
                             error_syntax(err, "encoding", "the text is UTF-16; save it as UTF-8"));
    }
    int line = 1;
    while (text.length > 0) {
        const size_t length = span_character_length(text);
        if (length == 0) {
            return error_at_line(err, line,
                                 error_syntax(err, "encoding",
                                              "byte 0x%02X is not UTF-8 text; save it as UTF-8",
                                              (unsigned char)text.start[0]));
        }
        const bool lone_return = text.start[0] == '\r' && !has_bytes(text, 1, "\n");
        line += text.start[0] == '\n' || lone_return;
        text = span_skip(text, length);
    }
    return RD_OK;
}

span span_skip_mark(span text) {
    return span_skip(text, has_bytes(text, 0, BYTE_ORDER_MARK) ? strlen(BYTE_ORDER_MARK) : 0);
}

rd_status lines_open(line_reader *reader, const char *text, size_t length, rd_error *err) {
    const span all = span_skip_mark((span){text, length});
    *reader = (line_reader){.rest = all};
    return check_encoding(all, err);
}

bool lines_next(line_reader *reader, span *line) {
    const span rest = reader->rest;
    if (rest.length == 0) {
        return false;
    }
    size_t length = 0;
    while (length < rest.length && rest.start[length] != '\n' && rest.start[length] != '\r') {
        length++;
    }
    const size_t ending = has_bytes(rest, length, "\r\n") ? 2 : 1;
    *line = span_trim((span){rest.start, length});
    reader->rest = span_skip(rest, length + ending);
    reader->number++;
    return true;
}

text_writer text_writer_on(char *buffer, size_t size) {
    buffer[0] = '\0';
    return (text_writer){.buffer = buffer, .size = size};
}

void text_write(text_writer *writer, const char *format, ...) {
    const size_t room = writer->size - writer->length;

    va_list arguments;
    va_start(arguments, format);
    const int wanted = vsnprintf(writer->buffer + writer->length, room, format, arguments);
    va_end(arguments);

    if (wanted > 0) {
        writer->length += (size_t)wanted < room ? (size_t)wanted : room - 1;
    }
}
