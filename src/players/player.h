/* Whoever plays a seat without a person at it. A player is handed views, never the game. */
#ifndef PLAYERS_PLAYER_H
#define PLAYERS_PLAYER_H

#include "redoubt/bot.h"

typedef struct player player; /* For one seat of one game, and one thread at a time. */

typedef struct {
    const char *name; /* A BOT argument: "greedy". */
    uint64_t seed;
    rd_budget budget;
} player_spec;

bool player_name_is_known(const char *name);

/* The caller owns *out, which is NULL on failure. Borrows the rules. A misspelt name gets a
 * suggestion. */
rd_status player_new(const rd_rules *rules, const player_spec *spec, player **out, rd_error *err);
void player_free(player *self); /* Accepts NULL. */

/* A failure other than RD_ERR_NOMEM is the player's fault. The referee still checks the answer. */
rd_status player_set_up(player *self, rd_seat seat, rd_setup *out, rd_error *err);
rd_status player_choose(player *self, const rd_view *view, rd_action *out, rd_error *err);

bool player_accepts_draw(player *self, const rd_view *view);

#endif
