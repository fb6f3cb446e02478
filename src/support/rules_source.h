/* A GAME argument: the name of a built-in variant, or the path of a variant file. */
#ifndef SUPPORT_RULES_SOURCE_H
#define SUPPORT_RULES_SOURCE_H

#include "redoubt/rules.h"

/* Whether rules_open reads it as a file. A built-in name wins over a file of the same name. */
bool rules_source_is_file(const char *game);

/* As rd_rules_load, for either kind of source. */
rd_status rules_open(const char *game, const char *const *settings, size_t setting_count,
                     rd_rules **out, rd_error *err);

#endif
