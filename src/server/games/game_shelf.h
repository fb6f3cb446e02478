/* The games that the server offers: the built-in ones, and a folder of the host's own. */
#ifndef SERVER_GAME_SHELF_H
#define SERVER_GAME_SHELF_H

#include "server/games/rules_cache.h"

typedef struct house_bots house_bots;

typedef struct {
    json_t *listing; /* GameList of web/src/api/types.ts. */
    json_t *sources; /* The text of each of the host's variants, by name. */
    rules_cache *cache;
    house_bots *house; /* The host's own bots for these games, or NULL. */
} game_shelf;

/* `folder` may be NULL. A file that does not load is reported on standard error and in the listing;
 * only a folder that cannot be read is a failure. Close the shelf either way. */
rd_status game_shelf_open(game_shelf *shelf, const char *folder, rd_error *err);
void game_shelf_close(game_shelf *shelf);

/* The rules that a request's "game" and "settings" name. The caller releases them. */
rd_status game_shelf_choose(game_shelf *shelf, const json_t *request, shared_rules **out,
                            fault *why);

#endif
