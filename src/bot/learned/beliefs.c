#include "bot/learned/beliefs.h"

#include <string.h>

_Static_assert((int)ROLES == (int)NET_UNITS, "the net has a unit for each role");
_Static_assert((int)MOST_FOES <= (int)NET_WIDTH, "an army's pieces fit in a row");

enum { FITTING_ROUNDS = 7 };

/* Added to each role's share, so that no habit rules a rank out. */
static const float WEIGHT_FLOOR = 0.001F;
static const float TINY = 1e-20F;

#define FACT(element) FACT_OF(belief_facts, element)

void belief_memo_start(belief_memo *memo, const net *weigher) {
    memo->weigher = weigher;
    memset(memo->keys, 0, sizeof memo->keys);
}

void find_starters(const army_public *pub, rd_piece started_on[RD_MAX_SQUARES]) {
    memset(started_on, RD_NONE, RD_MAX_SQUARES);
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        if (pub->pieces[piece].start != RD_NONE) {
            started_on[pub->pieces[piece].start] = piece;
        }
    }
}

static int neighbour_state(const evidence *seen, rd_piece piece) {
    const rank_set ranks = seen->could_be[piece];
    if (ranks && ranks_single(ranks)) {
        return 2 + seen->book->role_of[ranks_first(ranks)];
    }
    return (seen->pub->pieces[piece].flags & PIECE_MOVED) != 0;
}

static fact *add_start(const evidence *seen, const army_piece *piece, bool moved, fact *next) {
    const primer *book = seen->book;
    const bearing *place = &book->map.from_seat[piece->side][piece->start];
    *next++ = FACT(start[place->home_row][place->home_column]);
    *next++ = FACT(start_ground[book->map.ground[piece->start]]);
    const neighbourhood *around = &book->lore.around[piece->start];
    int walls = 0;
    int gaps = 0;
    for (int i = 0; i < around->count; i++) {
        const rd_piece other = seen->started_on[around->squares[i]];
        if (other == RD_NONE || seen->pub->pieces[other].side != piece->side) {
            gaps++;
            continue;
        }
        const heading toward =
            heading_of(&book->lore, piece->side, piece->start, around->squares[i]);
        *next++ = FACT(neighbour[moved][toward][neighbour_state(seen, other)]);
        const bool may_be_wall = seen->could_be[other] & book->lore.obstacles;
        walls += may_be_wall;
        gaps += !may_be_wall;
    }
    if (!moved) {
        *next++ = FACT(walled_in[capped(walls, FEW)][capped(gaps, FEW)]);
    }
    return next;
}

static int free_neighbours(const evidence *seen, rd_square square) {
    const neighbourhood *around = &seen->book->lore.around[square];
    int count = 0;
    for (int i = 0; i < around->count; i++) {
        count += seen->pub->at[around->squares[i]] == RD_NONE;
    }
    return count;
}

int belief_facts_of(const evidence *seen, rd_piece number, fact facts[MOST_BELIEF_FACTS]) {
    const army_piece *piece = &seen->pub->pieces[number];
    const habit *habits = &seen->record->of[number];
    const bool moved = piece->flags & PIECE_MOVED;
    const int age = ply_grade(seen->ply);
    fact *next = facts;
    if (piece->start != RD_NONE) {
        next = add_start(seen, piece, moved, next);
    }
    if (piece->place != RD_PLACE_BOARD) {
        *next++ = FACT(fallen[moved]);
    } else if (moved) {
        *next++ = FACT(moves[capped(count_grade(habits->moves), MOVE_GRADES)][age]);
        *next++ = FACT(advance[seen->book->map.from_seat[piece->side][piece->square].row]);
    } else {
        *next++ = FACT(still[capped(free_neighbours(seen, piece->square), FEW)][age]);
    }
    if (seen->pub->first_fought[number]) {
        *next++ = FACT(veteran);
    }
    for (int what = 0; what < DEEDS; what++) {
        for (uint32_t met = habits->met[what]; met; met &= met - 1) {
            *next++ = FACT(met[moved][what][__builtin_ctz(met)]);
        }
    }
    for (int foe_role = 0; moved && foe_role < ROLES; foe_role++) {
        if (habits->stalked[foe_role]) {
            *next++ = FACT(stalked[foe_role][LONGEST_STALK + habits->stalked[foe_role]]);
        }
    }
    return (int)(next - facts);
}

static const net_units *weigh_roles(const evidence *seen, belief_memo *memo, rd_piece piece) {
    static const uint64_t SCRAMBLER = UINT64_C(0x9e3779b97f4a7c15);
    enum { WELL_MIXED_BITS = 40 };
    fact facts[MOST_BELIEF_FACTS];
    const int count = belief_facts_of(seen, piece, facts);
    uint64_t key = 1;
    for (int i = 0; i < count; i++) {
        key = ((key ^ key >> WELL_MIXED_BITS) + facts[i]) * SCRAMBLER;
    }
    const size_t slot = (key >> WELL_MIXED_BITS) % BELIEF_MEMO_SIZE;
    if (memo->keys[slot] != key) {
        const fact_list listed = {facts, count};
        memo->weights[slot] = units_of(seen->book->kernels, memo->weigher, listed);
        net_softmax(memo->weights[slot].at, ROLES, 1);
        memo->keys[slot] = key;
    }
    return &memo->weights[slot];
}

