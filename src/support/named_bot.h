/* A built-in bot from its name, with any file of weights that the name gives. */
#ifndef SUPPORT_NAMED_BOT_H
#define SUPPORT_NAMED_BOT_H

#include "redoubt/bot.h"

/* As rd_bot_new, for "level5", "level5@FILE" or "level5:weights=FILE". It opens that file, so the
 * name must never come from a request or a record. */
rd_status named_bot_new(const rd_rules *rules, const char *name, uint64_t seed, rd_bot **out,
                        rd_error *err);

#endif
