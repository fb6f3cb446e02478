#include "army/sample/chain.h"

#include <string.h>

#include "army/knowledge.h"

enum { DRAWS_PER_START = 32, SWAPS_PER_PIECE = 8, MOST_SEARCHES = 1000 };

static rd_rank random_rank(rank_set ranks, rd_rng *rng) {
    for (uint32_t skip = rd_rng_below(rng, (uint32_t)__builtin_popcount(ranks)); skip > 0; skip--) {
        ranks_pop(&ranks);
    }
    return ranks_first(ranks);
}

/* Fixes the piece at a random rank that leaves the rest possible, as far as deduction can see. */
static bool settle_piece(const army_rules *rules, const army_public *pub, rd_piece piece,
                         rank_set *sets, rd_rng *rng) {
    rank_set before[RD_MAX_PIECES];
    memcpy(before, sets, sizeof before);
    for (rank_set untried = sets[piece]; untried;) {
        const rank_set rank = rank_bit(random_rank(untried, rng));
        sets[piece] = rank;
        if (deduce(rules, pub, sets)) {
            return true;
        }
        untried &= ~rank;
        memcpy(sets, before, sizeof before);
    }
    return false;
}

/* The narrowest pieces go first: that is where a search goes wrong, and it is cheap to learn early.
 */
static rd_piece narrowest_open(const army_public *pub, const rank_set *sets, rd_rng *rng) {
    const uint32_t offset = rd_rng_below(rng, pub->piece_count);
    rd_piece best = RD_NONE;
    for (uint32_t i = 0; i < pub->piece_count; i++) {
        const rd_piece piece = (rd_piece)((i + offset) % pub->piece_count);
        if (!ranks_single(sets[piece]) &&
            (best == RD_NONE || __builtin_popcount(sets[piece]) < __builtin_popcount(sets[best]))) {
            best = piece;
        }
    }
    return best;
}

static bool search(const army_view *view, const army_public *pub, rd_rng *rng, rd_rank *ranks) {
    rank_set sets[RD_MAX_PIECES];
    memcpy(sets, view->could_be, sizeof sets);
    for (rd_piece piece = narrowest_open(pub, sets, rng); piece != RD_NONE;
         piece = narrowest_open(pub, sets, rng)) {
        if (!settle_piece(army_rules_of(view->head.rules), pub, piece, sets, rng)) {
            return false;
        }
    }
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        ranks[piece] = sets[piece] ? ranks_first(sets[piece]) : RD_NONE;
    }
    return true;
}

static void start_afresh(chain *swaps, const army_view *view, rd_rng *rng) {
    const army_rules *rules = army_rules_of(view->head.rules);
    swaps->draws_left = DRAWS_PER_START;
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        find_open_pieces(rules, &view->pub, view->could_be, side, &swaps->open[side]);
    }
    for (int searches = 0; searches < MOST_SEARCHES; searches++) {
        if (search(view, &view->pub, rng, swaps->ranks)) {
            return;
        }
    }
    /* The sets and the counts alone can always be met, so there is still a game to give. */
    army_public untied = view->pub;
    untied.fight_count = untied.clue_count = 0;
    search(view, &untied, rng, swaps->ranks);
}

static void swap_ranks(rd_rank *ranks, rd_piece a, rd_piece b) {
    const rd_rank kept = ranks[a];
    ranks[a] = ranks[b];
    ranks[b] = kept;
}

static void stir(chain *swaps, const army_view *view, const open_pieces *open, rd_rng *rng) {
    rd_rank *ranks = swaps->ranks;
    army_scene scene = scene_of_view(view);
    scene.ranks = ranks;
    for (int tries = 0; tries < SWAPS_PER_PIECE * open->count; tries++) {
        const rd_piece a = open->pieces[rd_rng_below(rng, (uint32_t)open->count)];
        const rd_piece b = open->pieces[rd_rng_below(rng, (uint32_t)open->count)];
        if (ranks[a] == ranks[b] || !ranks_have(view->could_be[a], ranks[b]) ||
            !ranks_have(view->could_be[b], ranks[a])) {
            continue;
        }
        swap_ranks(ranks, a, b);
        if (!fights_hold(&scene)) {
            swap_ranks(ranks, a, b);
        }
    }
}

void chain_draw(chain *swaps, const army_view *view, rd_rng *rng, rd_rank *ranks) {
    if (swaps->draws_left == 0) {
        start_afresh(swaps, view, rng);
    }
    swaps->draws_left--;
    for (int side = 0; side < view->head.rules->info.seats; side++) {
        stir(swaps, view, &swaps->open[side], rng);
    }
    memcpy(ranks, swaps->ranks, view->pub.piece_count);
}
