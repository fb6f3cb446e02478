/* Each piece starts with a weight for each rank that it could be, from where it stood and what it
 * has done. Rows are then scaled to 1 and columns to the army's counts, in turn. */
#include "bot/army/odds.h"

#include <math.h>
#include <string.h>

enum { SCALING_ROUNDS = 8 };

/* How much likelier a rank is on the front row of a home than on the back row. */
static const float OBJECTIVE_IN_FRONT = 0.03F;
static const float OBSTACLE_IN_FRONT = 0.3F;
static const float CLEARER_IN_FRONT = 0.4F;

static const float OBJECTIVE_BY_OBSTACLE = 2.5F; /* For each one known to stand beside it. */
static const float FIGHTER_ON_LOCK = 0.5F;
static const float IDLE_PLIES = 100; /* A free piece unmoved so long is twice as likely fixed. */
static const float BOLD_APPROACH = 4;
static const float LEAST_WEIGHT = 1e-6F;

static void weigh(troop *piece, rank_bits ranks, float factor) {
    FOR_EACH_RANK(rank, piece->ranks & ranks) {
        piece->odds[rank] *= factor;
    }
}

static void weigh_start(const survey *field, troop *piece) {
    const doctrine *lore = field->lore;
    if (!lore->info->has_setup || piece->start == RD_NONE ||
        lore->squares[piece->start]->home != piece->side) {
        return;
    }
    const float forward = doctrine_forwardness(lore, piece->side, piece->start);
    weigh(piece, lore->objectives, powf(OBJECTIVE_IN_FRONT, forward));
    weigh(piece, lore->obstacles, 1 + (OBSTACLE_IN_FRONT - 1) * forward);
    weigh(piece, lore->clearers, 1 + (CLEARER_IN_FRONT - 1) * forward);
    if (lore->squares[piece->start]->locks) {
        weigh(piece, lore->fighters, FIGHTER_ON_LOCK);
    }
}

static void weigh_stillness(const survey *field, troop *piece) {
    const doctrine *lore = field->lore;
    const neighbourhood *around = &lore->around[piece->square];
    bool free_to_move = false;
    for (int i = 0; i < around->count; i++) {
        const troop *beside = field->at[around->squares[i]];
        free_to_move |= !beside;
        if (beside && beside->side == piece->side && !(beside->ranks & ~lore->obstacles)) {
            weigh(piece, lore->objectives, OBJECTIVE_BY_OBSTACLE);
        }
    }
    if (free_to_move && !piece->locked) {
        weigh(piece, ~lore->mobile, 1 + (float)field->state->ply / IDLE_PLIES);
    }
}

/* A piece that walks up to one of ours whose rank it knows tends to beat it. */
static void weigh_boldness(const survey *field, troop *piece) {
    const doctrine *lore = field->lore;
    const neighbourhood *around = &lore->around[piece->square];
    for (int i = 0; i < around->count; i++) {
        const troop *ours = field->at[around->squares[i]];
        if (!ours || ours->allegiance != TROOP_OWN || !ours->shown || ours->ranks == 0 ||
            !(ours->ranks & lore->fighters)) {
            continue;
        }
        FOR_EACH_RANK(rank, piece->ranks) {
            if (outcome_removes_defender(lore->fight[rank][rank_bits_first(ours->ranks)])) {
                piece->odds[rank] *= BOLD_APPROACH;
            }
        }
    }
}

static void weigh_piece(const survey *field, troop *piece) {
    FOR_EACH_RANK(rank, piece->ranks) {
        piece->odds[rank] = 1;
    }
    weigh_start(field, piece);
    if (piece->place != RD_PLACE_BOARD) {
        return;
    }
    if (!piece->moved) {
        weigh_stillness(field, piece);
    }
    const bool just_moved = field->ply_count > 0 && field->plies[0].piece == piece - field->troops;
    if (just_moved && piece->allegiance == TROOP_ENEMY) {
        weigh_boldness(field, piece);
    }
}

static void scale_row(troop *piece, int rank_count, const float *factors, float *columns) {
    float sum = 0;
    for (int rank = 0; rank < rank_count; rank++) {
        piece->odds[rank] *= factors[rank];
        sum += piece->odds[rank];
    }
    const float scale = sum > 0 ? 1 / sum : 0;
    for (int rank = 0; rank < rank_count; rank++) {
        piece->odds[rank] *= scale;
        columns[rank] += piece->odds[rank];
    }
}

