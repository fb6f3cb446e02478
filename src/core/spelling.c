#include "core/spelling.h"

#include <limits.h>
#include <string.h>

enum {
    LONGEST_WORD = 40,
    LETTERS_PER_SLIP = 3, /* A word may hold one slip for this many letters. */
    SHORTEST_PREFIX = 3,
    PREFIX_DISTANCE = 2, /* A word cut short ranks behind a single slip. */
};

static int least_of(int a, int b) {
    return a < b ? a : b;
}

/* Edits from one word to the other, where swapping two neighbouring letters is one. */
static int edit_distance(span a, span b) {
    int cost[LONGEST_WORD + 1][LONGEST_WORD + 1];
    for (size_t i = 0; i <= a.length; i++) {
        for (size_t j = 0; j <= b.length; j++) {
            if (i == 0 || j == 0) {
                cost[i][j] = (int)(i + j);
                continue;
            }
            const char typed = text_lower(a.start[i - 1]);
            const char wanted = text_lower(b.start[j - 1]);
            const int inserted = least_of(cost[i - 1][j], cost[i][j - 1]) + 1;
            cost[i][j] = least_of(inserted, cost[i - 1][j - 1] + (typed != wanted));
            if (i > 1 && j > 1 && typed == text_lower(b.start[j - 2]) &&
                text_lower(a.start[i - 2]) == wanted) {
                cost[i][j] = least_of(cost[i][j], cost[i - 2][j - 2] + 1);
            }
        }
    }
    return cost[a.length][b.length];
}

spelling spelling_of(span typed) {
    return (spelling){.typed = typed, .distance = INT_MAX};
}

void spelling_offer(spelling *search, const char *candidate) {
    const span typed = search->typed;
    const span word = span_of(candidate);
    if (typed.length > LONGEST_WORD || word.length > LONGEST_WORD) {
        return;
    }
    int distance = edit_distance(typed, word);
    bool close = distance <= (int)(typed.length + 1) / LETTERS_PER_SLIP;
    if (typed.length >= SHORTEST_PREFIX && typed.length < word.length &&
        edit_distance(typed, (span){candidate, typed.length}) == 0) {
        distance = least_of(distance, PREFIX_DISTANCE);
        close = true;
    }
    if (close && distance < search->distance) {
        search->nearest = candidate;
        search->distance = distance;
    }
}

bool spelling_suggest(const spelling *search, rd_error *err) {
    if (search->nearest) {
        error_append(err, "; did you mean \"%s\"?", search->nearest);
    }
    return search->nearest != NULL;
}

void spelling_list(const char *const *words, rd_error *err) {
    static const char MORE[] = " and more";
    for (int i = 0; err && words[i]; i++) {
        const char *before = i == 0 ? "; use one of: " : ", ";
        if (strlen(err->message) + strlen(before) + strlen(words[i]) + sizeof MORE >
            sizeof err->message) {
            error_append(err, "%s", i == 0 ? "" : MORE);
            return;
        }
        error_append(err, "%s%s", before, words[i]);
    }
}

rd_status spelling_pick(span typed, const char *const *words, const char *what, int *index,
                        rd_error *err) {
    for (int i = 0; words[i]; i++) {
        if (span_is(typed, words[i])) {
            *index = i;
            return RD_OK;
        }
    }
    if (!err) {
        return RD_ERR_SYNTAX; /* Weighing every word is slow, and nobody would read of it. */
    }
    error_write(err, "unknown-name", "unknown %s \"" SPAN_FORMAT "\"", what, SPAN_ARGS(typed));
    spelling search = spelling_of(typed);
    for (int i = 0; words[i]; i++) {
        spelling_offer(&search, words[i]);
    }
    if (!spelling_suggest(&search, err)) {
        spelling_list(words, err);
    }
    return RD_ERR_SYNTAX;
}
