#include "bot/learned/worlds.h"

#include <string.h>

#include "army/ending.h"
#include "army/fast/refresh.h"
#include "army/soundness.h"
#include "core/rng.h"

/* Swaps cannot reach every game, so it starts afresh now and then. */
enum { DRAWS_PER_START = 24, FIRST_SWAPS_PER_PIECE = 40, SWAPS_PER_PIECE = 10 };

bool worlds_open(worlds *maker, const army_view *view, const rank_odds odds[RD_MAX_PIECES]) {
    const army_rules *rules = army_rules_of(view->head.rules);
    maker->view = view;
    maker->draws = 0;
    maker->game.head.rules = view->head.rules;
    maker->is_tied =
        view->pub.clue_count > 0 ||
        (view->pub.fight_count > 0 && (rules->head.info.seats > 2 || rules->sight == SIGHT_NONE));
    memcpy(maker->odds, odds, view->pub.piece_count * sizeof *odds);
    memset(maker->hidden_count, 0, sizeof maker->hidden_count);
    for (rd_piece piece = 0; piece < view->pub.piece_count; piece++) {
        const rd_seat side = view->pub.pieces[piece].side;
        if (side != RD_NONE && !ranks_single(view->could_be[piece])) {
            maker->hidden[side][maker->hidden_count[side]++] = piece;
        }
    }
    return rd_sampler_new(&view->head, &maker->sampler) == RD_OK;
}

void worlds_close(worlds *maker) {
    rd_sampler_free(maker->sampler);
}

static void swap_ranks(rd_rank *ranks, rd_piece one, rd_piece other) {
    const rd_rank kept = ranks[one];
    ranks[one] = ranks[other];
    ranks[other] = kept;
}

static void try_swap(worlds *maker, int side, rd_rng *rng) {
    enum { PICK_BITS = 16, PICK_MASK = (1 << PICK_BITS) - 1 };
    static const float LOT_UNIT = 0x1p-32F;
    const uint64_t bits = rng_next(rng);
    const uint64_t count = (uint64_t)maker->hidden_count[side];
    const rd_piece one = maker->hidden[side][(bits & PICK_MASK) * count >> PICK_BITS];
    const rd_piece other =
        maker->hidden[side][(bits >> PICK_BITS & PICK_MASK) * count >> PICK_BITS];
    rd_rank *ranks = maker->game.secret.ranks;
    const float *one_odds = maker->odds[one].at;
    const float *other_odds = maker->odds[other].at;
    const float now = one_odds[ranks[one]] * other_odds[ranks[other]];
    const float swapped = one_odds[ranks[other]] * other_odds[ranks[one]];
    if (swapped <= now * LOT_UNIT * (float)(bits >> 2 * PICK_BITS) || ranks[one] == ranks[other]) {
        return;
    }
    swap_ranks(ranks, one, other);
    const bool has_history = maker->view->pub.first_fought[one] ||
                             maker->view->pub.first_fought[other] || maker->view->pub.clue_count;
    if (maker->is_tied && has_history && !fits_history(&maker->game)) {
        swap_ranks(ranks, one, other);
    }
}

void worlds_draw(worlds *maker, rd_rng *rng) {
    const bool starts = maker->draws++ % DRAWS_PER_START == 0 || maker->view->pub.face_down_count;
    if (starts) {
        rd_sampler_draw(maker->sampler, rng, &maker->game.head);
    }
    const army_secret before = maker->game.secret;
    for (int side = 0; side < RD_MAX_SEATS; side++) {
        const int swaps =
            maker->hidden_count[side] * (starts ? FIRST_SWAPS_PER_PIECE : SWAPS_PER_PIECE);
        for (int i = 0; i < swaps; i++) {
            try_swap(maker, side, rng);
        }
    }
    fast_refresh_ranks(&maker->game);
    if (!fits_history(&maker->game) || !could_be_in_play(&maker->game)) {
        maker->game.secret = before;
        fast_refresh_ranks(&maker->game);
    }
}
