#include "bot/learned/policy_facts.h"

#define FACT(element) FACT_OF(policy_facts, element)

_Static_assert((int)MARKS == (int)FLOOD_QUERIES, "one query for each mark");

/* The exact shape of a chase matters only this close. */
enum { CHASE_STEPS = 4 };

static void find_marks(const situation *field, actor *piece) {
    const insight *mind = field->mind;
    const standing *stand = piece->own.stand;
    foe_set *marks = piece->marks;
    marks[MARK_SURE_PREY] = stand->sure_prey & field->exposed;
    marks[MARK_LIKELY_PREY] = stand->likely_prey & field->exposed;
    marks[MARK_RICH_PREY] = stand->rich_prey & field->exposed;
    marks[MARK_UNKNOWN_MOVER] = mind->unknown_movers;
    marks[MARK_UNMOVED] = mind->unmoved;
    marks[MARK_OBSTACLE] = mind->obstacles;
    marks[MARK_SUSPECT] = field->suspects;
    marks[MARK_KEY] = field->keys;
    marks[MARK_SURE_THREAT] = stand->sure_threats;
    marks[MARK_LIKELY_THREAT] = stand->likely_threats;
    marks[MARK_EQUAL] = stand->equals;
    marks[MARK_CHAMPION] = mind->champions;
    marks[MARK_INTRUDER] = field->intruders;
    marks[MARK_HOME] = foe_bit(LANDMARK_HOME);
    marks[MARK_GOAL] = foe_bit(LANDMARK_GOAL);
    marks[MARK_PROTECTOR] = foe_bit(LANDMARK_PROTECTOR);
    field->book->kernels->count_misses(field->within, field->walked + 1, piece->own.square, marks,
                                       piece->steps);
    piece->in_reach = 0;
    for (int kind = 0; kind < MARKS; kind++) {
        const bool in_reach = piece->steps[kind] > 0 && piece->steps[kind] <= field->walked;
        piece->in_reach |= (uint16_t)(in_reach << kind);
    }
}

static int nearest_of(const situation *field, rd_square square, foe_set foes) {
    if (!(field->within[CHASE_STEPS < field->walked ? CHASE_STEPS : field->walked].at[square] &
          foes)) {
        return RD_NONE;
    }
    int steps = 1;
    while (!(field->within[steps].at[square] & foes)) {
        steps++;
    }
    return __builtin_ctzll(field->within[steps].at[square] & foes);
}

/* The squares to which its prey could flee without meeting another of ours. */
static int unwatched_exits(const situation *field, const actor *piece) {
    const neighbourhood *around = &field->book->lore.around[foe_square(field, piece->prey)];
    int exits = 0;
    for (int i = 0; i < around->count; i++) {
        const rd_square next = around->squares[i];
        exits += field->ground.open.at[next] && !(field->cover.at[next] & ~piece->own.bit);
    }
    return exits;
}

static void find_chases(const situation *field, actor *piece) {
    const standing *stand = piece->own.stand;
    const foe_set prey = (stand->sure_prey | stand->likely_prey) & field->mind->mobile;
    piece->prey = nearest_of(field, piece->own.square, prey & ~field->mind->unmoved);
    piece->threat =
        nearest_of(field, piece->own.square, stand->sure_threats | stand->likely_threats);
    if (piece->prey != RD_NONE) {
        piece->prey_exits = capped(unwatched_exits(field, piece), FEW);
    }
}

static fact *add_contact(const situation *field, const actor *piece, fact *next) {
    const trooper *own = &piece->own;
    const peril danger = peril_on(field, own, own->square, 0);
    if (danger.attackers) {
        *next++ = FACT(peril_now[odds_grade(danger.risk)][danger.sort][piece->is_known]);
        *next++ = FACT(avenged_now[field->book->tier[own->rank]][danger.avenged][danger.is_trade]);
    }
    const opening chances = opening_from(field, own, own->square, 0);
    if (chances.best != RD_NONE) {
        const float gain = field->mind->foes[chances.best].fight.gain[own->role];
        *next++ = FACT(opening_now[signed_grade(gain)]);
    }
    const company beside = company_on(field, own, own->square);
    if (beside.tier >= 0) {
        *next++ = FACT(escorts_now[beside.tier][beside.is_approached]);
    }
    if (piece->threat != RD_NONE) {
        const foe_set feared = own->stand->sure_threats | own->stand->likely_threats;
        *next++ = FACT(cornered_now[capped(exits_from(field, own->square, RD_NONE, feared), FEW)]);
    }
    return next;
}

