/* People's games of one variant, in memory and ready to replay. */
#ifndef TRAIN_ARMY_ARCHIVE_H
#define TRAIN_ARMY_ARCHIVE_H

#include "redoubt/setup.h"
#include "support/folders.h"

typedef struct {
    rd_setup setups[RD_MAX_SEATS];
    uint8_t winners;
    size_t action_count;
    rd_action *actions;
} archived_game;

typedef struct {
    size_t count;
    archived_game *games;
} archive;

/* Keeps the finished games of this variant that began with setups, either those held out or the
 * rest, and passes over any other file. Call archive_free whatever the result. */
rd_status archive_read(archive *games, const rd_rules *rules, const path_list *files, bool held_out,
                       rd_error *err);
void archive_free(archive *games);

#endif
