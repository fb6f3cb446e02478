/* "Did you mean": offer each candidate, then ask for the nearest. */
#ifndef CORE_SPELLING_H
#define CORE_SPELLING_H

#include "core/text.h"

typedef struct {
    span typed;
    const char *nearest; /* NULL while no candidate is close enough. */
    int distance;
} spelling;

spelling spelling_of(span typed);
void spelling_offer(spelling *search, const char *candidate);

/* Adds "; did you mean ...?" to the message. False if there is nothing to suggest. */
bool spelling_suggest(const spelling *search, rd_error *err);

/* Adds "; use one of: ..." with as many whole words as the message has room for. The list ends
 * with NULL. */
void spelling_list(const char *const *words, rd_error *err);

/* Finds a word in a list that ends with NULL. Otherwise the error says that it is an unknown
 * `what`, with a suggestion or the list. */
rd_status spelling_pick(span typed, const char *const *words, const char *what, int *index,
                        rd_error *err);

#endif
