/* Short ways to have a bot decide or play in a test. */
#ifndef TESTS_BOT_PLAYING_H
#define TESTS_BOT_PLAYING_H

#include "redoubt/bot.h"
#include "support/testing.h"

/* Enough for the highest level to look ahead, and little enough to be quick. */
#define SMALL_BUDGET ((rd_budget){.nodes = 150})

rd_bot *new_bot(const rd_rules *rules, const char *name, uint64_t seed);

bool is_army_game(const rd_rules *rules);

/* What a new bot would play for the seat to move. */
rd_action bot_decision(const rd_game *game, const char *name, uint64_t seed);

/* Plays on, with one bot for the even seats and one for the odd, until the game is over or has
 * lasted `plies`. Fails the test if a setup or an action is refused. */
void play_bots(fixture *table, const char *even, const char *odd, uint64_t seed, int plies);
void play_bots_within(fixture *table, rd_budget budget, const char *even, const char *odd,
                      uint64_t seed, int plies);

#endif
