#include "bot/learned/payoff.h"

static const float WIN_PAY = 0.55F, MATERIAL_PAY = 0.6F, DRAW_PAY = -0.15F;

/* Most of a beaten army counts as taken, or the winner would put off the end to mop up. */
static const float BEATEN_SHARE = 0.3F;

float payoff_so_far(const primer *book, const army_game *game, rd_seat seat) {
    const rd_state *state = &game->head.state;
    const rd_seat played = game->pub.seats[seat].side;
    const uint8_t team = book->rules->friends[played == RD_NONE ? seat : played];
    float ours = 0;
    float theirs = 0;
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        const uint8_t place = game->pub.pieces[piece].place;
        if (place == RD_PLACE_BOARD || place == RD_PLACE_RESERVE) {
            const bool is_ours = team & seat_bit(game->secret.sides[piece]);
            *(is_ours ? &ours : &theirs) += book->share[game->secret.ranks[piece]];
        }
    }
    if (state->phase != RD_PHASE_OVER) {
        return MATERIAL_PAY * (ours - theirs);
    }
    if (!state->winners) {
        return DRAW_PAY + MATERIAL_PAY * BEATEN_SHARE * (ours - theirs);
    }
    return state->winners & seat_bit(seat) ? WIN_PAY + MATERIAL_PAY * (ours - BEATEN_SHARE * theirs)
                                           : -WIN_PAY - MATERIAL_PAY * (theirs - BEATEN_SHARE * ours);
}
