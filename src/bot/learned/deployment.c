#include "bot/learned/deployment.h"

#include <string.h>

#include "bot/army/muster.h"

#define FACT(element) FACT_OF(setup_facts, element)

enum { ATTEMPTS = 12, MOST_NEAR_FACTS = 40 };

bool deployment_suits(const primer *book) {
    return book->lore.info->has_setup && book->lore.info->setup_pieces == book->rules->army_size;
}

static int squares_for(const primer *book, rd_seat seat, int rank) {
    const home_zone *home = &book->rules->homes[seat];
    int count = 0;
    for (int i = 0; i < home->count; i++) {
        count += rd_setup_allows(book->lore.rules, seat, home->squares[i], (rd_rank)rank);
    }
    return count;
}

/* Ranks with few squares go first, so that those are still free. */
static int precedence_of(const primer *book, rd_seat seat, int rank) {
    static const int SPECIAL_TURNS[ROLE_STRONGEST] = {
        [ROLE_OBJECTIVE] = 0, [ROLE_OBSTACLE] = 1, [ROLE_DESTROYER] = 2,
        [ROLE_ASSASSIN] = 10, [ROLE_CLEARER] = 14, [ROLE_RANGER] = 2 * ROLES,
    };
    const int own_role = book->role_of[rank];
    const int turn =
        own_role < ROLE_STRONGEST ? SPECIAL_TURNS[own_role] : 2 * own_role - ROLE_STRONGEST + 1;
    return squares_for(book, seat, rank) * RD_MAX_SQUARES + turn;
}

void deployment_order(const primer *book, rd_seat seat, rd_rank order[RD_MAX_SETUP_PIECES]) {
    int precedence[RD_ARMY_MAX_RANKS] = {0};
    FOR_EACH_RANK(rank, book->lore.all) {
        precedence[rank] = precedence_of(book, seat, (int)rank);
    }
    int placed = 0;
    for (rank_set left = book->lore.all; left;) {
        rd_rank first = ranks_first(left);
        FOR_EACH_RANK(rank, left) {
            first = precedence[rank] < precedence[first] ? (rd_rank)rank : first;
        }
        memset(order + placed, first, (size_t)book->lore.counts[first]);
        placed += book->lore.counts[first];
        left &= ~rank_bit(first);
    }
}

void deployment_start(deployment *plan, const primer *book, rd_seat seat) {
    plan->book = book;
    plan->seat = seat;
    plan->setup.count = 0;
    memset(plan->at, RD_NONE, sizeof plan->at);
}

void deployment_place(deployment *plan, rd_rank rank, rd_square square) {
    plan->at[square] = rank;
    plan->setup.pieces[plan->setup.count].square = square;
    plan->setup.pieces[plan->setup.count++].rank = rank;
}

static int gaps_round(const deployment *plan, rd_square square) {
    const doctrine *lore = &plan->book->lore;
    int gaps = 0;
    for (int i = 0; i < lore->around[square].count; i++) {
        const rd_rank beside = plan->at[lore->around[square].squares[i]];
        gaps += beside == RD_NONE || !ranks_have(lore->obstacles, beside);
    }
    return capped(gaps, PLACING_GRADES);
}

/* Negative on one wing, positive on the other, and 0 in the middle. */
static int wing_of(const deployment *plan, rd_square square) {
    const home_zone *home = &plan->book->rules->homes[plan->seat];
    const rd_square_info *const *squares = plan->book->lore.squares;
    const rd_square_info *first = squares[home->squares[0]];
    const rd_square_info *last = squares[home->squares[home->count - 1]];
    const rd_edge edge = plan->book->rules->head.seats[plan->seat].edge;
    const int offset = edge == RD_SOUTH || edge == RD_NORTH
                           ? 2 * squares[square]->x - first->x - last->x
                           : 2 * squares[square]->y - first->y - last->y;
    return (offset > 0) - (offset < 0);
}

