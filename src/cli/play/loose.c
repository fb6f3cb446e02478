#include "cli/play/loose.h"

#include <string.h>

enum { MOST_WORDS = 12 };
static const char SEPARATORS[] = " \t:@-.";

typedef struct {
    int count;
    span words[MOST_WORDS];
} word_list;

static word_list words_of(span text) {
    word_list list = {0};
    size_t start = 0;
    for (size_t end = 0; end <= text.length && list.count < MOST_WORDS; end++) {
        if (end < text.length && !strchr(SEPARATORS, text.start[end])) {
            continue;
        }
        if (end > start) {
            list.words[list.count++] = (span){text.start + start, end - start};
        }
        start = end + 1;
    }
    return list;
}

/* False if the list lacks it. */
static bool take_word(word_list *list, span word) {
    char wanted[RD_ACTION_TEXT_SIZE];
    if (!span_copy(word, wanted, sizeof wanted)) {
        return false;
    }
    for (int i = 0; i < list->count; i++) {
        if (span_is(list->words[i], wanted)) {
            list->words[i] = list->words[--list->count];
            return true;
        }
    }
    return false;
}

/* How many of the action's words were not typed, or -1 if it does not fit. */
static int words_missing(const rd_rules *rules, rd_action action, const word_list *typed) {
    rd_action_info about;
    rd_action_describe(rules, action, &about);
    word_list searched = *typed;
    if (!take_word(&searched, span_of(about.kind))) {
        return -1;
    }
    char text[RD_ACTION_TEXT_SIZE];
    rd_action_format(rules, action, text);
    word_list left = words_of(span_of(text));
    for (int i = 0; i < typed->count; i++) {
        if (!take_word(&left, typed->words[i])) {
            return -1;
        }
    }
    return left.count;
}

loose_matches loose_filter(const rd_rules *rules, span line, rd_action *actions, size_t count) {
    const word_list typed = words_of(line);
    size_t kept = 0;
    size_t exact = 0;
    rd_action last_exact = 0;
    for (size_t index = 0; index < count; index++) {
        const int missing = words_missing(rules, actions[index], &typed);
        if (missing == 0) {
            last_exact = actions[index];
            exact++;
        }
        if (missing >= 0) {
            actions[kept++] = actions[index];
        }
    }
    if (exact == 1) {
        actions[0] = last_exact;
        return (loose_matches){.count = 1, .complete = true};
    }
    return (loose_matches){.count = kept};
}
