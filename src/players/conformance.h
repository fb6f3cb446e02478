/* Tries an outside bot on every kind of question, and says what it got wrong. */
#ifndef PLAYERS_CONFORMANCE_H
#define PLAYERS_CONFORMANCE_H

#include "players/player.h"

enum { CONFORMANCE_QUOTE_SIZE = 160 };

/* One game against random play. */
typedef struct {
    rd_seat seat;
    int most_plies;
    /* Under a clock, and where the protocol can, from a few plies into a game that others began. */
    bool is_awkward;
} conformance_trial;

typedef struct {
    int decisions;
    const char *failed_step; /* "hello", "setup", "decide", "draw" or "end"; NULL for a pass. */
    rd_error fault;
    char last_sent[CONFORMANCE_QUOTE_SIZE]; /* How the last line to it began. */
} conformance_verdict;

/* A bot's faults go into the verdict. It fails only for what is not the bot's fault. */
rd_status conformance_try(const rd_rules *rules, const player_spec *spec, conformance_trial trial,
                          conformance_verdict *out, rd_error *err);

#endif
