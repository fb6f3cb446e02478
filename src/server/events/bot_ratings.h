/* The fixed ratings of the bot levels, which scripts/rate_bots.py writes to bot_ratings.json. */
#ifndef SERVER_BOT_RATINGS_H
#define SERVER_BOT_RATINGS_H

#include "server/base/fault.h"

/* It takes the seat of a missing partner. */
extern const char stand_in_bot[];

/* The caller owns it. */
json_t *bot_ratings_load(void);

/* {game, family, ratings: {BOT: number}}, only lent: those measured in that game, or else in the
 * first of its family, or else in the first of all. */
const json_t *bot_ratings_for(const json_t *all, const char *game, const char *family);

double bot_rating(const json_t *measured, const char *bot);

/* The request's "bot", which must have a rating. */
rd_status bot_ratings_read_name(const json_t *all, const json_t *request, char out[RD_CODE_SIZE],
                                fault *why);

#endif
