/* Taking an input apart, and what several targets need to read one. */
#ifndef FUZZ_HARNESS_INPUT_H
#define FUZZ_HARNESS_INPUT_H

#include <limits.h>

#include "core/text.h"
#include "redoubt/redoubt.h"

/* Takes all up to the separator off the front, and the separator too. Nothing is trimmed. */
span take_until(span *rest, char separator);

/* With a zero byte after it and no room to spare. The caller frees it. */
char *string_of(span text);

/* A generator that depends on the input alone, so that a finding can be repeated. */
rd_rng rng_for(span input);

/* Loaded once, and kept. NULL unless it is the name of a built-in game. */
const rd_rules *built_in_rules(span name);
const rd_map *built_in_map(void);

/* A new folder, and its removal with the files in it. */
void scratch_make(char folder[PATH_MAX]);
void scratch_remove(const char *folder);

/* Saves the bytes under this name in the folder. */
void scratch_save(const char *folder, const char *name, span bytes, char path[PATH_MAX]);

#endif
