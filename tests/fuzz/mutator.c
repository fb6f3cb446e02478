#include "mutator.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_REPEATS = 300, SMALL_NUMBERS = 20, NUMBER_SIZE = 8 };

typedef enum {
    SWAP_WORD,
    SWAP_NUMBER,
    ODD_VALUE,
    REPEAT_WORD,
    SWAP_LINE,
    ADD_LINE,
    DROP_LINE,
    CHANGE_KINDS,
} change_kind;

static const char EDGE_NUMBERS[] =
    "-1 0 26 27 31 32 63 64 65 80 81 127 128 160 161 254 255 256 999 "
    "65535 65536 1000000 2147483647 2147483648 -2147483648 "
    "9223372036854775807 0.5 1e308";
static const char ODD_VALUES[] = "null true false [] {} [0] [[]] \"\" \"x\" none all é 司令 %s%n "
                                 "\\u0000 \\n # | { } * - ..";

typedef bool byte_class(char byte);

static bool is_in_word(char byte) {
    return text_is_letter(byte) || text_is_digit(byte) || byte == '_' || byte == '$';
}

/* A whole move, a list's item, or a value of JSON with its quotes. */
static bool is_in_phrase(char byte) {
    return !strchr(" \n,:={}[]", byte);
}

static bool is_in_line(char byte) {
    return byte != '\n';
}

static bool is_not_space(char byte) {
    return byte != ' ';
}

/* The run of such bytes at or after a random place. It may be empty. */
static span pick(span text, byte_class *belongs, rd_rng *rng) {
    size_t start = rd_rng_below(rng, (uint32_t)text.length);
    while (start < text.length && !belongs(text.start[start])) {
        start++;
    }
    while (start > 0 && belongs(text.start[start - 1])) {
        start--;
    }
    size_t end = start;
    while (end < text.length && belongs(text.start[end])) {
        end++;
    }
    return (span){text.start + start, end - start};
}

static span with_separator(span part, span whole) {
    part.length += part.start + part.length < whole.start + whole.length;
    return part;
}

typedef struct {
    span old, new;
    size_t copies;
    char number[NUMBER_SIZE]; /* Room for `new`. */
} change;

static void choose_change(span text, span donor, rd_rng *rng, change *out) {
    byte_class *const in_word = rd_rng_below(rng, 2) == 0 ? is_in_word : is_in_phrase;
    *out = (change){.new = span_of(""), .copies = 1};
    switch ((change_kind)rd_rng_below(rng, CHANGE_KINDS)) {
    case SWAP_WORD:
        out->old = pick(text, in_word, rng);
        out->new = pick(donor, in_word, rng);
        break;
    case SWAP_NUMBER:
        out->old = pick(text, text_is_digit, rng);
        snprintf(out->number, sizeof out->number, "%u", rd_rng_below(rng, SMALL_NUMBERS));
        out->new = rd_rng_below(rng, 2) == 0 ? span_of(out->number)
                                             : pick(span_of(EDGE_NUMBERS), is_not_space, rng);
        break;
    case ODD_VALUE:
        out->old = pick(text, in_word, rng);
        out->new = pick(span_of(ODD_VALUES), is_not_space, rng);
        break;
    case REPEAT_WORD:
        out->old = out->new = with_separator(pick(text, in_word, rng), text);
        out->copies = rd_rng_below(rng, 1 + rd_rng_below(rng, MOST_REPEATS));
        break;
    case SWAP_LINE:
        out->old = pick(text, is_in_line, rng);
        out->new = pick(donor, is_in_line, rng);
        break;
    case ADD_LINE:
        out->old = (span){pick(text, is_in_line, rng).start, 0};
        out->new = with_separator(pick(donor, is_in_line, rng), donor);
        break;
    default:
        out->old = with_separator(pick(text, is_in_line, rng), text);
    }
}

size_t mutate_text(char *text, size_t length, size_t capacity, const seed_list *seeds,
                   rd_rng *rng) {
    const span whole = {text, length};
    const span seed = seeds->items[rd_rng_below(rng, (uint32_t)seeds->count)];
    change chosen;
    choose_change(whole, rd_rng_below(rng, 2) == 0 ? whole : seed, rng, &chosen);

    const size_t before = (size_t)(chosen.old.start - text);
    const size_t after = length - before - chosen.old.length;
    const size_t added = chosen.copies * chosen.new.length;
    if (before + added + after > capacity) {
        return length;
    }
    char *insertion = malloc(added + 1); /* What is added may lie in the part that moves. */
    for (size_t copy = 0; copy < chosen.copies; copy++) {
        memcpy(insertion + (copy * chosen.new.length), chosen.new.start, chosen.new.length);
    }
    memmove(text + before + added, chosen.old.start + chosen.old.length, after);
    memcpy(text + before, insertion, added);
    free(insertion);
    return before + added + after;
}
