/* Changes whole words, numbers and lines of a text. Most changes of single bytes only misspell
 * something, and get no further than the first check. */
#ifndef FUZZ_MUTATOR_H
#define FUZZ_MUTATOR_H

#include "harness/seeds.h"

/* The text must not be empty. New parts come from it or from the seeds. Gives its new length. */
size_t mutate_text(char *text, size_t length, size_t capacity, const seed_list *seeds, rd_rng *rng);

#endif
