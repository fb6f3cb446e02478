/* The rules that refuse a move for repeating itself, and the memory that they need. All of it
 * depends on public facts alone. */
#ifndef ARMY_REPETITION_H
#define ARMY_REPETITION_H

#include "army/state.h"

/* The borders that a move crosses: from low to high along a row or a column. Any other move
 * crosses one border of its own, named by its two squares. */
typedef struct {
    int line;
    int low, high;
} stretch;

/* The moves that one side may not make now. */
typedef struct {
    rd_square shuttler; /* The piece that may not cross `crossed` again, or RD_NONE. */
    stretch crossed;
    int repeat_count;
    rd_action repeats[RD_ARMY_RECENT_PLIES];
} move_bars;

typedef enum { BAR_NONE, BAR_TWO_SQUARES, BAR_MORE_SQUARES } move_bar;

/* In a shorter chase only a step straight back can repeat a position, and that is allowed. */
enum { SHORTEST_REPEATING_CHASE = 5 };

/* A quick test that is false for nearly every ply. */
static inline bool bars_may_apply(const army_rules *rules, const side_memory *memory) {
    return (rules->two_squares > 0 && memory->swings + 1 >= rules->two_squares &&
            memory->run_length >= rules->two_squares) ||
           memory->chase_length >= SHORTEST_REPEATING_CHASE;
}

void bars_find(const army_scene *scene, rd_seat seat, move_bars *bars);
move_bar bars_test(const army_scene *scene, const move_bars *bars, rd_action move);

/* Takes the barred moves out of a list, and returns how many are left. */
size_t bars_drop(const army_scene *scene, rd_seat seat, rd_action *moves, size_t count);

bool has_enemy_beside(const army_game *game, rd_seat side, rd_square square);

typedef enum {
    PLY_QUIET,
    PLY_ATTACK,
    PLY_STATIONARY, /* No piece travelled. */
} ply_manner;

/* Remembers the ply that has just been counted and carried out. */
void repetition_note(army_game *game, rd_army_ply ply, ply_manner manner);

/* A piece has been added to the board, so no earlier position can come again. */
void repetition_forget_positions(army_public *pub);

#endif
