/* What only the army games have: every variant whose engine is "army". The rules and views
 * given to these functions must be of one. */
#ifndef REDOUBT_ARMY_H
#define REDOUBT_ARMY_H

#include "redoubt/base.h"

RD_BEGIN_API

enum { RD_ARMY_MAX_RANKS = 32 };

/* From the attacker's side. */
typedef enum {
    RD_OUTCOME_WIN,
    RD_OUTCOME_LOSS,
    RD_OUTCOME_BOTH,     /* Both are removed. */
    RD_OUTCOME_REPELLED, /* Nothing moves, and the turn is spent. */
    RD_OUTCOME_SCOUTED,  /* The same, but the attacker's player learns the defender's rank. */
    RD_OUTCOME_FRIENDLY, /* A face-down defender turned out to be the attacker's own. */
} rd_outcome;

/* "win", "loss", "both", "repelled", "scouted" or "friendly". */
const char *rd_outcome_name(rd_outcome outcome);

/* The combat table. An objective that is still guarded repels attackers whatever this says. */
rd_outcome rd_army_fight(const rd_rules *rules, rd_rank attacker, rd_rank defender);

typedef struct {
    /* How it moves, in the words of variant files: "step", "slide", "rail", "rail-turning",
     * "two-steps", "fly", "fire" or "shell", then any limit on its distance, then any "no-attack"
     * or "attack-only". For example "rail 3" or "fly attack-only". */
    const char *const *moves;
    int move_count;
    bool attacks;         /* Some move of its can attack. */
    bool fires;           /* Its attacks remove any target, and send it back to the reserve. */
    bool guards;          /* While one is left, its side's objective repels every attack. */
    bool runs;            /* It wins by reaching the far row. */
    bool spots;           /* It may name the rank of the piece ahead. */
    bool intercepts;      /* It shoots down pieces that fly to a square beside it. */
    bool intercepted;     /* It can be shot down. */
    bool shows_objective; /* Its removal shows its side's objective. */
    bool may_take_objective;
    uint64_t spare[4];
} rd_army_traits;

/* The strings live as long as the rules. */
void rd_army_rank_traits(const rd_rules *rules, rd_rank rank, rd_army_traits *out);

/* What the variant's [rules] and [army] come to under its options, in the words of those keys. */
typedef struct {
    const char *start;       /* "setup", "face-down" or "dealt" */
    const char *sight;       /* "own", "allies", "all" or "none" */
    const char *fights_show; /* "both", "attacker" or "neither" */
    const char *arrival;     /* "arrive", "adjacent" or "survive"; matters if some piece runs */
    rd_seat first;
    int reserve, rescue_limit, slow_opening, pursuit_shuttle, pursuit_length;
    bool spent_loses, teams_fall_together, objectives_meet, weakest_takes_objective;
    uint64_t spare[8];
} rd_army_play_info;

/* The strings live as long as the rules. */
void rd_army_describe_play(const rd_rules *rules, rd_army_play_info *out);

/* Where a piece of this rank could go in one move from a square of an empty board. Writes at most
 * RD_MAX_SQUARES and returns how many. */
int rd_army_empty_reach(const rd_rules *rules, rd_rank rank, rd_square from, rd_square *out);

/* The same among the view's pieces, for a piece of the given side, attacks included. The rules on
 * repetition are ignored, and so is whatever stands on `from`. */
int rd_army_reach(const rd_view *view, rd_seat side, rd_rank rank, rd_square from, rd_square *out);

typedef struct {
    rd_piece piece;
    rd_square from, to; /* Equal for a ply in which nothing travelled. */
    rd_seat seat;
} rd_army_ply;

enum { RD_ARMY_RECENT_PLIES = 256 };

/* The ply played `back` plies before the latest. False once that is more than the view keeps. */
bool rd_army_recent_ply(const rd_view *view, int back, rd_army_ply *out);

RD_END_API
#endif
