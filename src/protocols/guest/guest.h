/* A built-in bot as a guest of another program's referee, on a pair of streams. */
#ifndef PROTOCOLS_GUEST_GUEST_H
#define PROTOCOLS_GUEST_GUEST_H

#include <stdio.h>

#include "redoubt/bot.h"

enum { GUEST_LONGEST_LINE = 16 * 1024 * 1024 };

typedef struct {
    const char *bot; /* As for named_bot_new. */
    uint64_t seed;
    bool prefers_host_seed; /* Where the protocol has one. */
    rd_budget budget;
    FILE *input, *output;
} guest_plan;

/* "redoubt", "ucc" and "junqi", then NULL. */
extern const char *const GUEST_PROTOCOLS[];

/* Plays one game, until the host ends it or the input ends. An error names the input's line. */
rd_status guest_run(const char *protocol, const guest_plan *plan, rd_error *err);

#endif
