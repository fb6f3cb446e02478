/* The arithmetic of a table's clocks. It reads no time and no game: it is told both, and only what
 * is public of the game, so that a clock can give nothing away. Times are in milliseconds. */
#ifndef SERVER_CLOCK_H
#define SERVER_CLOCK_H

#include "redoubt/game.h"
#include "support/clock.h"

typedef enum {
    CLOCK_NONE,
    CLOCK_INCREMENT,
    CLOCK_DELAY,
    CLOCK_MOVE,
    CLOCK_DAYS,
    CLOCK_TOURNAMENT,
} clock_kind;

/* Every kind is some mixture of these. Each is 0 where it does not apply. */
typedef struct {
    clock_kind kind;
    int64_t bank;      /* Each seat's time for the whole game. */
    int64_t increment; /* Added to the bank after each decision. */
    int64_t free;      /* Each decision may take this long before the bank is touched. */
    int64_t setup;     /* For the setups, from when the last seat is taken. */
    int64_t game;      /* For all of the play, after which it is a draw. */
    int overruns;      /* Running out only starts the free time again, until this many times. */
    int skips;         /* Running out only skips the turn, until this many times. */
} time_control;

typedef enum { STAGE_IDLE, STAGE_SETUP, STAGE_PLAY } clock_stage;

/* What the clocks need to know of a table. */
typedef struct {
    clock_stage stage; /* Idle while a seat is open, and once the game is over. */
    rd_seat timed;     /* The person who is to move, or RD_NONE. */
    int ply;
} clock_position;

typedef struct {
    time_control control;
    clock_position at;
    int64_t stage_began, turn_began;
    int64_t paused_at;           /* CLOCK_NEVER unless it is paused. */
    int64_t banks[RD_MAX_SEATS]; /* As they were when the turn began. */
    int lapses[RD_MAX_SEATS];    /* How often each seat has run out. */
} game_clock;

game_clock clock_new(time_control control);

/* Charges the turn that has ended, if one has, and starts the next. */
void clock_follow(game_clock *self, clock_position at, int64_t now);

/* Stops every clock, or starts them again where they stood. */
void clock_pause(game_clock *self, bool paused, int64_t now);

/* When the next limit is reached, or CLOCK_NEVER. */
int64_t clock_deadline(const game_clock *self);

typedef enum {
    LAPSE_NONE, /* Nothing, or an overrun that is only counted. */
    LAPSE_SETUP,
    LAPSE_GAME,
    LAPSE_SKIP, /* This and the next are the timed seat's. */
    LAPSE_LOSS,
} clock_lapse;

/* Deals with the first limit that has been reached, and says what the game must now be told. */
clock_lapse clock_expire(game_clock *self, int64_t now);

/* What is left of each time. The last two are CLOCK_NEVER unless they are running. */
typedef struct {
    int64_t banks[RD_MAX_SEATS];
    int64_t free, setup, game;
} clock_reading;

clock_reading clock_read(const game_clock *self, int64_t now);

#endif
