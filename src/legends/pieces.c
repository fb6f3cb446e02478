/* Every change to a piece: moving, revealing, destroying, raising and changing sides. */
#include "legends/battle.h"

/* Pieces that feed on each other could otherwise outgrow the field. */
enum { MAX_MODIFIER = 30000 };

void lg_land(battle *game, rd_piece piece, rd_square square) {
    game->pieces[piece].square = square;
    game->at[square] = piece;
    game->manned[game->pieces[piece].controller] |= BIT(square);
    game->manned[other_seat(game->pieces[piece].controller)] &= ~BIT(square);
    game->unweighed |= BIT(piece);
}

/* When a defender leaves its square, the attacker that shared it has it alone. */
void lg_lift(battle *game, rd_piece piece) {
    const rd_piece entering = game->fight.entering;
    if (piece == entering) {
        game->fight.entering = RD_NONE;
        return;
    }
    const rd_square square = game->pieces[piece].square;
    game->at[square] = RD_NONE;
    game->manned[game->pieces[piece].controller] &= ~BIT(square);
    if (entering != RD_NONE && game->fight.to == square) {
        game->fight.entering = RD_NONE;
        lg_land(game, entering, square);
    }
}

void lg_relocate(battle *game, rd_piece piece, rd_square square) {
    lg_lift(game, piece);
    lg_land(game, piece, square);
}

void lg_swap(const referee *ref, rd_piece piece, rd_piece other, const char *why) {
    battle *game = ref->game;
    const journey way = {piece, game->pieces[piece].square, game->pieces[other].square};
    lg_land(game, piece, way.to);
    lg_land(game, other, way.from);
    lg_tell_travel(ref, "swap", why, way, other);
}

void lg_reveal(const referee *ref, piece_set pieces) {
    ref->game->known |= pieces;
    FOR_EACH(piece, ref->listener ? pieces : 0) {
        lg_tell_piece(ref, "show", NULL, (rd_piece)piece, 0);
    }
}

void lg_modify(const referee *ref, rd_piece piece, int amount) {
    battle *game = ref->game;
    const int total = game->pieces[piece].modifier + amount;
    game->pieces[piece].modifier = (int16_t)(total < MAX_MODIFIER ? total : MAX_MODIFIER);
    game->altered |= BIT(piece);
    game->unweighed |= BIT(piece);
    lg_tell_piece(ref, "modify", NULL, piece, amount);
}

void lg_raise(const referee *ref, rd_piece piece, rd_square square, rd_seat seat) {
    battle *game = ref->game;
    figure *raised = &game->pieces[piece];
    raised->place = RD_PLACE_BOARD;
    raised->controller = seat;
    raised->modifier = 0;
    raised->granted = 0;
    raised->spent = false;
    game->boosted &= ~BIT(piece);
    game->buried &= ~BIT(piece);
    game->held[seat] |= BIT(piece);
    for (int side = 0; side < SEATS; side++) {
        for (size_t turn = 0; turn < COUNT_OF(game->trail[side]); turn++) {
            if (game->trail[side][turn].piece == piece) {
                game->trail[side][turn].piece = RD_NONE;
            }
        }
    }
    lg_land(game, piece, square);
    lg_count_commands(game);
    lg_tell_piece(ref, "raise", NULL, piece, 0);
}

/* Takes a piece out of its controller's hands. */
static void release(battle *game, rd_piece piece) {
    const figure *lost = &game->pieces[piece];
    if (lost->controller == lost->owner && lg_is_vital(game, piece)) {
        game->shaken |= seat_bit(lost->owner);
    }
    game->held[lost->controller] &= ~BIT(piece);
    game->known |= BIT(piece);
    game->eventful = true;
}

static void bury_one(const referee *ref, rd_piece piece, bool curses, const char *cause) {
    battle *game = ref->game;
    lg_lift(game, piece);
    release(game, piece);
    game->pieces[piece].place = curses ? RD_PLACE_ASIDE : RD_PLACE_CAPTURED;
    if (curses) {
        game->queue[game->queue_length++] = piece;
    } else {
        game->buried |= BIT(piece);
    }
    if (piece == game->fight.attacker) {
        game->fight.attacker = RD_NONE;
    } else if (piece == game->fight.defender) {
        game->fight.defender = RD_NONE;
        game->fight.defender_fell = true;
    }
    if (ref->listener) {
        rd_true_event truth = lg_event(ref, "destroy", cause, piece, RD_NONE);
        truth.event.from = game->pieces[piece].square;
        truth.event.value = curses;
        lg_announce(ref, &truth);
    }
}

void lg_bury(const referee *ref, piece_set batch, const char *cause) {
    piece_set cursing = 0;
    FOR_EACH(piece, batch) {
        cursing |= card_of(ref->game, (rd_piece)piece)->curse ? BIT(piece) : 0;
    }
    FOR_EACH(piece, batch) {
        bury_one(ref, (rd_piece)piece, cursing == BIT(piece), cause);
    }
}

void lg_destroy(const referee *ref, piece_set batch, const char *cause) {
    if (batch) {
        lg_bury(ref, batch, cause);
        lg_judge(ref);
    }
}

void lg_hand_over(const referee *ref, rd_piece piece, rd_seat seat) {
    battle *game = ref->game;
    if (game->pieces[piece].controller == seat) {
        return;
    }
    release(game, piece);
    game->pieces[piece].controller = seat;
    game->held[seat] |= BIT(piece);
    lg_land(game, piece, game->pieces[piece].square);
    lg_tell_piece(ref, "control", NULL, piece, 0);
}
