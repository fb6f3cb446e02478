/* A record's tags. What is accepted here is written to a record as it is, so nothing may pass that
 * could end a line. */
#include "record/parts.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { ASCII_DELETE = 0x7F };

/* Next line, line separator and paragraph separator. */
static const char *const UNICODE_LINE_ENDS[] = {"\xC2\x85", "\u2028", "\u2029"};

static bool is_key_character(char character) {
    return text_is_letter(character) || text_is_digit(character) || character == '-' ||
           character == '_';
}

/* Lower case, with single spaces. False if it cannot be a key. */
static bool normalise_key(span typed, char key[RD_TAG_KEY_SIZE]) {
    size_t length = 0;
    span word;
    while (span_next_word(&typed, &word)) {
        if (length > 0) {
            key[length++] = ' ';
        }
        if (length + word.length >= RD_TAG_KEY_SIZE) {
            return false;
        }
        for (size_t index = 0; index < word.length; index++) {
            if (!is_key_character(word.start[index])) {
                return false;
            }
            key[length++] = text_lower(word.start[index]);
        }
    }
    key[length] = '\0';
    return length > 0;
}

static bool is_one_line(span value) {
    for (span rest = value; rest.length > 0; rest = span_skip(rest, 1)) {
        const unsigned char next = (unsigned char)rest.start[0];
        if ((next < ' ' && next != '\t') || next == ASCII_DELETE) {
            return false;
        }
        for (size_t index = 0; index < COUNT_OF(UNICODE_LINE_ENDS); index++) {
            if (span_starts_with(rest, UNICODE_LINE_ENDS[index])) {
                return false;
            }
        }
    }
    line_reader reader;
    return lines_open(&reader, value.start, value.length, NULL) == RD_OK;
}

/* The count if there is no such tag. */
static size_t find_tag(const rd_record *record, const char *key) {
    size_t index = 0;
    while (index < record->tag_count && strcmp(record->tags[index].key, key) != 0) {
        index++;
    }
    return index;
}

static void remove_tag(rd_record *record, size_t index) {
    if (index == record->tag_count) {
        return;
    }
    free(record->tags[index].value);
    record->tag_count--;
    memmove(&record->tags[index], &record->tags[index + 1],
            (record->tag_count - index) * sizeof(record_tag));
}

static rd_status set_tag(rd_record *record, span typed_key, span value, rd_error *err) {
    record_tag tag = {0};
    if (!is_one_line(typed_key) || !normalise_key(typed_key, tag.key)) {
        return error_syntax(err, "bad-tag",
                            "a tag's name is 1 to %d letters, digits, spaces, \"-\" and \"_\"",
                            RD_TAG_KEY_SIZE - 1);
    }
    const size_t index = find_tag(record, tag.key);
    if (value.length == 0) {
        remove_tag(record, index);
        return RD_OK;
    }
    if (value.length >= RD_TAG_VALUE_SIZE || !is_one_line(value)) {
        return error_syntax(err, "bad-tag",
                            "the tag \"%s\" must be one line of UTF-8 text, of at most %d bytes",
                            tag.key, RD_TAG_VALUE_SIZE - 1);
    }
    if (index == RD_MAX_TAGS) {
        return error_syntax(err, "too-many-tags", "a record holds at most %d tags", RD_MAX_TAGS);
    }
    tag.value = malloc(value.length + 1);
    if (!tag.value) {
        return error_no_memory(err);
    }
    span_copy(value, tag.value, value.length + 1);
    if (index == record->tag_count) {
        record->tag_count++;
    } else {
        free(record->tags[index].value);
    }
    record->tags[index] = tag;
    return RD_OK;
}

rd_status rd_record_set_tag(rd_record *record, const char *key, const char *value, rd_error *err) {
    return set_tag(record, span_of(key), span_trim(span_of(value ? value : "")), err);
}

rd_status record_read_tag(rd_record *record, span text, rd_error *err) {
    span key;
    span value;
    if (!span_split(text, ':', &key, &value)) {
        return error_syntax(err, "bad-tag", "a tag needs a colon, as in \"tag event: Club night\"");
    }
    return set_tag(record, key, value, err);
}

const char *rd_record_tag(const rd_record *record, const char *key) {
    char normal[RD_TAG_KEY_SIZE];
    if (!normalise_key(span_of(key), normal)) {
        return NULL;
    }
    const size_t index = find_tag(record, normal);
    return index < record->tag_count ? record->tags[index].value : NULL;
}

size_t rd_record_tag_count(const rd_record *record) {
    return record->tag_count;
}

const char *rd_record_tag_key(const rd_record *record, size_t index) {
    assert(index < record->tag_count);
    return record->tags[index].key;
}
