/* A view, sorted out for thinking: the pieces on the board, their odds and their recent moves. */
#ifndef BOT_ARMY_SURVEY_H
#define BOT_ARMY_SURVEY_H

#include "bot/army/doctrine.h"
#include "redoubt/view.h"

typedef enum { TROOP_OWN, TROOP_ALLY, TROOP_ENEMY, TROOP_FACE_DOWN } allegiance;

/* One piece, on the board or off it. */
typedef struct {
    allegiance allegiance;
    rd_place place;
    rd_square square, start;
    rd_seat side;
    bool open, shown, moved;
    bool locked; /* It stands where no piece moves again. */

    rank_bits ranks;               /* What it could be. */
    float odds[RD_ARMY_MAX_RANKS]; /* Of each of those. */
    float mobility;                /* The odds that it can move. */
    float mystery;                 /* 0 if its rank is known, and near 1 if it could be any. */

    int chases; /* Its moves since the last fight that an enemy answered by stepping away. */
    int stalls; /* Its attacks since the last fight that moved nothing. */
} troop;

enum { SURVEY_PLIES = 96 };

typedef struct {
    const doctrine *lore;
    const rd_view *view;
    const rd_state *state;
    rd_seat seat, side; /* The side is RD_NONE until a flip has settled it. */
    rd_seat enemy_side; /* Any one of them. */
    bool hostile[RD_MAX_SEATS];

    troop troops[RD_MAX_PIECES]; /* By piece number. */
    int troop_count;
    troop *at[RD_MAX_SQUARES];
    troop *own[RD_MAX_PIECES], *enemies[RD_MAX_PIECES]; /* Those on the board. */
    int own_count, enemy_count;

    float alive[RD_MAX_SEATS][RD_ARMY_MAX_RANKS];     /* Expected, by side. */
    float face_down[RD_MAX_SEATS][RD_ARMY_MAX_RANKS]; /* The odds of any face-down piece. */

    rd_army_ply plies[SURVEY_PLIES]; /* Those since the last fight, latest first. */
    int ply_count;
} survey;

/* Fills in all but the odds and what follows from them. */
void survey_take(survey *field, const doctrine *lore, const rd_view *view);

/* How often the piece has left this square since the last fight. */
int survey_departures(const survey *field, const troop *piece, rd_square square);

/* The odds that a piece is one of these ranks. */
static inline float troop_odds(const troop *piece, rank_bits ranks) {
    float sum = 0;
    FOR_EACH_RANK(rank, piece->ranks & ranks) {
        sum += piece->odds[rank];
    }
    return sum;
}

static inline bool troop_is_known(const troop *piece) {
    return (piece->ranks & (piece->ranks - 1)) == 0;
}

/* How one of our mobile pieces may be ordered about. */
static inline const stride *troop_gait(const doctrine *lore, const troop *piece) {
    const bool known = troop_is_known(piece);
    return &lore->gaits[known ? lore->gait_of[rank_bits_first(piece->ranks)] : lore->common_gait];
}

#endif
