#include <stdlib.h>

#include "army/actions.h"
#include "army/notation.h"
#include "bot/learned/policy_facts.h"

#define FACT(element) FACT_OF(policy_facts, element)

typedef enum { TARGET_BESIEGER, TARGET_INTRUDER, TARGET_KEY, TARGET_MENACE } target_note;

static const float NOTABLE_ODDS = 0.05F;

static fact *add_marks(const situation *field, const actor *piece, rd_square to, foe_set removed,
                       fact *next) {
    const foe_set touching = field->within[1].at[to];
    for (unsigned kinds = piece->in_reach; kinds; kinds &= kinds - 1) {
        const int kind = __builtin_ctz(kinds);
        const int steps = piece->steps[kind];
        const foe_set marks = piece->marks[kind] & ~removed;
        const bool level = field->within[steps].at[to] & marks;
        const bool closer = field->within[steps - 1].at[to] & marks;
        const int effect = touching & marks ? STEP_INTO_CONTACT : level + closer;
        *next++ = FACT(toward[kind][step_grade(steps)][effect]);
    }
    return next;
}

static fact *add_way(const situation *field, const actor *piece, rd_square to, fact *next) {
    const primer *book = field->book;
    const trooper *own = &piece->own;
    const rd_seat side = field->mind->side;
    const bearing *place = &book->map.from_seat[side][to];
    const int length = book->lore.steps[own->square][to];
    const bool is_common = book->map.lines_are_roads && (field->cover.at[to] & piece->own.bit);
    const bool tells = length > 1 && !piece->is_known && !is_common;
    *next++ = FACT(destination[place->row][place->column]);
    *next++ = FACT(
        heading[heading_of(&book->lore, side, own->square, to)][capped(length / 2, FEW)][tells]);
    if (book->map.ground[to] != GROUND_PLAIN) {
        *next++ = FACT(ground[book->map.ground[to]][field->pub->at[to] != RD_NONE]);
    }
    if (own->piece != RD_NONE) {
        const rd_square *trail = field->record->of[own->piece].trail;
        int visits = 0;
        for (int i = 0; i < TRAIL_LENGTH; i++) {
            visits += trail[i] == to;
        }
        if (visits > 0) {
            *next++ = FACT(retread[capped(visits - 1, FEW)][trail[0] == to]);
        }
    }
    return next;
}

static fact *add_contact(const situation *field, const actor *piece, rd_square to, foe_set removed,
                         fact *next) {
    const peril danger = peril_on(field, &piece->own, to, removed);
    if (danger.attackers) {
        const int risk = odds_grade(danger.risk);
        *next++ = FACT(peril[risk][danger.sort][piece->is_known || removed]);
        *next++ = FACT(avenged[risk][danger.avenged][danger.is_trade]);
        if (danger.attackers > 1 || danger.from_afar) {
            *next++ = FACT(beset[capped(danger.attackers - 1, FEW)][danger.from_afar]);
        }
    }
    const opening chances = opening_from(field, &piece->own, to, removed);
    if (chances.best != RD_NONE) {
        const foe *best = &field->mind->foes[chances.best];
        *next++ = FACT(opening[signed_grade(best->fight.gain[piece->own.role])]
                              [sort_of_foe(field->mind, chances.best)]);
        if (chances.good_targets > 1) {
            *next++ = FACT(fork[capped(chances.good_targets - 2, FEW)]);
        }
        if (best->objective > NOTABLE_ODDS) {
            *next++ = FACT(sight_of_suspect[odds_grade(best->objective)]);
        }
    }
    return next;
}

typedef struct {
    int shorter, longer;
} offset;

static offset offset_between(const doctrine *lore, rd_square one, rd_square other) {
    const int across = capped(abs(lore->squares[one]->x - lore->squares[other]->x), OFFSET_GRADES);
    const int along = capped(abs(lore->squares[one]->y - lore->squares[other]->y), OFFSET_GRADES);
    return across < along ? (offset){across, along} : (offset){along, across};
}

