/* The folder of a run's records, which are all that resuming needs. Each is saved in one step, so
 * a run that is killed leaves whole games only. */
#ifndef ARENA_FOLDER_H
#define ARENA_FOLDER_H

#include "arena/outcome.h"
#include "arena/schedule.h"

/* Makes the folder and notes the plan's description in it, or on resuming checks that. Keeps other
 * runs out until *lock, a file descriptor or -1, is closed. */
rd_status arena_folder_open(const arena_plan *plan, const char *description, int *lock,
                            rd_error *err);

bool arena_folder_has(const arena_plan *plan, size_t game);
rd_status arena_folder_save(const arena_plan *plan, size_t game, const char *record, rd_error *err);
rd_status arena_folder_load(const arena_plan *plan, const arena_fixture *game, arena_outcome *out,
                            rd_error *err);

#endif
