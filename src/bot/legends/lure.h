/* Where pieces want to go: toward the enemies that they would gain most by attacking. */
#ifndef BOT_LEGENDS_LURE_H
#define BOT_LEGENDS_LURE_H

#include "bot/legends/outlook.h"

/* A piece's row is filled in when it is first needed. */
typedef struct {
    const outlook *sight;
    piece_set ready;
    square_set crowd; /* Own pieces that could make way. */
    rd_square castle;
    struct {
        float prizes[MAX_PIECES];
        float best_prize, pull_at_start;
    } of[MAX_PIECES];
} lures;

void lures_init(lures *out, const outlook *sight);

/* How much nearer to their prey the seat's pieces stand in this world than in the view. */
float lures_progress(lures *self, const battle *world);

#endif