static void scale_to_counts(troop *const *hidden, int count, const float *unseen, int rank_count) {
    float factors[RD_ARMY_MAX_RANKS];
    for (int rank = 0; rank < rank_count; rank++) {
        factors[rank] = 1;
    }
    for (int round = 0; round < SCALING_ROUNDS; round++) {
        float columns[RD_ARMY_MAX_RANKS] = {0};
        for (int i = 0; i < count; i++) {
            scale_row(hidden[i], rank_count, factors, columns);
        }
        for (int rank = 0; rank < rank_count; rank++) {
            const float wanted = unseen[rank] > LEAST_WEIGHT ? unseen[rank] : LEAST_WEIGHT;
            factors[rank] = columns[rank] > 0 ? wanted / columns[rank] : 1;
        }
    }
}

/* Leaves in `unseen` how many of each rank are not among the side's known pieces. */
static void estimate_side(survey *field, rd_seat side, float *unseen) {
    const int rank_count = field->lore->info->ranks;
    for (int rank = 0; rank < rank_count; rank++) {
        unseen[rank] = (float)field->lore->counts[rank];
    }
    troop *hidden[RD_MAX_PIECES];
    int count = 0;
    for (troop *piece = field->troops; piece < field->troops + field->troop_count; piece++) {
        if (piece->side != side || piece->ranks == 0) {
            continue;
        }
        if (troop_is_known(piece)) {
            piece->odds[rank_bits_first(piece->ranks)] = 1;
            unseen[rank_bits_first(piece->ranks)]--;
        } else {
            weigh_piece(field, piece);
            hidden[count++] = piece;
        }
    }
    scale_to_counts(hidden, count, unseen, rank_count);
}

/* Face-down pieces are all alike: each is any of the pieces that have not turned up. */
static void estimate_face_down(survey *field) {
    const doctrine *lore = field->lore;
    int count = 0;
    for (int number = 0; number < field->troop_count; number++) {
        const troop *piece = &field->troops[number];
        count += piece->allegiance == TROOP_FACE_DOWN && piece->place == RD_PLACE_BOARD;
    }
    for (int side = 0; side < lore->info->seats; side++) {
        FOR_EACH_RANK(rank, lore->all) {
            const float unseen = count > 0 ? field->face_down[side][rank] : 0;
            field->alive[side][rank] += unseen;
            field->face_down[side][rank] = count > 0 ? unseen / (float)count : 0;
        }
    }
}

static void summarise(const doctrine *lore, troop *piece) {
    piece->mobility = piece->locked ? 0 : troop_odds(piece, lore->mobile);
    piece->mystery = 1;
    FOR_EACH_RANK(rank, piece->ranks) {
        piece->mystery -= piece->odds[rank] * piece->odds[rank];
    }
}

void odds_estimate(survey *field) {
    memset(field->alive, 0, sizeof field->alive);
    for (int side = 0; side < field->lore->info->seats; side++) {
        estimate_side(field, side, field->face_down[side]);
    }
    for (troop *piece = field->troops; piece < field->troops + field->troop_count; piece++) {
        const bool in_play = piece->place == RD_PLACE_BOARD || piece->place == RD_PLACE_RESERVE;
        if (piece->allegiance == TROOP_FACE_DOWN || !in_play) {
            continue;
        }
        summarise(field->lore, piece);
        FOR_EACH_RANK(rank, piece->ranks) {
            field->alive[piece->side][rank] += piece->odds[rank];
        }
    }
    estimate_face_down(field);
}

void odds_forget(const survey *field, troop *piece) {
    const float *alive = field->alive[piece->side];
    float total = 0;
    FOR_EACH_RANK(rank, field->lore->fighters) {
        total += alive[rank];
    }
    if (total <= 0) {
        return;
    }
    piece->ranks = 0;
    FOR_EACH_RANK(rank, field->lore->fighters) {
        piece->ranks |= alive[rank] > 0 ? rank_bits_of(rank) : 0;
        piece->odds[rank] = alive[rank] / total;
    }
    summarise(field->lore, piece);
}
