/* Types that every part of the library shares, and the contract of every function, to which its
 * own comment only adds.
 *
 * The library never prints, exits, opens a file, starts a thread or keeps global state. Loading
 * rules reads one environment variable: REDOUBT_CPU=plain turns off vector instructions.
 *
 * Ownership. Arguments are only read during the call, unless the function "borrows" one, which
 * must then outlive the result. What comes back through a pointer to a pointer is the caller's to
 * free. A const pointer that is returned is never freed: it lives as long as the first argument,
 * or for ever if that is not one of the library's objects. Strings are UTF-8.
 *
 * Errors. Only a function that returns an rd_status can run out of memory or refuse its input. If
 * it takes no rd_error, it fails only with RD_ERR_NOMEM. Text, files and actions are checked, and
 * may come from anywhere. The caller must see to the rest: that pointers other than `err` are not
 * NULL, that seats, squares, ranks, indexes and members of enumerations are in range, and that
 * objects which are used together come from the same rd_rules. After a failure, only `err` holds
 * anything of use, unless the function says otherwise.
 *
 * Threads. Any number may use an object at once through const pointers. A call that takes it
 * without const needs it to itself. Different objects never interfere.
 *
 * Later releases. A struct that the library only lends, through a const pointer, may gain fields
 * at its end. One that the caller holds keeps its size, and new fields come out of its `spare`:
 * never read that, and leave it zero in what you fill in, as any initialiser does. One with no
 * `spare` is final, and so are the sizes of the buffers that the caller provides. Enumerations may
 * gain members after the present ones, and there may be new kinds, codes and reasons, so expect
 * unknown ones. */
#ifndef REDOUBT_BASE_H
#define REDOUBT_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What stands between these two is exported, with C linkage. All else in the library is hidden. */
// clang-format off
#ifdef __cplusplus
#define RD_BEGIN_API extern "C" { _Pragma("GCC visibility push(default)")
#define RD_END_API _Pragma("GCC visibility pop") }
#else
#define RD_BEGIN_API _Pragma("GCC visibility push(default)")
#define RD_END_API _Pragma("GCC visibility pop")
#endif
// clang-format on

RD_BEGIN_API

/* Of these headers. The number is for #if: 10000 * major + 100 * minor + patch. */
#define RD_VERSION "0.1.0"
#define RD_VERSION_NUMBER 100

/* Of the library that is running, which may be newer. A static string. */
const char *rd_version(void);

typedef struct rd_rules rd_rules; /* One resolved variant. Immutable, so threads may share it. */
typedef struct rd_game rd_game;   /* The truth, hidden ranks included. For referees only. */
typedef struct rd_view rd_view;   /* What one seat, or a spectator, may know. */

typedef uint8_t rd_seat;    /* A player's place at the table, from 0. */
typedef uint8_t rd_square;  /* A point of the board, from 0: row by row, a1 first. */
typedef uint8_t rd_rank;    /* A kind of piece, from 0, in the order of the variant's file. */
typedef uint8_t rd_piece;   /* One piece, for a whole game. The number says nothing of its rank. */
typedef uint32_t rd_action; /* One decision. Store its text, never this number. */

enum {
    RD_NONE = 255,      /* No seat, square, rank or piece; or one that the viewer may not know. */
    RD_SPECTATOR = 254, /* A viewer who knows only what is public. */
    RD_REFEREE = 253,   /* A viewer who knows everything. */
};

enum {
    RD_MAX_SEATS = 4,
    RD_MAX_SQUARES = 255,
    RD_MAX_RANKS = 255,
    RD_MAX_PIECES = 160, /* In one game, all seats together. */
    RD_CODE_SIZE = 32,
    RD_MESSAGE_SIZE = 256,
};

typedef enum {
    RD_OK = 0,
    RD_ERR_NOMEM,
    RD_ERR_SYNTAX,  /* The input cannot be read, or names something that does not exist. */
    RD_ERR_ILLEGAL, /* The input was understood and breaks the rules. */
} rd_status;

/* Held by the caller, so reporting a failure cannot itself fail. Pass NULL when the status is
 * enough. An error that answers a seat's decision depends on that seat's view alone. */
typedef struct {
    int line;                      /* From 1; 0 if the input was not text. */
    int ply;                       /* From 1; 0 if no move is at fault. */
    char code[RD_CODE_SIZE];       /* Names the rule or fault for programs: "two-squares". */
    char message[RD_MESSAGE_SIZE]; /* In English, with no file name, line or final full stop. */
    uint64_t spare[2];
} rd_error;

enum { RD_RANK_SET_WORDS = 4, RD_RANK_SET_WORD_BITS = 64 };

typedef struct {
    uint64_t words[RD_RANK_SET_WORDS];
} rd_rank_set;

static inline bool rd_rank_set_has(const rd_rank_set *set, rd_rank rank) {
    return (set->words[rank / RD_RANK_SET_WORD_BITS] >> (rank % RD_RANK_SET_WORD_BITS)) & 1U;
}

static inline void rd_rank_set_add(rd_rank_set *set, rd_rank rank) {
    set->words[rank / RD_RANK_SET_WORD_BITS] |= UINT64_C(1) << (rank % RD_RANK_SET_WORD_BITS);
}

/* All chance comes from one of these, so any run can be repeated. Copy it to save its state.
 * It is not a cryptographic generator: seed it afresh for each game from one that is. */
typedef struct {
    uint64_t state[4];
} rd_rng;

/* Any seed will do, and gives the same numbers on every machine. */
void rd_rng_seed(rd_rng *rng, uint64_t seed);

/* 64 random bits. */
uint64_t rd_rng_next(rd_rng *rng);

/* Uniform in [0, bound), for a bound above 0. */
uint32_t rd_rng_below(rd_rng *rng, uint32_t bound);

/* Uniform in [0, 1). */
double rd_rng_unit(rd_rng *rng);

RD_END_API
#endif