/* Whether a chase wins depends on its exact shape, and on who must give up a shuttle first. */
static fact *add_chases(const situation *field, const actor *piece, rd_square to, fact *next) {
    const doctrine *lore = &field->book->lore;
    if (piece->prey != RD_NONE) {
        const offset gap = offset_between(lore, to, foe_square(field, piece->prey));
        *next++ = FACT(chase[gap.shorter][gap.longer][piece->prey_exits]);
    }
    if (piece->threat != RD_NONE) {
        const standing *stand = piece->own.stand;
        const rd_piece hunter = field->mind->foes[piece->threat].piece;
        const offset gap = offset_between(lore, to, field->pub->pieces[hunter].square);
        const side_memory *ours = &field->pub->sides[field->mind->side];
        const bool leads_shuttle = ours->run_piece == piece->own.piece && ours->run_length > 1;
        const int exits =
            exits_from(field, to, piece->own.square, stand->sure_threats | stand->likely_threats);
        *next++ = FACT(flight[gap.shorter][gap.longer][leads_shuttle]);
        *next++ = FACT(cornered[capped(exits, FEW)][capped((gap.shorter + gap.longer) / 2, FEW)]);
    }
    return next;
}

static fact *add_company(const situation *field, const actor *piece, rd_square to, fact *next) {
    const company beside = company_on(field, &piece->own, to);
    if (beside.tier >= 0) {
        *next++ = FACT(escorts[beside.tier][beside.is_approached]);
    }
    FOR_EACH_FOE(index, field->besiegers & field->far.at[to]) {
        if (is_in_line(&field->book->lore, foe_square(field, (int)index), to, field->objective)) {
            *next++ = FACT(shields_objective);
            break;
        }
    }
    return next;
}

static fact *add_own_run(const situation *field, rd_square to, fact *next) {
    const doctrine *lore = &field->book->lore;
    const rd_seat side = field->mind->side;
    int blockers = 0;
    FOR_EACH_FOE(index, field->mind->mobile) {
        blockers += can_cut_off(lore, side, to, foe_square(field, (int)index));
    }
    const int rows = lore->far_row[side] - lore->depth[side][to];
    *next++ = FACT(run_for_it[step_grade(rows)][capped(blockers, FEW)]);
    return next;
}

static fact *add_watch(const situation *field, const trooper *own, rd_square to, fact *next) {
    const doctrine *lore = &field->book->lore;
    const rd_piece number = field->mind->foes[__builtin_ctzll(field->keys)].piece;
    const army_piece *runner = &field->pub->pieces[number];
    const bool now = can_cut_off(lore, runner->side, runner->square, own->square);
    const bool then = can_cut_off(lore, runner->side, runner->square, to);
    *next++ = FACT(cuts_off[now][then][capped(field->runner_blockers - now, FEW)]
                           [capped(field->runner_rows / 2, FEW)]);
    return next;
}

static fact *add_runs(const situation *field, const trooper *own, rd_square to, fact *next) {
    if (ranks_have(field->book->lore.runners, own->rank)) {
        next = add_own_run(field, to, next);
    }
    const bool is_placed = own->piece != RD_NONE;
    return field->keys && is_placed ? add_watch(field, own, to, next) : next;
}

static bool menaces_other_friend(const situation *field, const actor *piece, int target) {
    const foe *other = &field->mind->foes[target];
    FOR_EACH_FOE(index, field->cover.at[foe_square(field, target)] & ~piece->own.bit) {
        const int friend_role = field->book->role_of[field->friends[index].rank];
        if (2 * other->fight.risk[friend_role] > 1) {
            return true;
        }
    }
    return false;
}

