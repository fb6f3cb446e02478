/* Puts pieces on the board, moves them and takes them off. Every change of a square comes here. */
#ifndef ARMY_PIECES_H
#define ARMY_PIECES_H

#include "army/fast/toggle.h"

/* The present ply as first_fought and fell_at hold it. */
static inline uint16_t ply_stamp(const army_game *game) {
    const int ply = game->head.state.ply;
    return (uint16_t)(ply < UINT16_MAX ? ply : UINT16_MAX);
}

static inline void piece_put(army_game *game, rd_piece piece, rd_square square) {
    game->pub.fell_at[piece] = 0;
    game->pub.at[square] = piece;
    game->pub.pieces[piece].square = square;
    game->pub.pieces[piece].place = RD_PLACE_BOARD;
    piece_toggle(game, piece);
}

static inline void piece_lift(army_game *game, rd_piece piece, rd_place place) {
    army_piece *lifted = &game->pub.pieces[piece];
    piece_toggle(game, piece);
    game->pub.at[lifted->square] = RD_NONE;
    lifted->square = RD_NONE;
    lifted->place = (uint8_t)place;
    game->pub.fell_at[piece] = ply_stamp(game);
}

static inline void piece_relocate(army_game *game, rd_piece piece, rd_square square) {
    const grid_rules *grid = &rules_of(game)->grid;
    const rd_square from = game->pub.pieces[piece].square;
    if (grid->on) {
        toggle_bitboards(game, piece, grid->square[from] ^ grid->square[square]);
        if (grid->sliders) {
            toggle_in_lines(game, game->secret.sides[piece], from);
            toggle_in_lines(game, game->secret.sides[piece], square);
        }
        game->pub.pieces[piece].square = square;
    } else {
        piece_toggle(game, piece);
        game->pub.pieces[piece].square = square;
        piece_toggle(game, piece);
    }
    game->pub.at[from] = RD_NONE;
    game->pub.at[square] = piece;
}

#endif
