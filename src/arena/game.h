/* Plays one game of a schedule. */
#ifndef ARENA_GAME_H
#define ARENA_GAME_H

#include <stdatomic.h>

#include "arena/schedule.h"
#include "redoubt/record.h"

/* Plays into a new record. Fails with PLAYER_STOPPED once *stop is true. */
rd_status arena_game_play(const arena_plan *plan, const arena_fixture *fixture,
                          const atomic_bool *stop, rd_record *record, rd_error *err);

#endif
