#include "bot/learned/critic.h"

#define FACT(element) FACT_OF(critic_facts, element)

enum { OURS, THEIRS, FARTHEST = 99 };

static const float LEAD_GRADES_PER_ARMY = 30;

typedef struct {
    int counts[RD_ARMY_MAX_RANKS];
    rank_set present;
    int mover_count;
    rd_piece movers[RD_MAX_PIECES];
    int objective_count;
    rd_piece objectives[RD_MAX_SEATS];
} team;

typedef struct {
    const situation *field;
    const rd_rank *ranks;
    team teams[TEAMS];
    foe_set foes_of_rank[RD_ARMY_MAX_RANKS]; /* Those that can move. */
    foe_set hunted_within[HUNT_STEPS];       /* The foes that one of ours could catch. */
} census;

static void take_census(census *count) {
    const situation *field = count->field;
    const primer *book = field->book;
    for (rd_piece number = 0; number < field->pub->piece_count; number++) {
        const army_piece *piece = &field->pub->pieces[number];
        if (piece->side == RD_NONE ||
            (piece->place != RD_PLACE_BOARD && piece->place != RD_PLACE_RESERVE)) {
            continue;
        }
        const rd_rank rank = count->ranks[number];
        team *own = &count->teams[!are_friends(book, field->mind->side, piece->side)];
        own->counts[rank]++;
        own->present |= rank_bit(rank);
        if (piece->place != RD_PLACE_BOARD) {
            continue;
        }
        if (ranks_have(book->lore.objectives, rank) && own->objective_count < RD_MAX_SEATS) {
            own->objectives[own->objective_count++] = number;
        }
        if (ranks_have(book->lore.mobile, rank) && book->map.ground[piece->square] != GROUND_LOCK) {
            own->movers[own->mover_count++] = number;
            if (own == &count->teams[THEIRS]) {
                count->foes_of_rank[rank] |= foe_bit(field->mind->foe_index[number]);
            }
        }
    }
}

static fact *add_counts(const census *count, fact *next) {
    const primer *book = count->field->book;
    float lead = 0;
    for (int whose = OURS; whose < TEAMS; whose++) {
        const team *own = &count->teams[whose];
        int supreme = 1; /* The grades of counts begin to differ at 2. */
        FOR_EACH_RANK(rank, book->lore.all & ~book->lore.objectives) {
            const int left = own->counts[rank];
            *next++ = FACT(count[whose][book->role_of[rank]][capped(left, MOST_OF_A_RANK)]);
            lead += (whose == OURS ? 1.0F : -1.0F) * (float)left * book->share[rank];
            const bool is_hunted = book->hunters[rank] & count->teams[!whose].present;
            supreme += is_hunted || !ranks_have(book->lore.fighters, (int)rank) ? 0 : left;
        }
        *next++ = FACT(supreme[whose][count_grade(supreme)]);
    }
    *next++ = FACT(lead[centred((int)lrintf(lead * LEAD_GRADES_PER_ARMY), FINE_LEAD_GRADES)]);
    return next;
}

static foe_set within_steps(const situation *field, int steps, rd_square square) {
    return field->within[steps < field->walked ? steps : field->walked].at[square];
}

static fact *add_piece(const census *count, int whose, rd_piece number, fact *next) {
    const situation *field = count->field;
    const army_piece *piece = &field->pub->pieces[number];
    const fame known = fame_of(field->pub, number);
    if (known != FAME_UNMOVED) {
        const int row = field->book->map.from_seat[piece->side][piece->square].row;
        const int own_role = field->book->role_of[count->ranks[number]];
        *next++ = FACT(piece[whose][own_role][known][row * FEW / ATLAS_ROWS]);
    }
    return next;
}

static fact *add_hunt(const census *count, int whose, rd_piece number, int steps, int exits,
                      fact *next) {
    const primer *book = count->field->book;
    const rd_rank rank = count->ranks[number];
    const bool is_known = fame_of(count->field->pub, number) >= FAME_FOUGHT;
    *next++ = FACT(hunted[whose][book->role_of[rank]][steps - 1][is_known]);
    *next++ = FACT(trapped[whose][book->tier[rank]][steps - 1][capped(exits, FEW)]);
    return next;
}

static fact *add_our_mover(census *count, rd_piece number, fact *next) {
    const situation *field = count->field;
    const primer *book = field->book;
    const rd_square square = field->pub->pieces[number].square;
    const rd_rank rank = count->ranks[number];
    next = add_piece(count, OURS, number, next);
    if (!(within_steps(field, HUNT_STEPS, square) & field->all)) {
        return next;
    }
    foe_set hunters = 0;
    foe_set prey = 0;
    FOR_EACH_RANK(other, count->teams[THEIRS].present) {
        hunters |= ranks_have(book->hunters[rank], (int)other) ? count->foes_of_rank[other] : 0;
        prey |= ranks_have(book->hunters[other], rank) ? count->foes_of_rank[other] : 0;
    }
    int nearest = 0;
    for (int steps = HUNT_STEPS; steps > 0; steps--) {
        const foe_set near = within_steps(field, steps, square);
        count->hunted_within[steps - 1] |= near & prey;
        nearest = near & hunters ? steps : nearest;
    }
    if (nearest == 0 || book->map.ground[square] == GROUND_SAFE) {
        return next;
    }
    return add_hunt(count, OURS, number, nearest, exits_from(field, square, RD_NONE, hunters),
                    next);
}

