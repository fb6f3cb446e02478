/* The built-in opponents. A bot is given a view, never a game, and keeps nothing between
 * decisions but its random state: a new one can take over a seat at any point. */
#ifndef REDOUBT_BOT_H
#define REDOUBT_BOT_H

#include "redoubt/base.h"
#include "redoubt/setup.h"

RD_BEGIN_API

typedef struct rd_bot rd_bot; /* For one thread at a time. */

/* "random", "greedy", and "level1" to "level5". */
size_t rd_bot_count(void);
const char *rd_bot_name(size_t index);

/* The caller owns *out, which is NULL on failure. Borrows the rules. An unknown name fails with
 * RD_ERR_SYNTAX and a suggestion. */
rd_status rd_bot_new(const rd_rules *rules, const char *name, uint64_t seed, rd_bot **out,
                     rd_error *err);
void rd_bot_free(rd_bot *bot); /* Accepts NULL. */

/* Limits on one decision; 0 leaves one to the bot. Without a time limit, the same seed and views
 * give the same decisions. */
typedef struct {
    int movetime_ms;
    int nodes;
    uint64_t spare[1];
} rd_budget;

/* A sound setup, different each time. The variant must have setups. */
void rd_bot_setup(rd_bot *bot, rd_seat seat, rd_setup *out);

/* Fails with RD_ERR_ILLEGAL if the view's seat is not to move. */
rd_status rd_bot_choose(rd_bot *bot, const rd_view *view, rd_budget budget, rd_action *out,
                        rd_error *err);

/* Manners at a table with people, each by the viewer's own knowledge. A bot offers a draw when
 * nobody can win, and resigns when it has no hope. */
bool rd_bot_accepts_draw(rd_bot *bot, const rd_view *view);
bool rd_bot_offers_draw(rd_bot *bot, const rd_view *view);
bool rd_bot_resigns(rd_bot *bot, const rd_view *view);

enum { RD_MAX_WEIGHTS_BYTES = 16 * 1024 * 1024, RD_WEIGHTS_GAME_SIZE = 64 };

/* Checks the bytes of a file that `redoubt train` wrote, and names the variant it was made for. */
rd_status rd_weights_game(const void *data, size_t length, char name[RD_WEIGHTS_GAME_SIZE],
                          rd_error *err);

/* Makes one of the levels play by these weights, which are copied. They may have been made for any
 * variant of the same engine. A failure leaves the bot as it was. */
rd_status rd_bot_load_weights(rd_bot *bot, const void *data, size_t length, rd_error *err);

RD_END_API
#endif
