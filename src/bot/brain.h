/* What an engine supplies so that the built-in bots can play its games. */
#ifndef BOT_BRAIN_H
#define BOT_BRAIN_H

#include "bot/net/weights.h"
#include "redoubt/bot.h"

typedef enum {
    BOT_RANDOM,
    BOT_GREEDY,
    BOT_LEVEL1,
    BOT_LEVEL2,
    BOT_LEVEL3,
    BOT_LEVEL4,
    BOT_LEVEL5,
    BOT_KINDS,
} bot_kind;

/* One decision to make. The viewer is to move, and has at least two actions. */
typedef struct {
    const rd_view *view;
    const rd_action *actions;
    size_t action_count;
    rd_budget budget;
    rd_rng *rng;
} bot_turn;

/* A mind is one bot's tables and working space. It must carry nothing from one decision to the
 * next that could change a later one. */
typedef struct {
    const char *engine;                                    /* As in rd_rules_info. */
    void *(*create)(const rd_rules *rules, bot_kind kind); /* NULL when memory runs out. */

    /* A brain that plays by weights has these in place of `create`. Its mind borrows them. */
    const blueprint *nets;
    bool (*suits)(const rd_rules *rules);
    void *(*create_learned)(const rd_rules *rules, bot_kind kind, const weights *learned);

    void (*destroy)(void *mind);
    void (*set_up)(void *mind, rd_seat seat, rd_rng *rng, rd_setup *out);
    rd_action (*choose)(void *mind, const bot_turn *turn);
    bool (*accepts_draw)(void *mind, const rd_view *view);

    /* The rest may be NULL. They do what redoubt/bot.h and redoubt/advice.h say. */
    bool (*offers_draw)(void *mind, const rd_view *view, rd_rng *rng);
    bool (*resigns)(void *mind, const rd_view *view, rd_rng *rng);
    void (*odds)(void *mind, const rd_view *view, double *odds); /* They start as zeroes. */
    void (*appraise)(void *mind, const bot_turn *turn, double *chances);

    /* The game is in play. */
    double (*judge)(void *mind, const rd_game *game, rd_seat seat, rd_budget budget, rd_rng *rng);
} brain;

#endif
