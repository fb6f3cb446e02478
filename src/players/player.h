/* Whoever plays a seat without a person at it: a built-in bot, or a program that speaks one of the
 * protocols. A player is handed views and its own seat's events, never the game.
 *
 * A referee calls player_catch_up before each question, and player_finish at the end. */
#ifndef PLAYERS_PLAYER_H
#define PLAYERS_PLAYER_H

#include <stdatomic.h>
#include <stdio.h>

#include "redoubt/bot.h"
#include "redoubt/record.h"
#include "redoubt/view.h"

typedef struct player player; /* For one seat of one game, and one thread at a time. */

enum { PLAYER_USUAL_TIMEOUT_MS = 10000 };

typedef struct {
    /* A BOT argument: "greedy", "level5@FILE" or "level5:weights=FILE", or PROTOCOL:COMMAND such
     * as "ucc:./mybot". A command is run by the shell, so it must never come from a request or a
     * record. */
    const char *name;
    uint64_t seed;
    rd_budget budget; /* Binds a built-in bot; a program is told it as advice. */

    /* For programs only. */
    int timeout_ms;          /* For each answer when there is no clock; 0 for the usual one. */
    const atomic_bool *stop; /* Once true, a wait ends with PLAYER_STOPPED. May be NULL. */
    FILE *transcript;        /* Gets every line sent and received. May be NULL. */
} player_spec;

/* The codes of a program's failures. A built-in bot fails only with the library's. */
#define PLAYER_CRASH "crash"     /* It could not start, exited, or closed its output. */
#define PLAYER_TIMEOUT "timeout" /* It ran past the timeout or its clock. */
#define PLAYER_FLOOD "flood"     /* It wrote far more than an answer. */
#define PLAYER_JUNK "junk"       /* Its answer cannot be read. */
#define PLAYER_ILLEGAL "illegal" /* Its setup or move breaks the rules. */
#define PLAYER_STOPPED "stopped" /* Not its fault: the spec's `stop` became true. */
#define PLAYER_SYSTEM "system"   /* Not its fault: the machine refused a process or a pipe. */

/* Whether this is the plain name of a built-in bot, and so safe from any source. */
bool player_name_is_known(const char *name);
bool player_name_is_program(const char *name);

/* Whether a referee may choose its setup, or bring it into a game under way. Bots of the ucc and
 * junqi protocols must choose their own, and play every move. */
bool player_takes_setups(const char *name);

/* The one game that the player's protocol carries, or NULL if it can play any. */
const char *player_only_game(const char *name);

/* The "option=value" settings that the player's protocol needs, ending in NULL. They go before the
 * user's own. */
const char *const *player_settings(const char *name);

/* The caller owns *out, which is NULL on failure. Borrows the rules and what the spec points to.
 * A misspelt name, a missing program and a game that the protocol cannot carry are refused here.
 * A program starts only when first asked something, so this also serves as a cheap check. */
rd_status player_new(const rd_rules *rules, const player_spec *spec, player **out, rd_error *err);

/* Accepts NULL. Ends a program and everything that it started. */
void player_free(player *self);

/* Starts and greets a program under its timeout, so that no clock is charged for that. Optional:
 * the first question does it otherwise. It fails as a question does. */
rd_status player_start(player *self, rd_seat seat, rd_error *err);

/* Tells the player what its seat has been able to observe since the last call. After a take-back,
 * make a new player. */
void player_catch_up(player *self, const rd_record *record, rd_seat seat);

typedef struct {
    int64_t remaining_ms[RD_MAX_SEATS];
    int increment_ms;
} player_clock;

/* Holds for the questions that follow. A built-in bot divides its time; a program is waited for
 * until its time is gone. The referee measures and charges the time. */
void player_set_clock(player *self, const player_clock *clock);

typedef struct {
    bool resigns;     /* If so, the rest means nothing. */
    bool offers_draw; /* With the action: play it, then ask the others player_accepts_draw. */
    rd_action action;
} player_decision;

/* A failure is the player's fault, unless it is RD_ERR_NOMEM, PLAYER_STOPPED or PLAYER_SYSTEM, and
 * the player answers no more after it. The referee still checks each answer. */
rd_status player_set_up(player *self, rd_seat seat, rd_setup *out, rd_error *err);
rd_status player_decide(player *self, const rd_view *view, player_decision *out, rd_error *err);

/* For advice, where only an action will do: a program that resigns fails. */
rd_status player_choose(player *self, const rd_view *view, rd_action *out, rd_error *err);

/* A program that fails here declines, and fails again at its next decision. */
bool player_accepts_draw(player *self, const rd_view *view);

/* Gives again the failure that ended a program, if one has. */
rd_status player_check(const player *self, rd_error *err);

/* The game is over, and this is the seat's last view. A program gets a moment to exit: false if it
 * did not. */
bool player_finish(player *self, const rd_view *view);

#endif