static void weigh_ranks(const evidence *seen, belief_memo *memo, rd_piece piece, float *weights) {
    const net_units *by_role = weigh_roles(seen, memo, piece);
    memset(weights, 0, sizeof(rank_odds));
    FOR_EACH_RANK(rank, seen->could_be[piece]) {
        weights[rank] = by_role->at[seen->book->role_of[rank]] + WEIGHT_FLOOR;
    }
}

static void apply_factors(const evidence *seen, const float *weights, const rank_odds *factors,
                          rank_odds *odds) {
    float total = TINY;
    for (int rank = 0; rank < RD_ARMY_MAX_RANKS; rank++) {
        odds->at[rank] = weights[rank] * factors->at[rank];
    }
    for (int rank = 0; rank < seen->book->rank_count; rank++) {
        total += odds->at[rank];
    }
    const float scale = 1 / total;
    for (int rank = 0; rank < RD_ARMY_MAX_RANKS; rank++) {
        odds->at[rank] *= scale;
    }
}

void belief_of_piece(const evidence *seen, belief_memo *memo, rd_piece piece,
                     const rank_odds *factors, rank_odds *odds) {
    rank_odds weights;
    weigh_ranks(seen, memo, piece, weights.at);
    apply_factors(seen, weights.at, factors, odds);
}

/* The same weights both ways round, so that either kind of sum is a mix of rows. */
typedef struct {
    net_row by_piece[MOST_FOES], by_rank[RD_ARMY_MAX_RANKS];
    int count;
} weight_table;

/* Scales each piece's weights to 1 and each rank's to its count, in turn. */
static void fit_to_counts(const primer *book, const weight_table *table, const float *left,
                          rank_odds *factors) {
    static const float LEAST_COUNT = 1e-4F;
    for (int rank = 0; rank < RD_ARMY_MAX_RANKS; rank++) {
        factors->at[rank] = left[rank] + LEAST_COUNT;
    }
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        net_row scales;
        net_row sums;
        book->kernels->mix_rows(table->by_rank, factors->at, book->rank_count, &scales);
        for (int i = 0; i < table->count; i++) {
            scales.at[i] = 1 / (scales.at[i] + TINY);
        }
        book->kernels->mix_rows(table->by_piece, scales.at, table->count, &sums);
        for (int rank = 0; rank < book->rank_count; rank++) {
            factors->at[rank] = (left[rank] + LEAST_COUNT) / (sums.at[rank] + LEAST_COUNT);
        }
    }
}

/* Gives how many of each rank are not among the side's known pieces. */
static void count_unseen(const evidence *seen, rd_seat side, float *left) {
    for (int rank = 0; rank < RD_ARMY_MAX_RANKS; rank++) {
        left[rank] = (float)seen->book->lore.counts[rank];
    }
    for (rd_piece piece = 0; piece < seen->pub->piece_count; piece++) {
        const rank_set ranks = seen->could_be[piece];
        if (seen->pub->pieces[piece].side == side && ranks && ranks_single(ranks)) {
            left[ranks_first(ranks)] -= left[ranks_first(ranks)] > 0;
        }
    }
}

void beliefs_of_side(const evidence *seen, belief_memo *memo, rd_seat side, rank_odds *odds,
                     rank_odds *factors) {
    const int rank_count = seen->book->rank_count;
    weight_table table;
    rd_piece hidden[MOST_FOES];
    table.count = 0;
    memset(table.by_rank, 0, (size_t)rank_count * sizeof(net_row));
    for (rd_piece piece = 0; piece < seen->pub->piece_count; piece++) {
        const rank_set ranks = seen->could_be[piece];
        if (seen->pub->pieces[piece].side != side) {
            continue;
        }
        if (ranks_single(ranks)) {
            odds[piece] = (rank_odds){{0}};
            odds[piece].at[ranks ? ranks_first(ranks) : 0] = ranks != 0;
            continue;
        }
        net_row *weights = &table.by_piece[table.count];
        *weights = NET_ZERO_ROW;
        weigh_ranks(seen, memo, piece, weights->at);
        for (int rank = 0; rank < rank_count; rank++) {
            table.by_rank[rank].at[table.count] = weights->at[rank];
        }
        hidden[table.count++] = piece;
    }
    float left[RD_ARMY_MAX_RANKS];
    count_unseen(seen, side, left);
    fit_to_counts(seen->book, &table, left, factors);
    for (int i = 0; i < table.count; i++) {
        apply_factors(seen, table.by_piece[i].at, factors, &odds[hidden[i]]);
    }
}

void beliefs_face_down(const evidence *seen, rd_seat side, rank_odds *odds) {
    count_unseen(seen, side, odds->at);
    for (int rank = 0; rank < RD_ARMY_MAX_RANKS; rank++) {
        odds->at[rank] /= (float)seen->pub->face_down_count;
    }
}