static bool masks_objective(const situation *field, rd_square square) {
    FOR_EACH_FOE(index, field->masked.at[field->objective] & field->far.at[square]) {
        if (is_in_line(&field->book->lore, foe_square(field, (int)index), square,
                       field->objective)) {
            return true;
        }
    }
    return false;
}

static fact *add_races(const situation *field, const actor *piece, fact *next) {
    enum { PRESSING_STEPS = 8 };
    const rd_square square = piece->own.square;
    if (field->intruder_steps <= PRESSING_STEPS && field->intruders) {
        const foe *intruder = &field->mind->foes[__builtin_ctzll(field->intruders)];
        const int lag = centred(piece->steps[MARK_HOME] - field->intruder_steps, RACE_GRADES);
        const int stops = odds_grade(1 - intruder->fight.lose[piece->own.role]) / 2;
        const mark goal =
            ranks_have(field->book->lore.runners, piece->own.rank) ? MARK_GOAL : MARK_SUSPECT;
        *next++ = FACT(defence[lag][stops]);
        *next++ = FACT(offence[centred(piece->steps[goal] - field->intruder_steps, RACE_GRADES)]);
    }
    if (field->objective != RD_NONE) {
        if (field->book->lore.steps[field->objective][square] == 1) {
            *next++ = FACT(sentry[0]);
        }
        if (masks_objective(field, square)) {
            *next++ = FACT(sentry[1]);
        }
    }
    return next;
}

static fact *add_run(const situation *field, rd_piece piece, fact *next) {
    const side_memory *own = &field->pub->sides[field->mind->side];
    if (own->run_piece == piece && own->run_length > 0) {
        const rd_seat foe_side = (field->mind->side + 1) % field->book->lore.info->seats;
        const bool foe_runs_longer = field->pub->sides[foe_side].run_length > own->run_length;
        *next++ = FACT(run[capped(own->run_length - 1, FEW)][foe_runs_longer]);
    }
    return next;
}

static int count_hunters(const situation *field, rd_rank rank) {
    static const float ROUNDING = 0.5F;
    float hunters = 1 + ROUNDING; /* The grades of counts begin to differ at 2. */
    FOR_EACH_RANK(hunter, field->book->hunters[rank]) {
        hunters += field->mind->hostile.at[hunter];
    }
    return count_grade((int)hunters);
}

fact *facts_of_piece(const situation *field, rd_piece piece, rd_square square, rd_rank rank,
                     actor *sized_up, fact *next) {
    const primer *book = field->book;
    const int own_role = book->role_of[rank];
    const fame known = piece == RD_NONE ? FAME_UNMOVED : fame_of(field->pub, piece);
    sized_up->own = (trooper){.piece = piece,
                              .square = square,
                              .rank = rank,
                              .role = own_role,
                              .stand = insight_standing(field->mind, own_role),
                              .bit = field->friendly_ground.sources.at[square]};
    sized_up->is_known = known >= FAME_FOUGHT;
    find_marks(field, sized_up);
    find_chases(field, sized_up);

    *next++ = FACT(identity[own_role][known]);
    *next++ = FACT(station[own_role][book->map.from_seat[field->mind->side][square].row / 2]);
    *next++ = FACT(hunters[book->tier[rank]][count_hunters(field, rank)][sized_up->is_known]);
    if (book->map.ground[square] != GROUND_PLAIN) {
        *next++ = FACT(ground_now[book->map.ground[square]]);
    }
    if (known == FAME_UNMOVED) {
        *next++ = FACT(first_move[count_grade(field->unmoved_friends)]);
    }
    next = add_run(field, piece, next);
    next = add_contact(field, sized_up, next);
    return add_races(field, sized_up, next);
}
