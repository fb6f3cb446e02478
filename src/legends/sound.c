/* Every invariant of a battle. */
#include "legends/battle.h"

static bool is_queued(const battle *game, rd_piece piece) {
    int places = piece == game->curse;
    for (int i = 0; i < game->queue_length; i++) {
        places += game->queue[i] == piece;
    }
    return places == 1;
}

static const char *fault_of_place(const battle *game, const figure *piece) {
    const bool standing = piece->place == RD_PLACE_BOARD;
    if (standing != set_has(game->held[piece->controller], piece->id) ||
        set_has(game->held[other_seat(piece->controller)], piece->id) ||
        (piece->place == RD_PLACE_CAPTURED) != set_has(game->buried, piece->id) ||
        (piece->place == RD_PLACE_ASIDE) != is_queued(game, piece->id)) {
        return "a piece is lost, or in two places";
    }
    if (!standing) {
        return NULL;
    }
    const bool entering = piece->id == game->fight.entering;
    if (game->at[piece->square] != (entering ? game->fight.defender : piece->id)) {
        return "a piece and its square disagree";
    }
    return set_has(game->ground.land, piece->square) ? NULL : "a piece stands on water";
}

static const char *fault_of_piece(const battle *game, const figure *piece) {
    if (piece->rank >= game->head.rules->info.ranks ||
        card_of(game, piece->id)->side != piece->owner) {
        return "a piece is not a card of its owner's side";
    }
    const bool standing = piece->place == RD_PLACE_BOARD;
    if (!set_has(game->known, piece->id)) {
        rd_rank_set possible = lg_unaccounted(game, piece->owner);
        ranks_keep(&possible, &game->could_be[piece->id]);
        if (!rd_rank_set_has(&possible, piece->rank)) {
            return "a hidden piece is a card that has been ruled out";
        }
        if (!standing || piece->controller != piece->owner || piece->modifier || piece->granted) {
            return "a piece should have been revealed";
        }
    }
    const bool settled = !is_over(game) && game->question == ASK_TURN;
    if (settled && standing && card_of(game, piece->id)->base &&
        lg_strength(game, piece, NULL, NULL) <= 0) {
        return "a piece with no strength is still alive";
    }
    return fault_of_place(game, piece);
}

static bool has_legal_army(const battle *game, rd_seat seat) {
    rd_setup list = {0};
    for (int piece = 0; piece < game->piece_count; piece++) {
        if (game->pieces[piece].owner == seat) {
            lg_add_to_list(&list, game->pieces[piece].rank);
        }
    }
    return lg_setup_check(game->head.rules, seat, &list, NULL) == RD_OK;
}

static const char *fault_of(const battle *game) {
    for (int piece = 0; piece < game->piece_count; piece++) {
        const char *fault = fault_of_piece(game, &game->pieces[piece]);
        if (fault) {
            return fault;
        }
    }
    for (unsigned square = 0; square < MAX_SQUARES; square++) {
        const rd_piece piece = game->at[square];
        const square_set manned =
            piece == RD_NONE ? ~occupied(game) : game->manned[game->pieces[piece].controller];
        if (!set_has(manned, square) ||
            game->manned[RD_LEGENDS_GOOD] & game->manned[RD_LEGENDS_EVIL]) {
            return "the occupied squares are out of date";
        }
    }
    if (set_size(occupied(game)) + (game->fight.entering != RD_NONE) != set_size(on_board(game))) {
        return "a square holds a piece that is not on the board";
    }
    if (game->piece_count && !game->placed &&
        !(has_legal_army(game, RD_LEGENDS_GOOD) && has_legal_army(game, RD_LEGENDS_EVIL))) {
        return "the pieces do not make up two legal armies";
    }
    const bool at_rest = !is_over(game) && game->question == ASK_TURN;
    if (at_rest && (game->step_count || game->queue_length || fighters(game))) {
        return "work is left over from before the turn";
    }
    return NULL;
}

bool lg_is_sound(const rd_game *head, rd_error *err) {
    const char *fault = fault_of((const battle *)head);
    if (fault) {
        error_write(err, "unsound", "%s", fault);
    }
    return !fault;
}
