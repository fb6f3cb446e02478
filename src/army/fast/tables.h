/* What the two fast paths work out in advance, and the sets that they keep beside the pieces. */
#ifndef ARMY_FAST_TABLES_H
#define ARMY_FAST_TABLES_H

#include "army/sets.h"
#include "core/board.h"

enum { ARMY_MAX_GAITS = 32, BYTE_VALUES = UINT8_MAX + 1 };

/* How far past its end a fast path may write while it makes a list; max_actions allows for it. */
enum { LIST_SPILL = 8 };

/* An axis has the number of its rising direction. */
enum { GRID_UP, GRID_RIGHT, GRID_DOWN, GRID_LEFT, GRID_DIRECTIONS };
typedef enum { GRID_COLUMN, GRID_ROW, GRID_AXES } grid_axis;

/* For slides, each row and column is also a word, a *line*, in which a square has a bit for each
 * side. So the nearest piece, and whose it is, are found by counting zeros. */
enum {
    BITS_PER_PLACE = 2,
    GRID_LINES = 30, /* Of 26 x 4 or 25 x 5 squares, the most that a bitboard holds. */
    SLIDE_BATCH = LIST_SPILL,
    MOST_SLIDES = 3 * SLIDE_BATCH,
};
_Static_assert(MOST_SLIDES >= BOARD_MAX_SIDE - 2, "every slide of two squares or more");

typedef struct {
    uint8_t line;
    uint8_t bit; /* The lower of its two. */
} line_place;

typedef struct {
    bool on;
    bool slides_attack;
    int width;
    rank_set sliders;
    bitboard land, not_first_column, not_last_column;
    bitboard square[BYTE_VALUES]; /* Empty for what is no square, such as RD_NONE. */
    bitboard around[BITBOARD_SQUARES];
    rd_action step_to[GRID_DIRECTIONS][BITBOARD_SQUARES + 1];

    line_place places[BITBOARD_SQUARES][GRID_AXES];
    uint64_t walls[2][GRID_LINES];       /* Edges and solid squares, as pieces of that side. */
    uint8_t slides_in[2][SET_WORD_BITS]; /* By side, and by the zeros up to the next bit. */
    rd_action slide_by[GRID_DIRECTIONS][MOST_SLIDES]; /* To add to a move that stays put. */
} grid_rules;

/* Secret: it tells which pieces can move. */
typedef struct {
    bitboard own[2], mobile, sliders;
    uint64_t lines[GRID_LINES]; /* Kept only if some rank slides. */
} grid_state;

/* The rails are laid end to end as *stops*, a bit for each, and no rail straddles two words. So the
 * nearest piece along a rail is the nearest set bit. Stop 0 belongs to no square. */
enum { NETWORK_STOPS = BYTE_SET_WORDS * SET_WORD_BITS };

/* How far a gait leads from one stop along its rail, if that is empty. */
typedef struct {
    uint64_t ahead, behind; /* The stop itself, where it leads nowhere. */
    uint64_t furthest;      /* Of each of those. */
    int word;
} rail_run;

typedef enum {
    BY_TABLE,    /* Nothing can stand in its way. */
    BY_RUNS,     /* Along one rail. */
    BY_FLOODING, /* Along any rails, as far as it likes. */
    BY_WALKING,  /* Left to reach.h. */
} network_method;

/* What a gait can do from one square of an empty board. */
typedef struct {
    byte_set reach;
    const rail_run *runs, *runs_end; /* At least one, for BY_RUNS. */
} gait_start;

typedef struct {
    network_method method;
    byte_set ground;
    byte_set if_empty, if_enemy; /* Where it may end. */
    gait_start *from;
} network_gait;

typedef struct {
    bool fits; /* The variant has only moves and flips. */
    bool on;   /* Games keep a network_state: it fits, and the grid path does not. */
    bool has_vetoes;
    int words; /* That a set of squares or of pieces needs. */
    /* A step and a rail move that end wherever pieces usually may, as sets of one gait or none. */
    uint32_t usual_step, usual_rail;
    bool orders[BYTE_VALUES]; /* Whether a player may order a piece of that rank to move. */
    bool locks[RD_MAX_SQUARES];
    byte_set unsafe;
    byte_set stops_at[RD_MAX_SQUARES];
    byte_set rail_neighbours[RD_MAX_SQUARES];
    byte_set before_stop[NETWORK_STOPS + 1]; /* The squares of all earlier stops, by XOR. */
    network_gait gaits[ARMY_MAX_GAITS];
} network_rules;

enum { FACE_DOWN_SIDE = RD_MAX_SEATS }; /* Stands for the side of a face-down piece. */

/* Secret, like grid_state. */
typedef struct {
    byte_set squares[FACE_DOWN_SIDE + 1]; /* That each side holds. */
    byte_set movers[FACE_DOWN_SIDE + 1];  /* Its pieces that may be ordered to move, or flipped. */
    byte_set occupied, stops;             /* The squares of all sides, and their stops. */
} network_state;

#endif
