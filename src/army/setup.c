#include "army/setup.h"

#include <string.h>

#include "core/rng.h"

bool army_setup_allows(const rd_rules *head, rd_seat seat, rd_square square, rd_rank rank) {
    return square != RD_NONE && head->board.squares[square].home == seat &&
           ranks_have(army_rules_of(head)->start_ranks[square], rank);
}

static rd_status check_square(const rd_rules *head, rd_seat seat, rd_square square, rd_rank rank,
                              rd_error *err) {
    if (square == RD_NONE) {
        return error_illegal(err, "setup-zone", "a %s has no square", head->ranks[rank].title);
    }
    const rd_square_info *info = &head->board.squares[square];
    if (info->home != seat) {
        return error_illegal(err, "setup-zone", "%s is not a square on which %s sets up",
                             info->name, head->seats[seat].name);
    }
    if (!army_setup_allows(head, seat, square, rank)) {
        return error_illegal(err, "setup-square", "the %s may not start on %s",
                             head->ranks[rank].title, info->name);
    }
    return RD_OK;
}

static rd_status refuse_count(const rd_rank_info *rank, int count, rd_error *err) {
    return error_illegal(err, "setup-count", "the setup has %d of %s, and the army has %d", count,
                         rank->title, rank->count);
}

/* A surplus is named before a lack: it is what the player can see on the board. */
static rd_status check_counts(const army_rules *rules, const int *counts, int total,
                              rd_error *err) {
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        if (counts[rank] > rules->ranks[rank].count) {
            return refuse_count(&rules->ranks[rank], counts[rank], err);
        }
    }
    for (int rank = 0; rank < rules->head.info.ranks; rank++) {
        const bool may_wait = rules->reserve > 0 && !rules->ranks[rank].objective;
        if (counts[rank] < rules->ranks[rank].count && !may_wait) {
            return refuse_count(&rules->ranks[rank], counts[rank], err);
        }
    }
    if (total != rules->head.info.setup_pieces) {
        return error_illegal(err, "setup-count", "the setup has %d pieces, and must have %d", total,
                             rules->head.info.setup_pieces);
    }
    return RD_OK;
}

rd_status army_setup_check(const rd_rules *head, rd_seat seat, const rd_setup *setup,
                           rd_error *err) {
    int counts[RD_ARMY_MAX_RANKS] = {0};
    byte_set taken = {0};
    for (int i = 0; i < setup->count; i++) {
        const rd_square square = setup->pieces[i].square;
        TRY(check_square(head, seat, square, setup->pieces[i].rank, err));
        if (set_has(&taken, square)) {
            return error_illegal(err, "setup-square", "there are two pieces on %s",
                                 head->board.squares[square].name);
        }
        set_add(&taken, square);
        counts[setup->pieces[i].rank]++;
    }
    return check_counts(army_rules_of(head), counts, setup->count, err);
}

typedef struct {
    const army_rules *rules;
    int square_count, first_free;
    rd_square squares[RD_MAX_SQUARES]; /* Shuffled. */
    rd_rank standing[RD_MAX_SQUARES];  /* On each of those, or RD_NONE. */
} fitting;

/* Finds the rank a square, moving others aside if it must: an augmenting path. */
static bool find_room(fitting *fit, rd_rank rank, rank_set *displacing) {
    const rank_set *allowed = fit->rules->start_ranks;
    for (int i = fit->first_free; i < fit->square_count; i++) {
        if (fit->standing[i] == RD_NONE && ranks_have(allowed[fit->squares[i]], rank)) {
            fit->standing[i] = rank;
            fit->first_free += i == fit->first_free;
            return true;
        }
    }
    *displacing |= rank_bit(rank);
    for (int i = 0; i < fit->square_count; i++) {
        const rd_rank holder = fit->standing[i];
        if (ranks_have(allowed[fit->squares[i]], rank) && !ranks_have(*displacing, holder) &&
            find_room(fit, holder, displacing)) {
            fit->standing[i] = rank;
            return true;
        }
    }
    return false;
}

/* The army in a random order, but for the objectives, which may not be left in reserve. */
static void shuffle_army(const army_rules *rules, rd_rng *rng, rd_rank *army) {
    memcpy(army, rules->slot_rank, (size_t)rules->army_size);
    rng_shuffle_bytes(rng, army, rules->army_size);
    for (int i = 0, front = 0; i < rules->army_size; i++) {
        const rd_rank rank = army[i];
        if (ranks_have(rules->objectives, rank)) {
            army[i] = army[front];
            army[front++] = rank;
        }
    }
}

rd_rank setup_fit(const army_rules *rules, rd_seat seat, rd_rng *rng, rd_setup *out) {
    const home_zone *home = &rules->homes[seat];
    fitting fit = {.rules = rules, .square_count = home->count};
    memcpy(fit.squares, home->squares, (size_t)home->count);
    memset(fit.standing, RD_NONE, sizeof fit.standing);
    rng_shuffle_bytes(rng, fit.squares, home->count);

    rd_rank army[ARMY_MAX_SIZE];
    shuffle_army(rules, rng, army);
    out->count = 0;
    rd_rank homeless = RD_NONE;
    int wanted = rules->head.info.setup_pieces;
    for (int i = 0; i < rules->army_size && wanted > 0; i++) {
        rank_set displacing = 0;
        if (find_room(&fit, army[i], &displacing)) {
            wanted--;
        } else if (ranks_have(rules->objectives, army[i])) {
            return army[i];
        } else {
            homeless = army[i];
        }
    }
    for (int i = 0; i < home->count; i++) {
        if (fit.standing[i] != RD_NONE) {
            out->pieces[out->count].square = fit.squares[i];
            out->pieces[out->count++].rank = fit.standing[i];
        }
    }
    return wanted > 0 ? homeless : RD_NONE;
}

void army_setup_random(const rd_rules *head, rd_seat seat, rd_rng *rng, rd_setup *out) {
    setup_fit(army_rules_of(head), seat, rng, out);
}
