/* The results of a match or a tournament, once it has at least one game. */
#ifndef CLI_ARENA_REPORT_H
#define CLI_ARENA_REPORT_H

#include <jansson.h>

#include "arena/results.h"

void arena_print(const arena_plan *plan, const arena_results *results);
json_t *arena_json(const arena_plan *plan, const arena_results *results);

/* A few words on how things stand. */
void arena_summarise(const arena_plan *plan, const arena_results *results, char *out, size_t size);

#endif
