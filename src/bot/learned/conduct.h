/* How each piece has behaved, as anyone watching could tell. */
#ifndef BOT_LEARNED_CONDUCT_H
#define BOT_LEARNED_CONDUCT_H

#include "bot/learned/primer.h"

/* What was commonly known of the other piece in a meeting. */
typedef enum {
    REPUTE_STILL,
    REPUTE_MOVER,
    REPUTE_VETERAN, /* It has been in a fight that did not name it. */
    REPUTE_NAMED,   /* Plus its role. */
    REPUTES = REPUTE_NAMED + ROLES,
} repute;

typedef enum {
    DEED_APPROACHED,
    DEED_LEFT,
    DEED_STOOD_BY,
    DEED_COVERED, /* It stepped beside a friend that the foe was beside. */
    DEED_BACKED,  /* It was beside a friend that stood by. */
    DEEDS,
} deed;

enum { TRAIL_LENGTH = 5, LONGEST_STALK = 4 };

typedef struct {
    uint32_t met[DEEDS];           /* A bit for each repute. */
    rd_square trail[TRAIL_LENGTH]; /* Where it came from, latest first. */
    int8_t stalked[ROLES]; /* Its steps towards named foes nearby, less those away from them. */
    uint8_t moves;
    uint8_t edition; /* Changes with `met` and `stalked`. */
} habit;

typedef struct {
    habit of[RD_MAX_PIECES];
    rd_square last_arrival; /* Where the latest move ended, or RD_NONE. */
} conduct;

void conduct_start(conduct *record);

/* Notes a move that is about to be played. */
void conduct_note(conduct *record, const primer *book, const army_public *pub, int plies_played,
                  rd_square from, rd_square to);

/* Works the record out from the plies that a view keeps. */
void conduct_recall(conduct *record, const primer *book, const army_public *pub, int plies_played);

#endif
