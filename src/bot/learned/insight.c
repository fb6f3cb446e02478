#include "bot/learned/insight.h"

#include <string.h>

static const float SURE = 0.97F, LIKELY = 0.6F, POSSIBLE = 0.3F, NEGLIGIBLE = 0.02F;

/* Prey is rich if it is worth nearly as much as the best. */
static const float NEARLY = 0.75F, LEAST_RICHES = 0.03F;

static float odds_among(const rank_odds *odds, rank_set ranks) {
    float sum = 0;
    FOR_EACH_RANK(rank, ranks) {
        sum += odds->at[rank];
    }
    return sum;
}

static void put_in(foe_set *set, int index, bool belongs) {
    *set = (*set & ~foe_bit(index)) | (foe_set)belongs << index;
}

static void weigh_foe(insight *mind, const primer *book, const army_public *pub, int index,
                      const rank_odds *odds) {
    foe *other = &mind->foes[index];
    const army_piece *piece = &pub->pieces[other->piece];
    const rank_set ranks = mind->could_be[other->piece];
    const bool face_down = piece->flags & PIECE_FACE_DOWN;
    const bool known = !face_down && ranks && ranks_single(ranks);
    if (known) {
        other->fight = book->against[ranks_first(ranks)];
    } else {
        book->kernels->mix_rows(&book->against[0].row, odds->at, book->rank_count,
                                &other->fight.row);
    }
    const bool pinned = face_down || book->map.ground[piece->square] == GROUND_LOCK;
    other->objective = odds_among(odds, ranks & book->lore.objectives);
    other->obstacle = odds_among(odds, ranks & book->lore.obstacles);
    other->mobility = pinned ? 0 : 1 - odds_among(odds, ranks & ~book->lore.mobile);
    other->liner =
        book->map.lines_are_roads ? other->mobility : odds_among(odds, ranks & book->map.liners);

    const bool moved = piece->flags & PIECE_MOVED;
    put_in(&mind->known, index, known);
    put_in(&mind->unknown_movers, index, !known && moved);
    put_in(&mind->unmoved, index, !known && !moved);
    put_in(&mind->mobile, index, other->mobility > NEGLIGIBLE);
    put_in(&mind->liners, index, !pinned && other->liner > NEGLIGIBLE);
    put_in(&mind->obstacles, index, other->obstacle > LIKELY);
}

static void rank_foe(insight *mind, int own_role, int index) {
    standing *stand = &mind->standings[own_role];
    const foe *other = &mind->foes[index];
    const float win = other->fight.win[own_role];
    const float lose = other->fight.lose[own_role];
    const float risk = other->fight.risk[own_role];
    const bool mobile = mind->mobile >> index & 1U;
    const bool active = mobile && !(mind->unmoved >> index & 1U);
    const bool equal = win + lose < POSSIBLE && other->mobility > LIKELY;
    put_in(&stand->sure_prey, index, win > SURE);
    put_in(&stand->likely_prey, index,
           win > LIKELY && win <= SURE && other->fight.gain[own_role] > 0);
    put_in(&stand->sure_threats, index, mobile && risk > SURE && !equal);
    put_in(&stand->likely_threats, index, active && risk > POSSIBLE && risk <= SURE);
    put_in(&stand->equals, index, equal);
}

static void find_rich_prey(insight *mind, int own_role) {
    float best = LEAST_RICHES;
    for (int index = 0; index < mind->foe_count; index++) {
        const float gain = mind->foes[index].fight.gain[own_role];
        best = gain > best ? gain : best;
    }
    foe_set rich = 0;
    for (int index = 0; index < mind->foe_count; index++) {
        rich |= (foe_set)(mind->foes[index].fight.gain[own_role] > NEARLY * best) << index;
    }
    mind->standings[own_role].rich_prey = rich;
}

const standing *insight_standing(insight *mind, int own_role) {
    if (!(mind->ranked_roles >> own_role & 1U)) {
        mind->ranked_roles |= (uint16_t)(1U << own_role);
        mind->standings[own_role] = (standing){0};
        for (int index = 0; index < mind->foe_count; index++) {
            rank_foe(mind, own_role, index);
        }
        find_rich_prey(mind, own_role);
    }
    return &mind->standings[own_role];
}

/* The mightiest of the foes that have been in a fight. */
static void find_champions(insight *mind, const primer *book, const army_public *pub,
                           const rank_odds *odds) {
    float most = 0;
    mind->champions = 0;
    FOR_EACH_FOE(index, mind->mobile) {
        const rd_piece piece = mind->foes[index].piece;
        if (!pub->first_fought[piece] && !(mind->known & foe_bit((int)index))) {
            continue;
        }
        float might = 0;
        FOR_EACH_RANK(rank, mind->could_be[piece]) {
            might += odds[piece].at[rank] * (float)book->might[rank];
        }
        if (might >= most) {
            mind->champions = (might > most ? 0 : mind->champions) | foe_bit((int)index);
            most = might;
        }
    }
}

