/* The web server: the page, its JSON API, and the tables behind them. */
#ifndef SERVER_SERVER_H
#define SERVER_SERVER_H

#include "redoubt/base.h"
#include "server/base/client_limits.h"
#include "server/contests/house_bots.h"
#include "server/net/listen_config.h"

enum {
    SERVER_USUAL_GRACE_SECONDS = 60,
    SERVER_MOST_GRACE_SECONDS = 24 * 60 * 60,
};

typedef struct {
    listen_config listen;
    const char *db_path;   /* NULL for redoubt/redoubt.db in the user's XDG data folder. */
    const char *games_dir; /* A folder of variant files to offer as well, or NULL. */
    const char *proxy; /* The numeric address that a proxy connects from; NULL for this machine. */
    client_limits limits;
    house_config house;
    int grace_seconds; /* How long a player may be gone before the others can claim. */
    bool open_browser; /* Open the page, if there is a desktop. */

    /* May be NULL. Called after a stop signal, once everything is on disk and no child is left. All
     * that remains is to wait for thought that nobody will hear, and to free memory. */
    void (*safe_to_exit)(void);
} server_config;

/* Serves until SIGINT or SIGTERM. Once it listens, it prints "Redoubt is at URL" as the first line
 * of standard output, and when shared, the address for others with its QR code. False if it could
 * not start, or not go on. */
bool server_run(const server_config *config, rd_error *err);

#endif
