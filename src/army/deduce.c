#include "army/deduce.h"

#include "army/knowledge.h"

typedef struct {
    const army_rules *rules;
    const army_public *pub;
    rank_set *could_be;
    const rd_rank *witness; /* Ranks that fit the sets and the counts, if some are known. */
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

rd_rank random_rank(rank_set ranks, rd_rng *rng) {
    for (uint32_t skip = rd_rng_below(rng, (uint32_t)__builtin_popcount(ranks)); skip > 0; skip--) {
        ranks_pop(&ranks);
    }
    return ranks_first(ranks);
}

/* One way to give every open piece a rank. */
typedef struct {
    const rank_set *could_be;
    rd_rng *rng; /* NULL if any way will do. */
    open_pieces open;
    rank_set spare; /* The ranks that are not used up. */
    rd_rank given[ARMY_MAX_SIZE];
} matching;

/* Gives the piece a rank, making earlier pieces take others if it must: an augmenting path. */
static bool give_rank(matching *match, int index, int earlier, rank_set *tried) {
    const rank_set wanted = match->could_be[match->open.pieces[index]] & ~*tried;
    if (wanted & match->spare) {
        const rank_set choices = wanted & match->spare;
        const rd_rank rank = match->rng ? random_rank(choices, match->rng) : ranks_first(choices);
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

/* Replaces what each rank leads to by the ranks that lie on a ring with it, and itself. */
static void keep_rings(rank_set *leads_to, int rank_count) {
    rank_set unsorted = 0;
    for (int rank = 0; rank < rank_count; rank++) {
        leads_to[rank] |= rank_bit(rank);
        unsorted |= (rank_set)(leads_to[rank] != rank_bit(rank)) << rank;
    }
    while (unsorted) {
        rank_set after = rank_bit(ranks_first(unsorted));
        rank_set before = after;
        for (rank_set known_after = 0, known_before = 0;
             (after != known_after || before != known_before) && (unsorted & ~(after & before));) {
            known_after = after;
            known_before = before;
            for (rank_set left = unsorted; left;) {
                const rd_rank rank = ranks_pop(&left);
                after |= leads_to[rank] & -(rank_set)ranks_have(after, rank);
                before |= (rank_set)((leads_to[rank] & before) != 0) << rank;
            }
        }
        const rank_set ring = after & before;
        unsorted &= ~ring;
        for (rank_set left = ring; left;) {
            leads_to[ranks_pop(&left)] = ring;
        }
    }
}

/* Every rank is used up in any assignment that fits, so a piece can change its rank only as part of
 * a ring of changes. This keeps exactly the ranks that lie on such a ring (Regin's filter), which
 * are the same whichever assignment it starts from. */
static void filter_by_rings(deduction *work, const rd_rank *given) {
    const army_public *pub = work->pub;
    rank_set *could_be = work->could_be;
    const int count = pub->piece_count;
    /* A piece that is not there has an empty set, so it does not matter where it is filed. */
    rank_set rings[RD_MAX_SEATS * RD_ARMY_MAX_RANKS] = {0};
    uint8_t filed[RD_MAX_PIECES];
    for (int piece = 0; piece < count; piece++) {
        const int slot = pub->pieces[piece].side * RD_ARMY_MAX_RANKS + given[piece];
        filed[piece] = (uint8_t)((unsigned)slot % COUNT_OF(rings));
        rings[filed[piece]] |= could_be[piece];
    }
    for (int side = 0; side < work->rules->head.info.seats; side++) {
        keep_rings(&rings[side * RD_ARMY_MAX_RANKS], work->rules->head.info.ranks);
    }
    rank_set removed = 0;
    for (int piece = 0; piece < count; piece++) {
        removed |= could_be[piece] & ~rings[filed[piece]];
        could_be[piece] &= rings[filed[piece]];
    }
    work->changed |= removed != 0;
}

bool find_assignment(const army_rules *rules, const army_public *pub, const rank_set *could_be,
                     rd_rng *rng, rd_rank *given) {
    for (rd_piece piece = 0; piece < pub->piece_count; piece++) {
        given[piece] = could_be[piece] ? ranks_first(could_be[piece]) : RD_NONE;
    }
    for (rd_seat side = 0; side < rules->head.info.seats; side++) {
        matching match = {.could_be = could_be, .rng = rng};
        if (!find_open_pieces(rules, pub, could_be, side, &match.open) ||
            !match_all(&match, rules->head.info.ranks)) {
            return false;
        }
        for (int index = 0; index < match.open.count; index++) {
            given[match.open.pieces[index]] = match.given[index];
        }
    }
    return true;
}

static void apply_counts(deduction *work) {
    rd_rank given[RD_MAX_PIECES];
    work->contradicted |=
        !work->witness && !find_assignment(work->rules, work->pub, work->could_be, NULL, given);
    if (!work->contradicted) {
        filter_by_rings(work, work->witness ? work->witness : given);
    }
}

/* The counts leave nothing for a second pass of their own, so the work is done when they, or the
 * ties after them, have nothing to remove. */
bool deduce(const army_rules *rules, const army_public *pub, const rd_rank *witness,
            rank_set *could_be) {
    deduction work = {.rules = rules, .pub = pub, .could_be = could_be, .witness = witness};
    for (bool counted = false; !work.contradicted; counted = true) {
        work.changed = false;
        apply_fights(&work);
        apply_clues(&work);
        if (counted && !work.changed) {
            break;
        }
        apply_counts(&work);
        if (!work.changed) {
            break;
        }
    }
    return !work.contradicted;
}
