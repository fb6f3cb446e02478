#include "train/army/drill.h"

enum { MOST_FIGHTERS = 6 };

static const double OBSTACLE_ODDS = 0.7, ROAMING_ODDS = 0.7, SHOWN_ODDS = 0.35;

static void roam(const primer *book, bool *taken, placed_piece *piece, rd_rng *rng) {
    const rd_square square = (rd_square)rd_rng_below(rng, (uint32_t)book->lore.info->squares);
    const stride *way = &book->lore.gaits[book->lore.gait_of[piece->rank]];
    const bool has_arrived =
        ranks_have(book->lore.runners, piece->rank) && is_far_row(book->rules, piece->seat, square);
    if (!has_arrived && !taken[square] && book->map.passable.at[square] && way->enters[square]) {
        taken[piece->square] = false;
        taken[square] = true;
        piece->square = square;
        piece->shown = book->lore.fights_name_ranks && rd_rng_unit(rng) < SHOWN_ODDS;
    }
}

static void keep_survivors(const primer *book, rd_seat seat, const rd_setup *setup, rd_rng *rng,
                           placement *left) {
    int fighters = 0;
    for (int i = 0; i < setup->count; i++) {
        fighters += ranks_have(book->lore.fighters, setup->pieces[i].rank);
    }
    int wanted = 1 + (int)rd_rng_below(rng, MOST_FIGHTERS);
    for (int i = 0; i < setup->count; i++) {
        const rd_rank rank = setup->pieces[i].rank;
        bool survives = ranks_have(book->lore.objectives, rank) || rd_rng_unit(rng) < OBSTACLE_ODDS;
        if (ranks_have(book->lore.fighters, rank)) {
            survives = (int)rd_rng_below(rng, (uint32_t)fighters--) < wanted;
            wanted -= survives;
        }
        if (survives) {
            left->pieces[left->count++] =
                (placed_piece){seat, setup->pieces[i].square, rank, false};
        }
    }
}

bool drill_place(const primer *book, const rd_setup *setups, rd_rng *rng, rd_game *game) {
    placement left = {0};
    for (rd_seat seat = 0; seat < book->lore.info->seats; seat++) {
        keep_survivors(book, seat, &setups[seat], rng, &left);
    }
    bool taken[RD_MAX_SQUARES] = {0};
    for (int i = 0; i < left.count; i++) {
        taken[left.pieces[i].square] = true;
    }
    for (int i = 0; i < left.count; i++) {
        if (ranks_have(book->lore.mobile, left.pieces[i].rank) && rd_rng_unit(rng) < ROAMING_ODDS) {
            roam(book, taken, &left.pieces[i], rng);
        }
    }
    return game->rules->engine->place(game, &left, NULL) == RD_OK &&
           game->state.phase == RD_PHASE_PLAY;
}
