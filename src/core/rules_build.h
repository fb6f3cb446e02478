/* From a variant's entries to resolved rules. */
#ifndef CORE_RULES_BUILD_H
#define CORE_RULES_BUILD_H

#include "core/engine.h"

/* Moves the file's memory into the rules, which the caller owns. On failure *out is NULL and the
 * memory has been freed. */
rd_status rules_build(const engine *maker, variant *file, const char *const *settings,
                      size_t setting_count, rd_rules **out, rd_error *err);

#endif
