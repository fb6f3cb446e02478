/* A game in the terminal. The session holds the record, as a referee does; all that it prints
 * comes from one seat's view or a spectator's. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include <limits.h>

#include "core/text.h"
#include "display/scene.h"
#include "players/player.h"

typedef struct {
    player *bot; /* NULL for a person. */
    label_style labels;
    size_t news; /* The first event that this person has yet to be shown. */
} seating;

typedef struct {
    const rd_rules *rules;
    rd_record *record;
    rd_view *view;
    seating seats[RD_MAX_SEATS];
    rd_rng rng;
    rd_budget budget;
    char path[PATH_MAX]; /* Where the game is saved. */
    bool saved;          /* The file holds every step. */
    rd_seat at_keyboard; /* Whose secrets may be on the screen, or RD_NONE. */
    bool leaving;

    /* For a game that is part of something larger: words that come before a prompt's own. */
    const struct verb *host_verbs;
    void *host;
} session;

/* Until the game is over, the person leaves or the input ends. */
rd_status session_run(session *self, rd_error *err);

rd_status session_save(session *self, rd_error *err);

const rd_state *session_state(const session *self);

/* Overwrites the session's view. The viewer is a seat or RD_SPECTATOR. */
scene session_look(session *self, rd_seat viewer);

/* Redraws the screen for that viewer, with the events from the one of index `news`. */
rd_status session_draw(session *self, rd_seat viewer, size_t news, rd_error *err);

/* Hides the board if another person must not see it. */
void session_cover(session *self);

/* One decision of a person, behind the cover if there is one. */
rd_status session_ask(session *self, rd_seat seat, rd_error *err);

/* Each waits for one decision of a person, or for them to leave. */
rd_status setup_ask(session *self, rd_seat seat, rd_error *err);
rd_status turn_ask(session *self, rd_seat seat, rd_error *err);

#endif
