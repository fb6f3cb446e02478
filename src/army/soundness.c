#include "army/soundness.h"

#include <string.h>

#include "army/fast/refresh.h"
#include "army/knowledge.h"

bool fits_history(const army_game *game) {
    const army_scene scene = scene_of_game(game);
    if (!fights_hold(&scene)) {
        return false;
    }
    for (int i = 0; i < game->pub.clue_count; i++) {
        if (!clue_holds(&scene, &game->pub.clues[i])) {
            return false;
        }
    }
    return true;
}

static const char *fault_of_piece(const army_game *game, rd_piece piece) {
    const army_rules *rules = rules_of(game);
    const army_piece *checked = &game->pub.pieces[piece];
    const bool on_board = checked->place == RD_PLACE_BOARD;
    const bool face_down = checked->flags & PIECE_FACE_DOWN;
    if (on_board != (checked->square != RD_NONE)) {
        return "a piece's square and its place disagree";
    }
    if (on_board &&
        (game->pub.at[checked->square] != piece || square_info(rules, checked->square)->solid)) {
        return "a piece is not where the board has it, or stands on solid ground";
    }
    if (!ranks_have(game->pub.could_be[piece], game->secret.ranks[piece])) {
        return "what a piece could be leaves out what it is";
    }
    if (checked->side != (face_down ? RD_NONE : game->secret.sides[piece])) {
        return "a piece's public side is wrong";
    }
    if ((checked->flags & PIECE_MOVED) && (game->pub.could_be[piece] & ~rules->mobile)) {
        return "a piece that has moved could still be one that cannot";
    }
    if (on_board && !face_down && (game->head.state.out & seat_bit(checked->side))) {
        return "a seat that is out has a piece on the board";
    }
    return NULL;
}

static const char *fault_of_pieces(const army_game *game) {
    const army_rules *rules = rules_of(game);
    int counts[RD_MAX_SEATS][RD_ARMY_MAX_RANKS] = {0};
    uint8_t present = game->pub.started ? (uint8_t)~game->head.state.out : 0;
    int face_down = 0;
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        if (game->pub.pieces[piece].place == RD_PLACE_NOWHERE) {
            continue;
        }
        const char *fault = fault_of_piece(game, piece);
        if (fault) {
            return fault;
        }
        counts[game->secret.sides[piece]][game->secret.ranks[piece]]++;
        present |= seat_bit(game->secret.sides[piece]);
        face_down += (game->pub.pieces[piece].flags & PIECE_FACE_DOWN) != 0;
    }
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        for (int rank = 0; (present & seat_bit(side)) && rank < rules->head.info.ranks; rank++) {
            if (counts[side][rank] != rules->ranks[rank].count) {
                return "an army has gained or lost a piece";
            }
        }
    }
    return face_down == game->pub.face_down_count ? NULL : "the face-down pieces are miscounted";
}

static const char *fault_of_board(const army_game *game) {
    for (int square = 0; square < game->head.rules->info.squares; square++) {
        const rd_piece piece = game->pub.at[square];
        if (piece != RD_NONE && game->pub.pieces[piece].square != square) {
            return "the board holds a piece that is elsewhere";
        }
    }
    army_game rebuilt = *game;
    fast_refresh(&rebuilt);
    if (memcmp(&rebuilt.grid, &game->grid, sizeof game->grid) != 0 ||
        memcmp(&rebuilt.network, &game->network, sizeof game->network) != 0) {
        return "the fast path's sets and the pieces disagree";
    }
    return fits_history(game) ? NULL : "the ranks contradict a fight or a clue";
}

bool army_is_sound(const rd_game *head, rd_error *err) {
    const army_game *game = (const army_game *)head;
    const char *fault = fault_of_pieces(game);
    fault = fault ? fault : fault_of_board(game);
    if (fault) {
        error_write(err, "unsound", "%s", fault);
    }
    return !fault;
}
