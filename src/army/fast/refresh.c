#include "army/fast/refresh.h"

#include <string.h>

#include "army/fast/network.h"
#include "army/fast/toggle.h"

void fast_refresh(army_game *game) {
    memset(&game->grid, 0, sizeof game->grid);
    memset(&game->network, 0, sizeof game->network);
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        if (game->pub.pieces[piece].place == RD_PLACE_BOARD) {
            piece_toggle(game, piece);
        }
    }
}

void network_gather(const army_scene *scene, network_state *out) {
    memset(out, 0, sizeof *out);
    for (rd_piece piece = 0; piece < scene->pub->piece_count; piece++) {
        if (scene->pub->pieces[piece].place == RD_PLACE_BOARD) {
            toggle_on_network(scene, piece, out);
        }
    }
}

/* A piece off the board adds no square, so it does not matter under which rank it is filed. */
static void refresh_bitboards(army_game *game) {
    const army_rules *rules = rules_of(game);
    bitboard of_rank[RD_ARMY_MAX_RANKS] = {0};
    for (int piece = 0; piece < game->pub.piece_count; piece++) {
        of_rank[game->secret.ranks[piece] % RD_ARMY_MAX_RANKS] |=
            rules->grid.square[game->pub.pieces[piece].square];
    }
    game->grid.mobile = game->grid.sliders = 0;
    for (rank_set ranks = rules->mobile; ranks;) {
        game->grid.mobile |= of_rank[ranks_pop(&ranks)];
    }
    for (rank_set ranks = rules->grid.sliders; ranks;) {
        game->grid.sliders |= of_rank[ranks_pop(&ranks)];
    }
}

static void refresh_movers(army_game *game) {
    const army_scene scene = scene_of_game(game);
    memset(game->network.movers, 0, sizeof game->network.movers);
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        if (game->pub.pieces[piece].place == RD_PLACE_BOARD) {
            toggle_mover(&scene, piece, &game->network);
        }
    }
}

void fast_refresh_ranks(army_game *game) {
    if (rules_of(game)->grid.on) {
        refresh_bitboards(game);
    } else if (rules_of(game)->network.on) {
        refresh_movers(game);
    }
}
