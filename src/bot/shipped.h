/* The weights that come with the library. */
#ifndef BOT_SHIPPED_H
#define BOT_SHIPPED_H

#include "bot/net/weights.h"

/* Those of the game, or of the game most like it under its present options. *out is NULL if there
 * are none; otherwise release it with net_free. */
rd_status shipped_weights(const rd_rules *rules, const blueprint *nets, weights **out,
                          rd_error *err);

#endif
