/* The bots that whoever started the server added: outside programs, and levels with trained
 * weights. A request knows them only by name. Their commands and paths stay in these files. */
#ifndef SERVER_HOUSE_BOTS_H
#define SERVER_HOUSE_BOTS_H

#include <stdatomic.h>

#include "players/player.h"
#include "server/base/work_queue.h"
#include "server/games/game_shelf.h"

enum {
    HOUSE_MOST_BOTS = 32,
    HOUSE_MOST_SEATS = 64, /* Taken by all of them at once: each may be a process. */
};

typedef struct {
    char name[RD_CODE_SIZE];
    char *player;  /* As a BOT argument. */
    json_t *games; /* The names of those that it can play. */
} house_bot;

/* Only the atomics change once it is open. */
struct house_bots {
    house_bot bots[HOUSE_MOST_BOTS];
    int count;
    int timeout_ms;
    work_queue *callers; /* Threads that wait for these bots, so that no other bot has to. */
    atomic_int seats_taken;
    atomic_bool stopping;
};

typedef struct {
    const char *const *bots;    /* Each "NAME=BOT". Ends with NULL, or is NULL. */
    const char *const *weights; /* Files; the same. */
    int timeout_seconds;
} house_config;

/* Sets shelf->house, which must be freed either way. The shelf must have its games. */
rd_status house_open(game_shelf *shelf, struct event_base *base, const house_config *config,
                     rd_error *err);

/* Ends every wait for a bot, and finishes the work. All of these accept NULL for the house. */
void house_stop(house_bots *self);
void house_free(house_bots *self);

const house_bot *house_find(const house_bots *self, const char *name);

/* A list of HouseBot of web/src/api/types.ts. */
json_t *house_to_json(const house_bots *self);

/* Adds to a request for a table the settings that its bots' protocols need, unless it has its own.
 */
void house_adapt_request(const house_bots *self, json_t *request);

/* Refuses one of these bots that cannot play by the rules, which are NULL for a campaign. Any other
 * name passes. */
rd_status house_admit(const house_bots *self, const char *name, const rd_rules *rules, fault *why);

#endif
