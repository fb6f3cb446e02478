/* Keeps the fast paths' sets in step with the pieces. */
#ifndef ARMY_FAST_TOGGLE_H
#define ARMY_FAST_TOGGLE_H

#include "army/state.h"

static inline void toggle_in_lines(army_game *game, rd_seat side, rd_square square) {
    for (int axis = 0; axis < GRID_AXES; axis++) {
        const line_place place = rules_of(game)->grid.places[square][axis];
        game->grid.lines[place.line] ^= UINT64_C(1) << (place.bit + side);
    }
}

static inline void toggle_bitboards(army_game *game, rd_piece piece, bitboard squares) {
    const army_rules *rules = rules_of(game);
    const rank_set rank = rank_bit_or_junk(game->secret.ranks[piece]);
    game->grid.own[game->secret.sides[piece]] ^= squares;
    game->grid.mobile ^= rules->mobile & rank ? squares : 0;
    game->grid.sliders ^= squares & -(bitboard)((rules->grid.sliders & rank) != 0);
}

static inline int network_side(const army_piece *piece) {
    return piece->side == RD_NONE ? FACE_DOWN_SIDE : piece->side;
}

static inline void toggle_mover(const army_scene *scene, rd_piece piece, network_state *sets) {
    const network_rules *network = &scene->rules->network;
    const army_piece *toggled = &scene->pub->pieces[piece];
    const bool ordered = network->orders[scene->ranks[piece]] & !network->locks[toggled->square];
    set_toggle_if(&sets->movers[network_side(toggled)], piece,
                  ordered | (toggled->side == RD_NONE));
}

static inline void toggle_on_network(const army_scene *scene, rd_piece piece, network_state *sets) {
    const army_piece *toggled = &scene->pub->pieces[piece];
    toggle_mover(scene, piece, sets);
    set_toggle_if(&sets->squares[network_side(toggled)], toggled->square, true);
    set_toggle_if(&sets->occupied, toggled->square, true);
    set_toggle_all(&sets->stops, &scene->rules->network.stops_at[toggled->square]);
}

/* Adds a piece that is on the board to the fast path's sets, or takes it out of them. */
static inline void piece_toggle(army_game *game, rd_piece piece) {
    const army_scene scene = scene_of_game(game);
    const rd_square square = game->pub.pieces[piece].square;
    if (scene.rules->grid.on) {
        toggle_bitboards(game, piece, scene.rules->grid.square[square]);
    }
    if (scene.rules->grid.sliders) {
        toggle_in_lines(game, game->secret.sides[piece], square);
    }
    if (scene.rules->network.on) {
        toggle_on_network(&scene, piece, &game->network);
    }
}

#endif