static fact *add_company(const deployment *plan, rd_rank rank, rd_square square, fact *next) {
    const primer *book = plan->book;
    const fact *end = next + MOST_NEAR_FACTS;
    int from_twin = FAR_AWAY;
    int from_strongest = FAR_AWAY;
    for (int i = 0; i < plan->setup.count && next < end; i++) {
        const rd_square other = plan->setup.pieces[i].square;
        const int other_role = book->role_of[plan->setup.pieces[i].rank];
        const int steps = book->lore.steps[square][other];
        const heading toward = heading_of(&book->lore, plan->seat, square, other);
        if (steps <= 2) {
            *next++ =
                steps == 1 ? FACT(beside[toward][other_role]) : FACT(aligned[toward][other_role]);
        }
        if (other_role == ROLE_OBJECTIVE) {
            *next++ = FACT(from_objective[capped(steps, SPACING_GRADES)]);
            if (steps == 1) {
                *next++ = FACT(objective_gaps[gaps_round(plan, other)]);
            }
        }
        from_twin = plan->setup.pieces[i].rank == rank && steps < from_twin ? steps : from_twin;
        from_strongest = other_role == ROLE_STRONGEST ? steps : from_strongest;
    }
    if (from_twin != FAR_AWAY) {
        *next++ = FACT(from_twin[capped(from_twin, SPACING_GRADES)]);
    }
    if (from_strongest != FAR_AWAY) {
        *next++ = FACT(from_strongest[capped(from_strongest, SPACING_GRADES)]);
    }
    return next;
}

void deployment_score(deployment *plan, const net *scorer, rd_rank rank, menu *choices) {
    const primer *book = plan->book;
    const home_zone *home = &book->rules->homes[plan->seat];
    const int own_role = book->role_of[rank];
    int twins = 0;
    float tilt = 0;
    for (int i = 0; i < plan->setup.count; i++) {
        twins += plan->setup.pieces[i].rank == rank;
        tilt += (float)wing_of(plan, plan->setup.pieces[i].square) *
                book->share[plan->setup.pieces[i].rank];
    }
    menu_clear(choices, scorer);
    choices->next[0] = FACT(turn[own_role][capped(twins, PLACING_GRADES)]);
    menu_set_common(choices, choices->next + 1);
    menu_start_group(choices, choices->next);
    for (int i = 0; i < home->count; i++) {
        const rd_square square = home->squares[i];
        if (plan->at[square] != RD_NONE ||
            !rd_setup_allows(book->lore.rules, plan->seat, square, rank)) {
            continue;
        }
        const bearing *place = &book->map.from_seat[plan->seat][square];
        fact *next = choices->next;
        *next++ = FACT(row[own_role][place->home_row]);
        *next++ = FACT(square[place->home_row][place->home_column]);
        *next++ = FACT(ground[book->map.ground[square]]);
        *next++ = FACT(gaps[gaps_round(plan, square)]);
        *next++ = FACT(wing_value[signed_grade(tilt * (float)wing_of(plan, square))]);
        plan->squares[choices->count] = square;
        menu_add_option(choices, add_company(plan, rank, square, next));
    }
}

static bool draw_once(deployment *plan, const placer *hand, const rd_rank *order, rd_rng *rng) {
    menu *choices = hand->choices;
    for (int i = 0; i < plan->book->rules->army_size; i++) {
        deployment_score(plan, hand->scorer, order[i], choices);
        if (choices->count == 0) {
            return false;
        }
        net_softmax(choices->scores, choices->count, hand->temperature);
        deployment_place(plan, order[i],
                         plan->squares[net_draw(choices->scores, choices->count, rng)]);
    }
    return true;
}

bool deployment_draw(const primer *book, const placer *hand, rd_seat seat, rd_rng *rng,
                     rd_setup *out) {
    if (deployment_suits(book)) {
        rd_rank order[RD_MAX_SETUP_PIECES] = {0};
        deployment_order(book, seat, order);
        for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
            deployment plan;
            deployment_start(&plan, book, seat);
            if (draw_once(&plan, hand, order, rng) &&
                rd_setup_check(book->lore.rules, seat, &plan.setup, NULL) == RD_OK &&
                muster_approves(&book->lore, seat, &plan.setup)) {
                *out = plan.setup;
                return true;
            }
        }
    }
    muster_army(&book->lore, seat, rng, out);
    return false;
}
