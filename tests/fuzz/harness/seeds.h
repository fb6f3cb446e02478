/* Good inputs for a fuzzer to start from. They are made afresh, so they follow the formats. */
#ifndef FUZZ_HARNESS_SEEDS_H
#define FUZZ_HARNESS_SEEDS_H

#include "core/text.h"
#include "formats/formats.h"

enum { MOST_SEEDS = 128 };

/* Start with all zeroes. */
typedef struct {
    span items[MOST_SEEDS];
    size_t count;
} seed_list;

void seeds_add(seed_list *seeds, span bytes);
void seeds_print(seed_list *seeds, const char *format, ...) PRINTF_LIKE(2);
void seeds_add_game(seed_list *seeds, const rd_record *record, file_format format);

/* The files that match a pattern, which is relative to the project's folder. */
void seeds_add_files(seed_list *seeds, const char *pattern);

void seeds_free(seed_list *seeds);

/* A campaign's map that is quick to check. */
extern const char SMALL_MAP[];

/* The same game each time, of at most so many plies. The caller frees it. */
rd_record *sample_game(const char *name, const char *settings, int plies);

#endif
