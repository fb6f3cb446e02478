/* The options that `match` and `tournament` share. */
#ifndef CLI_ARENA_OPTIONS_H
#define CLI_ARENA_OPTIONS_H

#include "arena/plan.h"
#include "cli/command.h"

// clang-format off
#define ARENA_FLAGS                                                                               \
    {"seed", "N", "picks the games (default 1)", false},                                          \
    FLAG_JOBS,                                                                                    \
    {"movetime", "MS", "the most a bot may think for one decision; 50,200 for each bot", false},  \
    {"nodes", "N", "the same as a count of positions, which is repeatable", false},               \
    {"clock", "S[+S]", "seconds for a seat's game, and added after each decision", false},        \
    {"timeout", "S", "seconds after which a program forfeits, with no clock (default 10)", false},\
    {"setups", "FROM", "drawn (the default), random, own, or a file or folder", false},           \
    {"save", "DIR", "save a record of each game in this folder", false},                          \
    {"resume", NULL, "play only the games that the --save folder lacks", false},                  \
    {"transcripts", "DIR", "save what each program was told and answered", false},                \
    {"progress", "N", "print a line on standard error after every N games", false},               \
    FLAG_SET,                                                                                     \
    FLAG_JSON
// clang-format on

/* Fills in all but the format and the book, and loads call->rules. */
rd_status arena_read_options(invocation *call, arena_plan *plan);

#endif
