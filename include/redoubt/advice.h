/* What a built-in bot thinks of a game: for hints, reviews and analysis.
 *
 * Ask a bot made as "level5". One that has no opinion, such as "random", fails with
 * RD_ERR_ILLEGAL and the code "no-advice". A chance counts a draw as half a win, and is that of
 * the seat's team. Asking uses up the bot's random numbers, as choosing does. */
#ifndef REDOUBT_ADVICE_H
#define REDOUBT_ADVICE_H

#include "redoubt/bot.h"

RD_BEGIN_API

/* The odds of each rank for each piece, by what the viewer knows: odds[piece * ranks + rank], with
 * room for rd_view_piece_count times the variant's ranks. The viewer may be a spectator. A piece
 * that is nowhere has only zeroes. */
rd_status rd_bot_odds(rd_bot *bot, const rd_view *view, double *odds, rd_error *err);

/* The viewer's chance of winning after each of these legal actions, by what it knows. The budget
 * is for all of them together, and each is tried in the same sampled games, so the differences are
 * surer than the chances. Fails with RD_ERR_ILLEGAL if the viewer is not to move. */
rd_status rd_bot_appraise(rd_bot *bot, const rd_view *view, rd_budget budget,
                          const rd_action *actions, size_t count, double *chances, rd_error *err);

/* A seat's chance of winning, judged with every rank known. For referees: it reads the true game,
 * so its answer must not reach a player while that game goes on. */
rd_status rd_bot_judge(rd_bot *bot, const rd_game *game, rd_seat seat, rd_budget budget,
                       double *chance, rd_error *err);

RD_END_API
#endif