static fact *add_attack(const situation *field, const actor *piece, int target, fact *next) {
    const foe *other = &field->mind->foes[target];
    const int own_role = piece->own.role;
    const foe_sort sort = sort_of_foe(field->mind, target);
    *next++ = FACT(
        fight[odds_grade(other->fight.win[own_role])][odds_grade(other->fight.lose[own_role])]);
    *next++ = FACT(gain[signed_grade(other->fight.gain[own_role])][piece->is_known]);
    *next++ = FACT(takes_objective[odds_grade(other->objective)]);
    *next++ = FACT(meets_obstacle[odds_grade(other->obstacle)][sort]);
    if (sort == FOE_KNOWN) {
        *next++ =
            FACT(target[field->book->role_of[ranks_first(field->mind->could_be[other->piece])]]);
    }
    const foe_set notes[] = {[TARGET_BESIEGER] = field->besiegers,
                             [TARGET_INTRUDER] = field->intruders,
                             [TARGET_KEY] = field->keys};
    for (int note = 0; note < TARGET_MENACE; note++) {
        if (notes[note] & foe_bit(target)) {
            *next++ = FACT(target_is[note]);
        }
    }
    if (menaces_other_friend(field, piece, target)) {
        *next++ = FACT(target_is[TARGET_MENACE]);
    }
    return next;
}

/* A rough figure: the guess's share of what the piece could be. */
static float odds_of_guess(const situation *field, rd_square from, rd_rank guess) {
    const rd_piece target = spot_target(field->book->rules, field->pub, field->mind->side, from);
    const rank_set ranks = target == RD_NONE ? 0 : field->mind->could_be[target];
    float total = 0;
    FOR_EACH_RANK(rank, ranks) {
        total += field->mind->hostile.at[rank];
    }
    return ranks_have(ranks, guess) && total > 0 ? field->mind->hostile.at[guess] / total : 0;
}

static fact *add_special(const situation *field, rd_action action, fact *next) {
    const primer *book = field->book;
    switch (action_kind(action)) {
    case TAG_DEPLOY:
        *next++ = FACT(deploy);
        break;
    case TAG_SPOT:
        *next++ =
            FACT(spot[odds_grade(odds_of_guess(field, action_to(action), action_extra(action)))]);
        break;
    case TAG_RESCUE:
        *next++ = FACT(rescue[book->role_of[book->rules->slot_rank[action_rescue_slot(action)]]]);
        break;
    default:
        break;
    }
    return next;
}

fact *facts_of_move(const situation *field, const actor *piece, rd_action action, fact *next) {
    const rd_square to = action_to(action);
    const rd_piece defender = field->pub->at[to];
    const int target = defender == RD_NONE ? RD_NONE : field->mind->foe_index[defender];
    const foe_set removed = target == RD_NONE ? 0 : foe_bit(target);
    next = add_marks(field, piece, to, removed, next);
    next = add_way(field, piece, to, next);
    next = add_contact(field, piece, to, removed, next);
    next = add_company(field, piece, to, next);
    next = field->book->lore.runners ? add_runs(field, &piece->own, to, next) : next;
    next = removed ? add_attack(field, piece, target, next) : add_chases(field, piece, to, next);
    return action_is_plain(action) ? next : add_special(field, action, next);
}

fact *facts_of_flip(const situation *field, rd_square square, fact *next) {
    const primer *book = field->book;
    const insight *mind = field->mind;
    const bearing *place = &book->map.from_seat[mind->side][square];
    *next++ = FACT(flip[ROLES][0]);
    *next++ = FACT(destination[place->row][place->column]);
    *next++ = FACT(ground[book->map.ground[square]][0]);

    /* Each role counts once, which also bounds the facts. */
    uint32_t beside = 0;
    FOR_EACH_FOE(index, field->cover.at[square]) {
        beside |= UINT32_C(1) << (ROLES + book->role_of[field->friends[index].rank]);
    }
    FOR_EACH_FOE(index, attackers_of(field, square)) {
        beside |= UINT32_C(1) << book->role_of[presumed_rank(book, mind, mind->foes[index].piece)];
    }
    for (; beside; beside &= beside - 1) {
        const int bit = __builtin_ctz(beside);
        *next++ = FACT(flip[bit % ROLES][bit / ROLES]);
    }
    const neighbourhood *around = &book->lore.around[square];
    int shelters = 0;
    for (int i = 0; i < around->count; i++) {
        shelters += book->map.ground[around->squares[i]] == GROUND_SAFE &&
                    field->pub->at[around->squares[i]] == RD_NONE;
    }
    *next++ = FACT(flip_by_shelter[capped(shelters, FEW)]);
    return next;
}
