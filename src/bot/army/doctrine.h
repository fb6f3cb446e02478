/* What a bot works out once from the rules of an army game. */
#ifndef BOT_ARMY_DOCTRINE_H
#define BOT_ARMY_DOCTRINE_H

#include "redoubt/army.h"
#include "redoubt/rules.h"

typedef uint32_t rank_bits;

static inline rank_bits rank_bits_of(int rank) {
    return (rank_bits)1 << rank;
}

/* The lowest rank of a set that is not empty. */
static inline int rank_bits_first(rank_bits ranks) {
    return __builtin_ctz(ranks);
}

#define FOR_EACH_RANK(rank, ranks)                                                                 \
    for (rank_bits left_##rank = (ranks), (rank) = 0;                                              \
         left_##rank && ((rank) = (rank_bits)rank_bits_first(left_##rank), true);                  \
         left_##rank &= left_##rank - 1)

enum { FAR_AWAY = 255, MOST_NEIGHBOURS = 12 };

/* Ranks that move alike. */
typedef struct {
    rd_rank example;
    rank_bits ranks;
    bool attacks;
    bool strikes_afar; /* It can attack distant squares that it could not move to. */
    bool steps_only;
    bool enters[RD_MAX_SQUARES]; /* Some move of its ends there. */
} stride;

typedef struct {
    int count;
    rd_square squares[MOST_NEIGHBOURS];
} neighbourhood;

typedef struct {
    const rd_rules *rules;
    const rd_rules_info *info;

    rd_outcome fight[RD_ARMY_MAX_RANKS][RD_ARMY_MAX_RANKS]; /* [attacker][defender] */
    rd_army_traits traits[RD_ARMY_MAX_RANKS];
    int counts[RD_ARMY_MAX_RANKS];
    rank_bits all, mobile, objectives, guards, runners, interceptors;
    rank_bits fighters;  /* Mobile, and no objective. */
    rank_bits obstacles; /* Immobile, and no objective. */
    rank_bits clearers;  /* The few that can remove an obstacle. */
    rank_bits rangers;   /* Those that go further in a move than most. */

    stride gaits[RD_ARMY_MAX_RANKS];
    int gait_count;
    int gait_of[RD_ARMY_MAX_RANKS]; /* For a mobile rank. */
    int common_gait;                /* That of the most pieces. */

    bool fights_name_ranks;
    bool stalling_loses;   /* The quiet limit is a loss for somebody, not a draw. */
    bool arrival_is_final; /* A runner on the far row has won, whatever stands beside it. */

    const rd_square_info *squares[RD_MAX_SQUARES];
    neighbourhood around[RD_MAX_SQUARES];
    uint8_t steps[RD_MAX_SQUARES][RD_MAX_SQUARES]; /* Between two squares of an empty board. */
    uint8_t depth[RD_MAX_SEATS][RD_MAX_SQUARES];   /* Rows from a seat's own edge. */
    int far_row[RD_MAX_SEATS];
    int home_back[RD_MAX_SEATS], home_front[RD_MAX_SEATS]; /* As depths. */
} doctrine;

void doctrine_init(doctrine *lore, const rd_rules *rules);

/* From 0 on the back row of a seat's home to 1 on its front row. */
float doctrine_forwardness(const doctrine *lore, rd_seat seat, rd_square square);

/* The square one row further from a seat's edge, or RD_NONE. */
rd_square doctrine_ahead(const doctrine *lore, rd_seat seat, rd_square square);

/* Steps from one square to each, never entering a `closed` one. `closed` may be NULL. */
void doctrine_walk(const doctrine *lore, rd_square from, const bool *closed, uint8_t *steps);

static inline bool outcome_removes_defender(rd_outcome outcome) {
    return outcome == RD_OUTCOME_WIN || outcome == RD_OUTCOME_BOTH;
}

static inline bool outcome_removes_attacker(rd_outcome outcome) {
    return outcome == RD_OUTCOME_LOSS || outcome == RD_OUTCOME_BOTH;
}

#endif
