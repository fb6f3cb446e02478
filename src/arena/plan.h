/* What a match or a tournament is to be. Without a time limit, it settles every game. */
#ifndef ARENA_PLAN_H
#define ARENA_PLAN_H

#include "arena/statistics.h"
#include "redoubt/bot.h"

enum { ARENA_MAX_BOTS = 64, ARENA_MAX_GAMES = 100 * 1000 * 1000 };

enum { ARENA_DESCRIPTION_VERSION = 1 };

typedef struct {
    const char *argument; /* As typed: "old=level5@old.weights". */
    const char *spec;     /* Without the label, for player_new. */
    char label[RD_MESSAGE_SIZE];
    rd_budget budget;
} arena_bot;

typedef enum { ARENA_MATCH, ARENA_ROUND_ROBIN, ARENA_GAUNTLET } arena_format;

typedef enum {
    SETUPS_DRAWN,    /* As the strongest level would choose them. */
    SETUPS_RANDOM,   /* Any legal ones. */
    SETUPS_OWN,      /* Each bot chooses, afresh in every game. */
    SETUPS_SUPPLIED, /* From the plan's book. */
} setup_source;

const char *setup_source_name(setup_source source);

typedef struct {
    rd_setup *setups; /* One for each seat, then the next round's. */
    size_t count;
} setup_book;

typedef struct {
    int base_ms; /* 0 for no clock. */
    int increment_ms;
} arena_time_control;

typedef struct {
    const rd_rules *rules;
    arena_format format;
    arena_bot bots[ARENA_MAX_BOTS];
    int bot_count;
    int games; /* Of each encounter. */
    uint64_t seed;
    setup_source setups;
    setup_book book;
    arena_time_control clock;
    int timeout_ms;

    /* These leave each game as it is, so they may differ when a run is resumed. */
    bool has_sprt;
    sprt test;
    int workers;
    const char *folder;      /* Gets a record of each game, unless it is NULL. */
    bool resumes;            /* The records already in the folder count. */
    const char *transcripts; /* Gets what is said to and by each program, unless it is NULL. */
} arena_plan;

/* Reads "BOT" or "LABEL=BOT", and borrows the argument. */
arena_bot arena_bot_of(const char *argument);

/* Whether every bot can be handed a setup. If not, *refuser is the first that cannot. */
bool arena_plan_can_share_setups(const arena_plan *plan, const arena_bot **refuser);

/* Refuses a bot that could not play, before any game is started. */
rd_status arena_plan_check_bots(const arena_plan *plan, rd_error *err);

/* All that settles the games, as lines of text. The caller frees *out. */
rd_status arena_plan_describe(const arena_plan *plan, char **out, rd_error *err);

/* Tells apart two descriptions, or books, that differ by accident. */
uint32_t arena_checksum(const void *bytes, size_t size);

#endif