static fact *add_their_mover(const census *count, rd_piece number, fact *next) {
    const situation *field = count->field;
    const foe_set bit = foe_bit(field->mind->foe_index[number]) & field->exposed;
    next = add_piece(count, THEIRS, number, next);
    for (int steps = 1; steps <= HUNT_STEPS; steps++) {
        if (count->hunted_within[steps - 1] & bit) {
            const int exits = exits_from(field, field->pub->pieces[number].square, RD_NONE, 0);
            return add_hunt(count, THEIRS, number, steps, exits, next);
        }
    }
    return next;
}

static int nearest_mover(const census *count, int whose, rank_set ranks, rd_piece target) {
    const army_piece *pieces = count->field->pub->pieces;
    const uint8_t *steps = count->field->book->lore.steps[pieces[target].square];
    const team *movers = &count->teams[whose];
    int nearest = FARTHEST;
    for (int i = 0; i < movers->mover_count; i++) {
        const rd_piece piece = movers->movers[i];
        const int distance = steps[pieces[piece].square];
        if (piece != target && ranks_have(ranks, count->ranks[piece]) && distance < nearest) {
            nearest = distance;
        }
    }
    return nearest;
}

static int gaps_round(const census *count, rd_square square) {
    const situation *field = count->field;
    const neighbourhood *around = &field->book->lore.around[square];
    int gaps = 0;
    for (int i = 0; i < around->count; i++) {
        const rd_piece piece = field->pub->at[around->squares[i]];
        gaps += piece == RD_NONE || !ranks_have(field->book->lore.obstacles, count->ranks[piece]);
    }
    return gaps;
}

static fact *add_run(const census *count, int whose, const army_piece *runner, fact *next) {
    const doctrine *lore = &count->field->book->lore;
    const uint8_t *depth = lore->depth[runner->side];
    const team *foes = &count->teams[!whose];
    int blockers = 0;
    for (int i = 0; i < foes->mover_count; i++) {
        const rd_square square = count->field->pub->pieces[foes->movers[i]].square;
        blockers += can_cut_off(lore, runner->side, runner->square, square);
    }
    const int rows = lore->far_row[runner->side] - depth[runner->square];
    *next++ = FACT(objective_run[whose][step_grade(rows)][capped(blockers, FEW)]);
    return next;
}

static fact *add_objective(const census *count, int whose, rd_piece number, fact *next) {
    const situation *field = count->field;
    const doctrine *lore = &field->book->lore;
    const army_piece *piece = &field->pub->pieces[number];
    const int gaps = gaps_round(count, piece->square);
    const bool breachable = count->teams[!whose].present & lore->clearers;
    const int threat = nearest_mover(count, !whose, gaps ? lore->all : lore->clearers, number);
    const int guard = nearest_mover(count, whose, lore->fighters, number);
    *next++ = FACT(objective_walls[whose][capped(gaps, FEW)][breachable]);
    *next++ = FACT(objective_threat[whose][step_grade(threat)][fame_of(field->pub, number)]);
    *next++ = FACT(objective_guard[whose][centred(guard - threat, STEP_GRADES)]);
    if (whose == THEIRS) {
        const float odds = field->mind->foes[field->mind->foe_index[number]].objective;
        *next++ = FACT(objective_seen[odds_grade(odds)][step_grade(threat)]);
    }
    return ranks_have(lore->runners, count->ranks[number]) ? add_run(count, whose, piece, next)
                                                           : next;
}

int critic_facts_of(const situation *field, const army_secret *truth, bool among_people,
                    fact facts[MOST_CRITIC_FACTS]) {
    census count = {.field = field, .ranks = truth->ranks};
    take_census(&count);
    fact *next = add_counts(&count, overview_of(field, facts));
    if (among_people) {
        *next++ = FACT(among_people);
    }
    for (int i = 0; i < count.teams[OURS].mover_count; i++) {
        next = add_our_mover(&count, count.teams[OURS].movers[i], next);
    }
    for (int i = 0; i < count.teams[THEIRS].mover_count; i++) {
        next = add_their_mover(&count, count.teams[THEIRS].movers[i], next);
    }
    for (int whose = OURS; whose < TEAMS; whose++) {
        for (int i = 0; i < count.teams[whose].objective_count; i++) {
            next = add_objective(&count, whose, count.teams[whose].objectives[i], next);
        }
    }
    return (int)(next - facts);
}
