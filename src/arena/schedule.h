/* Who sits where in each game.
 *
 * An encounter is the bots that share a board. In each round, every encounter plays one set: as
 * many games as it has bots, who move one seat on after each. A round's games have the same setups
 * and the same chance. Adding rounds leaves the earlier games as they were. */
#ifndef ARENA_SCHEDULE_H
#define ARENA_SCHEDULE_H

#include "arena/plan.h"

enum { ARENA_MAX_ENCOUNTERS = 4096 };

typedef struct {
    int set_size; /* The bots in an encounter: one for each seat, or for each team. */
    int encounter_count;
    uint8_t encounters[ARENA_MAX_ENCOUNTERS][RD_MAX_SEATS];
    size_t games;
} arena_schedule;

typedef struct {
    size_t number; /* From 0. */
    size_t round;
    int encounter;
    int turn;                 /* Its place in its set. */
    int places[RD_MAX_SEATS]; /* For each seat, its bot's place in the encounter, */
    int bots[RD_MAX_SEATS];   /* and in the plan. */
} arena_fixture;

rd_status arena_schedule_make(const arena_plan *plan, arena_schedule *out, rd_error *err);
arena_fixture arena_schedule_game(const arena_schedule *self, size_t number);

#endif