static void add_odds(rank_odds *sum, const rank_odds *odds) {
    for (int rank = 0; rank < RD_ARMY_MAX_RANKS; rank++) {
        sum->at[rank] += odds->at[rank];
    }
}

static void estimate_all(insight *mind, const evidence *seen, belief_memo *memo, rank_odds *odds) {
    const army_public *pub = seen->pub;
    rank_odds face_down[2] = {0}; /* Of a hostile rank, and of a friendly one. */
    for (rd_seat side = 0; side < seen->book->lore.info->seats; side++) {
        beliefs_of_side(seen, memo, side, odds, &mind->factors[side]);
        if (pub->face_down_count > 0) {
            beliefs_face_down(seen, side, &face_down[side == mind->side]);
        }
    }
    mind->hostile = mind->friendly = (rank_odds){{0}};
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        const army_piece *other = &pub->pieces[piece];
        if (other->side == RD_NONE) {
            odds[piece] = face_down[false];
            add_odds(&mind->friendly, &face_down[true]);
        }
        if (other->place == RD_PLACE_BOARD || other->place == RD_PLACE_RESERVE) {
            const bool friend = are_friends(seen->book, mind->side, other->side);
            add_odds(friend ? &mind->friendly : &mind->hostile, &odds[piece]);
        }
    }
}

void insight_form(insight *mind, const primer *book, belief_memo *memo, const army_view *view,
                  const conduct *record, rank_odds odds[RD_MAX_PIECES]) {
    const army_public *pub = &view->pub;
    const rd_seat side = pub->seats[view->head.viewer].side;
    mind->side = side == RD_NONE ? view->head.viewer : side;
    memcpy(mind->could_be, view->could_be, sizeof mind->could_be);
    find_starters(pub, mind->started_on);
    const evidence seen = {
        book, pub, record, mind->could_be, mind->started_on, view->head.state.ply};
    estimate_all(mind, &seen, memo, odds);

    mind->foe_count = 0;
    mind->ranked_roles = 0;
    mind->known = mind->unknown_movers = mind->unmoved = 0;
    mind->mobile = mind->liners = mind->obstacles = 0;
    memset(mind->foe_index, RD_NONE, sizeof mind->foe_index);
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        if (pub->pieces[piece].place == RD_PLACE_BOARD &&
            !are_friends(book, mind->side, pub->pieces[piece].side)) {
            const int index = mind->foe_count++;
            mind->foe_index[piece] = (uint8_t)index;
            mind->foes[index].piece = piece;
            mind->foes[index].edition = record->of[piece].edition;
            weigh_foe(mind, book, pub, index, &odds[piece]);
        }
    }
    find_champions(mind, book, pub, odds);
}

void insight_touch_up(insight *mind, const primer *book, belief_memo *memo, const army_public *pub,
                      const conduct *record, int ply) {
    const evidence seen = {book, pub, record, mind->could_be, mind->started_on, ply};
    FOR_EACH_FOE(index, mind->unknown_movers | mind->unmoved) {
        foe *other = &mind->foes[index];
        const rd_piece piece = other->piece;
        const rank_set narrowed = mind->could_be[piece] & pub->could_be[piece];
        const bool set_off =
            (mind->unmoved & foe_bit((int)index)) && (pub->pieces[piece].flags & PIECE_MOVED);
        if (narrowed == mind->could_be[piece] && other->edition == record->of[piece].edition &&
            !set_off) {
            continue;
        }
        mind->could_be[piece] = narrowed;
        other->edition = record->of[piece].edition;
        rank_odds odds;
        belief_of_piece(&seen, memo, piece, &mind->factors[pub->pieces[piece].side], &odds);
        weigh_foe(mind, book, pub, (int)index, &odds);
        for (unsigned roles = mind->ranked_roles; roles; roles &= roles - 1) {
            rank_foe(mind, __builtin_ctz(roles), (int)index);
            find_rich_prey(mind, __builtin_ctz(roles));
        }
    }
}

void insight_retell(insight *mind, const primer *book, const army_game *game) {
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        if (mind->could_be[piece] && are_friends(book, mind->side, game->pub.pieces[piece].side)) {
            mind->could_be[piece] = rank_bit(game->secret.ranks[piece]);
        }
    }
}

void insight_copy(insight *to, const insight *from) {
    memcpy(to, from, offsetof(insight, foes) + (size_t)from->foe_count * sizeof(foe));
}
