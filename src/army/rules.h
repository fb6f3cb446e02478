/* The resolved rules of an army game. */
#ifndef ARMY_RULES_H
#define ARMY_RULES_H

#include "army/fast/tables.h"
#include "core/engine.h"

enum {
    ARMY_MAX_TERRAINS = 16,
    ARMY_MAX_SIZE = RD_MAX_SETUP_PIECES,
    ARMY_MAX_SHUTTLE = 16,
    ARMY_MAX_RESCUES = 8,
    RAILS_PER_SQUARE = 8,
    OUTCOME_COUNT = RD_OUTCOME_FRIENDLY + 1,
    COMPASS_POINTS = 8,
};

/* Plainest first: a move that several gaits allow is told as the plainest. */
typedef enum {
    GAIT_STEP,
    GAIT_RAIL,
    GAIT_SLIDE,
    GAIT_TWO_STEPS,
    GAIT_RAIL_TURNING,
    GAIT_FLY,
    GAIT_SHELL,
    GAIT_FIRE,
    GAIT_KINDS,
} gait_kind;

/* As variant files spell them; ends with NULL. */
extern const char *const GAIT_NAMES[];

static inline bool strikes_from_afar(gait_kind kind) {
    return kind == GAIT_SHELL || kind == GAIT_FIRE;
}

/* One way of moving, shared by all the ranks that have it. */
typedef struct {
    gait_kind kind;
    int range;           /* The most squares that it covers; for GAIT_FIRE, the exact number. */
    uint16_t ground;     /* The terrains that it may enter, a bit for each. */
    bool moves, attacks; /* Whether it may end on an empty square, and on an enemy. */
    bool ignores_safety;
    rank_set ranks;
} gait;

typedef uint32_t gait_set;

typedef enum { TERRAIN_SETUP_NO, TERRAIN_SETUP_YES, TERRAIN_SETUP_NAMED } terrain_setup;

typedef struct {
    const char *name;
    char letter;
    bool solid, safe, locks, water, diagonals;
    bool clear; /* Solid, yet a shot passes over it. */
    terrain_setup setup;
} terrain;

typedef struct {
    uint8_t count;
    struct {
        uint8_t rail, position;
    } stops[RAILS_PER_SQUARE];
} rail_stops;

/* Where a seat sets up, and the rows and columns around that as the seat sees them. */
typedef struct {
    int count;
    rd_square squares[RD_MAX_SQUARES];
    int back_depth, front_depth, left_column, right_column;
    int far_depth; /* Of the enemy's back row. */
} home_zone;

typedef enum { SHOW_BOTH, SHOW_ATTACKER, SHOW_NEITHER } fights_show;
typedef enum { SIGHT_OWN, SIGHT_ALLIES, SIGHT_ALL, SIGHT_NONE } sight;
typedef enum { START_SETUP, START_FACE_DOWN, START_DEALT } start_kind;
typedef enum { RUN_ARRIVE, RUN_ADJACENT, RUN_SURVIVE } run_kind;

typedef struct {
    rd_rules head;

    terrain terrains[ARMY_MAX_TERRAINS];
    int terrain_count;
    uint8_t terrain_of[RD_MAX_SQUARES];
    rd_square toward[RD_MAX_SQUARES][COMPASS_POINTS]; /* The next square along a link. */
    rail_stops rails_at[RD_MAX_SQUARES];
    neighbour_list rail_neighbours[RD_MAX_SQUARES];
    home_zone homes[RD_MAX_SEATS];
    rank_set start_ranks[RD_MAX_SQUARES];
    uint8_t friends[RD_MAX_SEATS]; /* The sides of each side's team. */

    rd_rank_info ranks[RD_ARMY_MAX_RANKS];
    int army_size;
    uint8_t first_slot[RD_ARMY_MAX_RANKS]; /* Where a rank starts in the army listed by rank. */
    rd_rank slot_rank[ARMY_MAX_SIZE];

    gait gaits[ARMY_MAX_GAITS];
    int gait_count;
    gait_set gaits_of[RD_ARMY_MAX_RANKS];
    gait_set blind_gaits; /* For a piece whose own player does not know it. */
    const char *gait_names[RD_ARMY_MAX_RANKS][ARMY_MAX_GAITS];

    rank_set all, mobile, sailors, objectives, guards, objective_takers, runners, spotting;
    rank_set interceptors, interceptable, shows_objective, shows_defender, rescuers, rescuable;

    uint8_t outcome[RD_ARMY_MAX_RANKS][RD_ARMY_MAX_RANKS];
    rank_set defenders_for[OUTCOME_COUNT][RD_ARMY_MAX_RANKS]; /* By outcome and attacker. */
    rank_set attackers_for[OUTCOME_COUNT][RD_ARMY_MAX_RANKS]; /* By outcome and defender. */

    int two_squares, quiet_limit, ply_limit, skip_limit, rescues, reserve;
    int slow_opening, pursuit_shuttle, pursuit_length;
    bool more_squares, quiet_loses, blind_attack, losing_attacks;
    bool weakest_takes_objective;
    bool spent_loses, stalemate_draws, teams_fall_together, objectives_meet;
    bool sides_by_two_in_a_row;
    bool has_reserve; /* From the start, or through firing. */
    rd_seat first;
    fights_show fights_show;
    sight sight;
    start_kind start;
    run_kind run;

    grid_rules grid;
    network_rules network;
} army_rules;

static inline const army_rules *army_rules_of(const rd_rules *rules) {
    return (const army_rules *)rules;
}

static inline const rd_square_info *square_info(const army_rules *rules, rd_square square) {
    return &rules->head.board.squares[square];
}

static inline bool objective_may_repel(const army_rules *rules) {
    return rules->guards || rules->weakest_takes_objective || rules->objective_takers != rules->all;
}

static inline int depth_for(const army_rules *rules, rd_seat side, rd_square square) {
    return board_depth(&rules->head.board, rules->head.seats[side].edge, square);
}

static inline bool is_far_row(const army_rules *rules, rd_seat side, rd_square square) {
    return depth_for(rules, side, square) == rules->homes[side].far_depth;
}

/* The middle row of a board with an odd number is in neither half. */
static inline bool is_own_half(const army_rules *rules, rd_seat side, rd_square square) {
    return 2 * depth_for(rules, side, square) < rules->homes[side].far_depth;
}

static inline bool is_far_half(const army_rules *rules, rd_seat side, rd_square square) {
    return 2 * depth_for(rules, side, square) > rules->homes[side].far_depth;
}

#endif
