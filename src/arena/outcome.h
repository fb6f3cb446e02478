/* How a game ended, as plain bytes that can go from one machine to another. */
#ifndef ARENA_OUTCOME_H
#define ARENA_OUTCOME_H

#include "arena/referee.h"

typedef struct {
    uint8_t winners, out; /* A bit for each seat. */
    int plies;
    char reason[RD_CODE_SIZE];
    forfeit_kind forfeits[RD_MAX_SEATS];
    char causes[RD_MAX_SEATS][RD_MESSAGE_SIZE];
} arena_outcome;

/* The game must be over. A game just played and one read back both count through this. */
void arena_outcome_of(const rd_record *record, arena_outcome *out);

#endif
