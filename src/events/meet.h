/* An event: who takes part, who has been paired with whom, and the results. In C it is a "meet",
 * since "event" names what happens in a game, and in libevent. Nothing here does I/O.
 *
 * A *person* takes one seat. An *entrant* is what is paired and ranked: one person, or partners in
 * a team game. A *side* is an entrant's place at a board, so a team game has two sides. */
#ifndef EVENTS_MEET_H
#define EVENTS_MEET_H

#include "core/error.h"

enum {
    MEET_MAX_PEOPLE = 128,
    MEET_MAX_ENTRANTS = MEET_MAX_PEOPLE,
    MEET_MAX_ROUNDS = 250,
    MEET_MAX_SIDES = RD_MAX_SEATS,
    MEET_TABLE_SIZE = 16,
    NOBODY = -1,
};

typedef enum { MEET_ROUND_ROBIN, MEET_SWISS, MEET_KNOCK_OUT } meet_format;

/* How a game's seats fall into sides. */
typedef struct {
    int seats, sides;
    int side_of[RD_MAX_SEATS];
} meet_shape;

/* Refuses a game whose teams differ in size. */
rd_status meet_shape_of(const rd_rules *rules, meet_shape *out, rd_error *err);

static inline int meet_team_size(const meet_shape *shape) {
    return shape->seats / shape->sides;
}

typedef enum { PERSON_NONE, PERSON_PRESENT, PERSON_WITHDRAWN } person_state;

typedef struct {
    person_state state;
    int member;             /* Of the club, or NOBODY for a bot. */
    char bot[RD_CODE_SIZE]; /* Empty for a member. */
    int entrant;
    bool on_set; /* Plays on a real set, and not on a phone. */
} meet_person;

typedef enum { RESULT_NONE, RESULT_PLAYED, RESULT_FORFEIT } result_kind;

/* One scorer has won, several have drawn, and the other sides have lost. */
typedef struct {
    result_kind kind;
    uint8_t scorers; /* A bit for each side. */
} meet_result;

typedef struct {
    int round;  /* From 1. */
    int number; /* From 1 in each round; 0 for a bye. A replay has its first game's. */
    int slot;   /* In a knock-out, its place in the round's bracket. */
    int entrants[MEET_MAX_SIDES]; /* By side. A bye has only the first. */
    int people[RD_MAX_SEATS];     /* By seat; NOBODY where a bot stands in for a partner. */
    char table[MEET_TABLE_SIZE];  /* Empty for a game on a real set. */
    meet_result at_table;
    meet_result entered; /* By the organiser. It overrules the table's. */
    int through;         /* The side that the organiser sent on after a draw, or NOBODY. */
    bool replayed;       /* A later board settles this one's place in the bracket. */
    int64_t finished;    /* When it first had a result, in seconds since 1970. */
} meet_board;

typedef struct {
    meet_format format;
    meet_shape shape;
    int wanted_rounds; /* For a Swiss; 0 lets the size of the field decide. */
    int rounds;        /* Those that have been paired. */
    meet_person people[MEET_MAX_PEOPLE];
    int seeds[MEET_MAX_ENTRANTS]; /* The lower, the stronger. */
    meet_board *boards;           /* In order of round. */
    int board_count;
} meet;

void meet_free(meet *self);

/* A blank board in the latest round. It stays valid until the next is added or one is dropped. */
meet_board *meet_add_board(meet *self);
void meet_drop_board(meet *self, int index);

static inline bool board_is_bye(const meet_board *board) {
    return board->entrants[1] == NOBODY;
}

static inline meet_result board_result(const meet_board *board) {
    return board->entered.kind != RESULT_NONE ? board->entered : board->at_table;
}

static inline bool result_scores(meet_result result, int side) {
    return (result.scorers >> side) & 1U;
}

static inline bool result_is_draw(meet_result result) {
    return __builtin_popcount(result.scorers) > 1;
}

/* In half points. */
static inline int result_halves(meet_result result, int side) {
    if (!result_scores(result, side)) {
        return 0;
    }
    return result_is_draw(result) ? 1 : 2;
}

/* NOBODY if the entrant is not at that board. */
int board_side_of(const meet_board *board, int entrant);

/* Who goes on from a knock-out's board; NOBODY if it is undecided, or if all forfeited. */
int board_survivor(const meet_board *board);

/* Whether it keeps the next round waiting: it has no result, or is a knock-out's open draw. */
bool meet_board_is_open(const meet *self, const meet_board *board);

/* How many of the entrant's people are present. An entrant with none is not paired. */
int meet_present(const meet *self, int entrant);

/* Whether anyone belongs to the entrant, present or not. */
bool meet_has_entrant(const meet *self, int entrant);

/* The entrant's latest board in that round, or in any if it is 0; NOBODY if there is none. */
int meet_board_of(const meet *self, int entrant, int round);

#endif
