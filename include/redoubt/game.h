/* The referee's game: a sequence of decisions, with every rank known.
 *
 * A call that fails changes nothing and tells the listener nothing. Listeners may be NULL. Only
 * rd_game_new allocates. */
#ifndef REDOUBT_GAME_H
#define REDOUBT_GAME_H

#include "redoubt/base.h"
#include "redoubt/event.h"
#include "redoubt/setup.h"

RD_BEGIN_API

typedef enum {
    RD_PHASE_SETUP,  /* The pending seats owe a setup, in any order. */
    RD_PHASE_CHANCE, /* The referee owes rd_game_chance. */
    RD_PHASE_PLAY,   /* The seat to move owes an action. */
    RD_PHASE_OVER,
} rd_phase;

/* All of this is public. Sets of seats have a bit for each. */
typedef struct {
    rd_phase phase;
    uint8_t pending; /* The seats that owe a decision. */
    uint8_t out;     /* The seats that have left the game. */
    uint8_t winners; /* A whole team; empty for a draw or an unfinished game. */
    rd_seat to_move; /* Who decides next in RD_PHASE_PLAY; otherwise RD_NONE. */
    rd_seat winner;  /* The lowest of the winners, or RD_NONE. */
    int ply;         /* Actions played so far. */
    int quiet;       /* Progress toward quiet_limit. */
    int quiet_limit; /* 0 if there is none. */
    int ply_limit;

    /* Why the game ended; NULL until then. A static string: "objective-captured",
     * "objective-arrived", "objectives-met", "no-movable-piece", "no-legal-move", "both-immobile",
     * "quiet-limit", "ply-limit", "slow-opening", "pursuit", or that of a call: "resignation",
     * "timeout", "abandoned", "forfeit", "agreement". legends.h lists a few more. */
    const char *reason;
} rd_state;

/* The caller owns *out, which is NULL on failure. Borrows the rules. */
rd_status rd_game_new(const rd_rules *rules, rd_game **out);
void rd_game_free(rd_game *game); /* Accepts NULL. */

/* Back to before the setups. */
void rd_game_reset(rd_game *game);

/* Overwrites `to`, which must have been made from the same rules. */
void rd_game_copy(rd_game *to, const rd_game *from);

/* Those that it was made from. */
const rd_rules *rd_game_rules(const rd_game *game);

/* Points into the game, so it changes as the game does. */
const rd_state *rd_game_state(const rd_game *game);

/* Starts the game afresh from "flag@a1 scout@a4 / flag@j10 marshal@e7": each seat's pieces, on
 * any squares. They start hidden and unmoved, or shown if "+" follows the square. In the army
 * games the rest of each army counts as captured, with its ranks public. */
rd_status rd_game_place(rd_game *game, const char *pieces, rd_error *err);

/* Fails with RD_ERR_ILLEGAL if the seat owes no setup, or if rd_setup_check would. */
rd_status rd_game_set_up(rd_game *game, rd_seat seat, const rd_setup *setup,
                         const rd_listener *listener, rd_error *err);

enum { RD_CHANCE_TEXT_SIZE = 8192 };

/* In RD_PHASE_CHANCE, rd_game_roll draws an outcome as one line of text, and rd_game_chance plays
 * it. The text holds secrets: it belongs in the record. A deal is written as for rd_game_place. */
void rd_game_roll(const rd_game *game, rd_rng *rng, char out[RD_CHANCE_TEXT_SIZE]);
rd_status rd_game_chance(rd_game *game, const char *outcome, const rd_listener *listener,
                         rd_error *err);

/* Writes at most `capacity` legal actions and returns how many there are: none unless the seat is
 * to move. The list and its order depend on that seat's view alone. It is fastest with room for
 * max_actions, and may then use the rest of that room as scratch space. With no capacity, `out`
 * may be NULL. */
size_t rd_game_actions(const rd_game *game, rd_seat seat, rd_action *out, size_t capacity);

/* Any number is safe to pass as the action. A refusal's code names its rule. */
rd_status rd_game_play(rd_game *game, rd_seat seat, rd_action action, const rd_listener *listener,
                       rd_error *err);

/* What happens at a table besides legal actions. Possible in any phase until the game is over. */
typedef enum {
    RD_CALL_RESIGN,
    RD_CALL_TIMEOUT, /* With RD_NONE for the seat, a draw. */
    RD_CALL_ABANDON, /* With RD_NONE for the seat, a draw. */
    RD_CALL_FORFEIT,
    RD_CALL_SKIP, /* The seat to move loses its turn, where the variant allows that. */
    RD_CALL_DRAW, /* Agreed by all; the seat is RD_NONE. */
} rd_call;

/* Fails with RD_ERR_ILLEGAL if the game is over, or the seat cannot make that call now. */
rd_status rd_game_call(rd_game *game, rd_call call, rd_seat seat, const rd_listener *listener,
                       rd_error *err);

/* Tests every invariant of the game. Slow: for tests and fuzzers. */
bool rd_game_is_sound(const rd_game *game, rd_error *err);

RD_END_API
#endif
