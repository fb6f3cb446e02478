#include "army/sample/chain.h"

#include <string.h>

#include "army/knowledge.h"
#include "core/rng.h"

enum { DRAWS_PER_START = 32, SWAPS_PER_PIECE = 8, MOST_SEARCHES = 1000 };

/* Whether the fight would rule out a pair of ranks that the two sets allow. */
static bool is_tie(const army_rules *rules, const army_fight *fought, const rank_set *sets) {
    for (rank_set attackers = sets[fought->attacker]; attackers;) {
        const rank_set fitting = rules->defenders_for[fought->outcome][ranks_pop(&attackers)];
        if (sets[fought->defender] & ~fitting) {
            return true;
        }
    }
    return false;
}

bool chain_prepare(chain *swaps, const army_view *view) {
    const army_rules *rules = army_rules_of(view->head.rules);
    swaps->pub = view->pub;
    swaps->pub.fight_count = 0;
    for (int i = 0; i < view->pub.fight_count; i++) {
        const army_fight *fought = &view->pub.fights[i];
        if (is_tie(rules, fought, view->could_be)) {
            swaps->pub.fights[swaps->pub.fight_count++] = *fought;
            set_add(&swaps->tied, fought->attacker);
            set_add(&swaps->tied, fought->defender);
        }
    }
    return swaps->pub.fight_count > 0;
}

/* Fixes the piece at a random rank that leaves the rest possible, as far as deduction can see. */
static bool settle_piece(const army_rules *rules, const army_public *pub, rd_piece piece,
                         rank_set *sets, rd_rng *rng) {
    rank_set before[RD_MAX_PIECES];
    memcpy(before, sets, sizeof before);
    for (rank_set untried = sets[piece]; untried;) {
        const rank_set rank = rank_bit(random_rank(untried, rng));
        sets[piece] = rank;
        if (deduce(rules, pub, NULL, sets)) {
            return true;
        }
        untried &= ~rank;
        memcpy(sets, before, sizeof before);
    }
    return false;
}

/* The narrowest pieces go first: that is where a search goes wrong, and it is cheap to learn early.
 * Clues are about whole groups, so with any of those every piece counts as tied. */
static rd_piece narrowest_tied(const chain *swaps, const rank_set *sets, rd_rng *rng) {
    const army_public *pub = &swaps->pub;
    const uint32_t offset = rd_rng_below(rng, pub->piece_count);
    rd_piece best = RD_NONE;
    int fewest = RD_ARMY_MAX_RANKS + 1;
    for (uint32_t i = 0; i < pub->piece_count; i++) {
        const rd_piece piece = (rd_piece)((i + offset) % pub->piece_count);
        if ((pub->clue_count > 0 || set_has(&swaps->tied, piece)) && !ranks_single(sets[piece]) &&
            __builtin_popcount(sets[piece]) < fewest) {
            best = piece;
            fewest = __builtin_popcount(sets[piece]);
        }
    }
    return best;
}

static bool search(chain *swaps, const army_view *view, rd_rng *rng) {
    const army_rules *rules = army_rules_of(view->head.rules);
    rank_set sets[RD_MAX_PIECES];
    memcpy(sets, view->could_be, sizeof sets);
    for (rd_piece piece = narrowest_tied(swaps, sets, rng); piece != RD_NONE;
         piece = narrowest_tied(swaps, sets, rng)) {
        if (!settle_piece(rules, &swaps->pub, piece, sets, rng)) {
            return false;
        }
    }
    return find_assignment(rules, &swaps->pub, sets, rng, swaps->ranks);
}

static void start_afresh(chain *swaps, const army_view *view, rd_rng *rng) {
    const army_rules *rules = army_rules_of(view->head.rules);
    swaps->draws_left = DRAWS_PER_START;
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        find_open_pieces(rules, &view->pub, view->could_be, side, &swaps->open[side]);
    }
    for (int searches = 0; searches < MOST_SEARCHES; searches++) {
        if (search(swaps, view, rng)) {
            return;
        }
    }
    /* The sets and the counts alone can always be met, so there is still a game to give. */
    find_assignment(rules, &view->pub, view->could_be, rng, swaps->ranks);
}

static void swap_ranks(rd_rank *ranks, rd_piece a, rd_piece b) {
    const rd_rank kept = ranks[a];
    ranks[a] = ranks[b];
    ranks[b] = kept;
}

static void stir(chain *swaps, const army_view *view, const open_pieces *open, rd_rng *rng) {
    rd_rank *ranks = swaps->ranks;
    army_scene scene = scene_of_view(view);
    scene.pub = &swaps->pub;
    scene.ranks = ranks;
    for (int tries = 0; tries < SWAPS_PER_PIECE * open->count; tries++) {
        const rd_piece a = open->pieces[rng_below(rng, (uint32_t)open->count)];
        const rd_piece b = open->pieces[rng_below(rng, (uint32_t)open->count)];
        if (ranks[a] == ranks[b] || !ranks_have(view->could_be[a], ranks[b]) ||
            !ranks_have(view->could_be[b], ranks[a])) {
            continue;
        }
        swap_ranks(ranks, a, b);
        if ((set_has(&swaps->tied, a) || set_has(&swaps->tied, b)) && !fights_hold(&scene)) {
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
