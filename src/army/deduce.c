#include "army/deduce.h"

#include "army/knowledge.h"

typedef struct {
    const army_rules *rules;
    const army_public *pub;
    rank_set *could_be;
    bool changed, contradicted;
} deduction;

static void restrict_to(deduction *work, rd_piece piece, rank_set ranks) {
    const rank_set kept = work->could_be[piece] & ranks;
    work->changed |= kept != work->could_be[piece];
    work->contradicted |= kept == 0;
    work->could_be[piece] = kept;
}

static void apply_fights(deduction *work) {
    for (int i = 0; i < work->pub->fight_count; i++) {
        const army_fight *fought = &work->pub->fights[i];
        rank_set attackers = work->could_be[fought->attacker];
        rank_set defenders = work->could_be[fought->defender];
        narrow_to_outcome(work->rules, fought->outcome, &attackers, &defenders);
        restrict_to(work, fought->attacker, attackers);
        restrict_to(work, fought->defender, defenders);
    }
}

/* If only one piece of the group can have one of the ranks, it has. */
static void apply_among(deduction *work, byte_set group, rank_set ranks) {
    int candidates = 0;
    rd_piece candidate = RD_NONE;
    for (rd_piece piece = 0; set_pop(&group, &piece);) {
        if (work->could_be[piece] & ranks) {
            candidates++;
            candidate = piece;
        }
    }
    work->contradicted |= candidates == 0;
    if (candidates == 1) {
        restrict_to(work, candidate, ranks);
    }
}

/* An attacker that was surely allowed to take the objective must have met a guard. */
static void apply_repulse(deduction *work, const army_clue *clue) {
    const army_rules *rules = work->rules;
    const army_public *pub = work->pub;
    if (rules->weakest_takes_objective ||
        (work->could_be[clue->attacker] & ~rules->objective_takers)) {
        return;
    }
    byte_set living = {0};
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        if (pub->pieces[piece].side == pub->pieces[clue->defender].side &&
            !set_has(&clue->group, piece)) {
            set_add(&living, piece);
        }
    }
    apply_among(work, living, rules->guards);
}

static void apply_clues(deduction *work) {
    for (int i = 0; i < work->pub->clue_count; i++) {
        const army_clue *clue = &work->pub->clues[i];
        if (clue->kind == CLUE_AMONG) {
            apply_among(work, clue->group, clue->ranks);
        } else {
            apply_repulse(work, clue);
        }
    }
}

bool find_open_pieces(const army_rules *rules, const army_public *pub, const rank_set *could_be,
                      rd_seat side, open_pieces *out) {
    out->count = 0;
    for (int rank = 0; rank < RD_ARMY_MAX_RANKS; rank++) {
        out->left[rank] = rules->ranks[rank].count;
    }
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        if (pub->pieces[piece].side != side) {
            continue;
        }
        if (!ranks_single(could_be[piece])) {
            out->pieces[out->count++] = piece;
        } else if (!could_be[piece] || --out->left[ranks_first(could_be[piece])] < 0) {
            return false;
        }
    }
    return true;
}

/* One way to give every open piece a rank. */
typedef struct {
    const rank_set *could_be;
    open_pieces open;
    rank_set spare; /* The ranks that are not used up. */
    rd_rank given[ARMY_MAX_SIZE];
} matching;

/* Gives the piece a rank, making earlier pieces take others if it must: an augmenting path. */
static bool give_rank(matching *match, int index, int earlier, rank_set *tried) {
    const rank_set wanted = match->could_be[match->open.pieces[index]] & ~*tried;
    if (wanted & match->spare) {
        const rd_rank rank = ranks_first(wanted & match->spare);
        match->given[index] = rank;
        if (--match->open.left[rank] == 0) {
            match->spare &= ~rank_bit(rank);
        }
        return true;
    }
    *tried |= wanted;
    for (int holder = 0; wanted && holder < earlier; holder++) {
        const rd_rank rank = match->given[holder];
        if (ranks_have(wanted, rank) && give_rank(match, holder, earlier, tried)) {
            match->given[index] = rank;
            return true;
        }
    }
    return false;
}

static bool match_all(matching *match, int rank_count) {
    match->spare = 0;
    for (int rank = 0; rank < rank_count; rank++) {
        match->spare |= match->open.left[rank] > 0 ? rank_bit(rank) : 0;
    }
    for (int index = 0; index < match->open.count; index++) {
        rank_set tried = 0;
        if (!give_rank(match, index, index, &tried)) {
            return false;
        }
    }
    return true;
}

/* Every rank is used up in any full matching, so a piece can change its rank only as part of a
 * ring of changes. This keeps exactly the ranks that lie on such a ring (Regin's filter). */
static void apply_counts(deduction *work, rd_seat side) {
    const int rank_count = work->rules->head.info.ranks;
    matching match = {.could_be = work->could_be};
    if (!find_open_pieces(work->rules, work->pub, work->could_be, side, &match.open) ||
        !match_all(&match, rank_count)) {
        work->contradicted = true;
        return;
    }
    rank_set leads_to[RD_ARMY_MAX_RANKS] = {0};
    for (int index = 0; index < match.open.count; index++) {
        leads_to[match.given[index]] |= work->could_be[match.open.pieces[index]];
    }
    for (int via = 0; match.open.count > 0 && via < rank_count; via++) {
        for (int rank = 0; rank < rank_count; rank++) {
            leads_to[rank] |= ranks_have(leads_to[rank], via) ? leads_to[via] : 0;
        }
    }
    rank_set leads_back[RD_ARMY_MAX_RANKS] = {0};
    for (int rank = 0; rank < rank_count; rank++) {
        for (rank_set left = leads_to[rank]; left;) {
            leads_back[ranks_pop(&left)] |= rank_bit(rank);
        }
    }
    for (int index = 0; index < match.open.count; index++) {
        restrict_to(work, match.open.pieces[index], leads_back[match.given[index]]);
    }
}

bool deduce(const army_rules *rules, const army_public *pub, rank_set *could_be) {
    deduction work = {.rules = rules, .pub = pub, .could_be = could_be};
    const bool ties_beyond_counts = pub->fight_count > 0 || pub->clue_count > 0;
    do {
        work.changed = false;
        apply_fights(&work);
        apply_clues(&work);
        for (rd_seat side = 0; side < rules->head.info.seats && !work.contradicted; side++) {
            apply_counts(&work, side);
        }
    } while (work.changed && ties_beyond_counts && !work.contradicted);
    return !work.contradicted;
}
