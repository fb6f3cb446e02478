/* A view as text, for another process that holds the same rules.
 *
 * After a heading comes the view's memory, a word at a time, and then a checksum. The only
 * pointers in an unfinished game's view are to its rules, and a mark stands for each. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/engine.h"

enum { PACK_FORMAT = 1, HEADING_SIZE = 160, NIBBLE_BITS = 4, NIBBLE_MASK = 0xF };
enum { WORD_SIZE = sizeof(uintptr_t), WORD_DIGITS = 2 * WORD_SIZE, CHECKSUM_DIGITS = 8 };

static const char DIGITS[] = "0123456789abcdef";
static const char ZERO_MARK = '.';
static const char RULES_MARK = '@';

static size_t write_heading(const rd_rules *rules, char out[HEADING_SIZE]) {
    text_writer heading = text_writer_on(out, HEADING_SIZE);
    text_write(&heading, "view%d/%s/%zu/%d/%s:", PACK_FORMAT, RD_VERSION, rules->engine->view_size,
               rules->info.revision, rules->info.name);
    return heading.length;
}

/* FNV-1a. */
static void write_checksum(const char *text, size_t length, char out[CHECKSUM_DIGITS + 1]) {
    static const uint32_t BASIS = 2166136261U;
    static const uint32_t PRIME = 16777619U;
    uint32_t sum = BASIS;
    for (size_t index = 0; index < length; index++) {
        sum = (sum ^ (uint8_t)text[index]) * PRIME;
    }
    (void)snprintf(out, CHECKSUM_DIGITS + 1, "%08" PRIx32, sum);
}

rd_status rd_view_pack(const rd_view *view, char **out, rd_error *err) {
    *out = NULL;
    if (view->state.phase == RD_PHASE_OVER) {
        return error_illegal(err, "game-over", "the view of a finished game cannot be packed");
    }
    const size_t size = view->rules->engine->view_size;
    char *text = malloc(HEADING_SIZE + (2 * size) + CHECKSUM_DIGITS + 1);
    if (!text) {
        return error_no_memory(err);
    }
    size_t length = write_heading(view->rules, text);
    for (size_t offset = 0; offset < size; offset += WORD_SIZE) {
        uintptr_t word = 0;
        memcpy(&word, (const char *)view + offset, WORD_SIZE);
        if (word == 0) {
            text[length++] = ZERO_MARK;
        } else if (word == (uintptr_t)view->rules) {
            text[length++] = RULES_MARK;
        } else {
            for (int digit = 0; digit < WORD_DIGITS; digit++) {
                text[length++] = DIGITS[word >> (digit * NIBBLE_BITS) & NIBBLE_MASK];
            }
        }
    }
    write_checksum(text, length, text + length);
    *out = text;
    return RD_OK;
}

/* Gives the text after the word, or NULL if no word is there. */
static const char *read_word(const char *text, const rd_rules *rules, uintptr_t *word) {
    *word = *text == RULES_MARK ? (uintptr_t)rules : 0;
    if (*text == RULES_MARK || *text == ZERO_MARK) {
        return text + 1;
    }
    for (int digit = 0; digit < WORD_DIGITS; digit++) {
        const char *found = text[digit] ? strchr(DIGITS, text[digit]) : NULL;
        if (!found) {
            return NULL;
        }
        *word |= (uintptr_t)(found - DIGITS) << (digit * NIBBLE_BITS);
    }
    return text + WORD_DIGITS;
}

/* With `view` NULL it only finds the end of the words. */
static const char *read_words(const char *text, const rd_rules *rules, rd_view *view) {
    for (size_t offset = 0; text && offset < rules->engine->view_size; offset += WORD_SIZE) {
        uintptr_t word = 0;
        text = read_word(text, rules, &word);
        if (view) {
            memcpy((char *)view + offset, &word, WORD_SIZE);
        }
    }
    return text;
}

rd_status rd_view_unpack(rd_view *view, const char *text, rd_error *err) {
    const rd_rules *rules = view->rules;
    char heading[HEADING_SIZE];
    const size_t heading_length = write_heading(rules, heading);
    if (strncmp(text, heading, heading_length) != 0) {
        return error_syntax(err, "bad-view",
                            "the view was packed by another release or for another game: "
                            "it should start with \"%s\"",
                            heading);
    }
    const char *end = read_words(text + heading_length, rules, NULL);
    char checksum[CHECKSUM_DIGITS + 1];
    write_checksum(text, end ? (size_t)(end - text) : 0, checksum);
    if (!end || strcmp(end, checksum) != 0) {
        return error_syntax(err, "bad-view", "the packed view is damaged");
    }
    read_words(text + heading_length, rules, view);
    return RD_OK;
}
