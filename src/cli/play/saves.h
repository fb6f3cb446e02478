/* The folder where games are saved unless the player names a file. */
#ifndef CLI_PLAY_SAVES_H
#define CLI_PLAY_SAVES_H

#include <limits.h>

#include "redoubt/base.h"

/* A name in that folder that no file has. */
rd_status saves_new_path(const char *game, char out[PATH_MAX], rd_error *err);

/* The unfinished game there that was played last. */
rd_status saves_latest(char out[PATH_MAX], rd_error *err);

#endif
