#include "bot/learned/contact.h"

#include <stdlib.h>

static const float SURE_REVENGE = 0.9F, SOME_REVENGE = 0.25F, WORTHWHILE_GAIN = 0.01F;
static const float LEAST_RISK = 0.001F;

bool is_in_line(const doctrine *lore, rd_square first, rd_square second, rd_square third) {
    const rd_square_info *a = lore->squares[first];
    const rd_square_info *b = lore->squares[second];
    const rd_square_info *c = lore->squares[third];
    return (b->x - a->x) * (c->y - a->y) == (b->y - a->y) * (c->x - a->x);
}

/* Those that would see the square once the mover is out of their way. */
static foe_set unmasked_by(const situation *field, const trooper *own, rd_square square) {
    foe_set unmasked = 0;
    FOR_EACH_FOE(index, field->masked.at[square] & field->far.at[own->square]) {
        if (is_in_line(&field->book->lore, foe_square(field, (int)index), own->square, square)) {
            unmasked |= foe_bit((int)index);
        }
    }
    return unmasked;
}

static float risk_from_afar(const situation *field, const trooper *own, const foe *other) {
    const primer *book = field->book;
    const float risk = other->fight.risk[own->role];
    if (book->map.lines_are_roads) {
        return risk;
    }
    const float deadliness = book->against[ranks_first(book->map.liners)].risk[own->role];
    return deadliness * (other->liner < risk ? other->liner : risk);
}

/* Ranks mostly stand in one order, so a friend beats the killer as far as its odds against the foe
 * exceed those of the piece that fell. */
static avenger best_avenger(const situation *field, const trooper *own, rd_square square,
                            const foe *killer) {
    const float risk = killer->fight.risk[own->role];
    avenger best = AVENGER_NONE;
    FOR_EACH_FOE(index, field->cover.at[square] & ~own->bit) {
        const float failure = killer->fight.lose[field->book->role_of[field->friends[index].rank]];
        const avenger grade = AVENGER_WEAK + (risk - failure > SOME_REVENGE * risk) +
                              (risk - failure > SURE_REVENGE * risk);
        best = grade > best ? grade : best;
    }
    return best;
}

peril peril_on(const situation *field, const trooper *own, rd_square square, foe_set removed) {
    const insight *mind = field->mind;
    const foe_set attackers =
        (attackers_of(field, square) | unmasked_by(field, own, square)) & ~removed;
    peril danger = {0};
    if (!attackers || field->book->map.ground[square] == GROUND_SAFE) {
        return danger;
    }
    int worst = 0;
    danger.risk = -1;
    FOR_EACH_FOE(index, attackers) {
        const foe *other = &mind->foes[index];
        const bool from_afar = !(field->within[1].at[square] & foe_bit((int)index));
        const float risk =
            from_afar ? risk_from_afar(field, own, other) : other->fight.risk[own->role];
        danger.attackers += !from_afar || risk > LEAST_RISK;
        if (risk > danger.risk) {
            danger.risk = risk;
            danger.from_afar = from_afar;
            worst = (int)index;
        }
    }
    if (danger.risk > LEAST_RISK) {
        const foe *killer = &mind->foes[worst];
        const float both = 1 - killer->fight.win[own->role] - killer->fight.lose[own->role];
        danger.is_trade = 2 * both > danger.risk;
        danger.avenged = best_avenger(field, own, square, killer);
    }
    danger.sort = sort_of_foe(mind, worst);
    return danger;
}

opening opening_from(const situation *field, const trooper *own, rd_square square,
                     foe_set removed) {
    const bool rides = ranks_have(field->book->map.liners, own->rank);
    const foe_set targets = field->within[1].at[square] | (rides ? field->far.at[square] : 0);
    opening chances = {.best = RD_NONE};
    float best_gain = -INFINITY;
    FOR_EACH_FOE(index, targets & field->exposed & ~removed) {
        const foe *other = &field->mind->foes[index];
        const float gain = other->fight.gain[own->role] + other->objective;
        chances.good_targets += gain > WORTHWHILE_GAIN;
        if (gain > best_gain) {
            best_gain = gain;
            chances.best = (int)index;
        }
    }
    return chances;
}

int exits_from(const situation *field, rd_square square, rd_square vacated, foe_set feared) {
    const neighbourhood *around = &field->book->lore.around[square];
    int exits = 0;
    for (int i = 0; i < around->count; i++) {
        const rd_square next = around->squares[i];
        const bool is_free = field->ground.open.at[next] || next == vacated;
        const bool is_safe =
            !(field->within[1].at[next] & feared) || field->book->map.ground[next] == GROUND_SAFE;
        exits += is_free & is_safe;
    }
    return exits;
}

company company_on(const situation *field, const trooper *own, rd_square square) {
    const foe_set active = field->mind->mobile & ~field->mind->unmoved;
    company found = {.tier = -1};
    FOR_EACH_FOE(index, field->cover.at[square] & ~own->bit) {
        const int tier = field->book->tier[field->friends[index].rank];
        if (tier > found.tier) {
            found = (company){tier, field->within[2].at[field->friends[index].square] & active};
        }
    }
    return found;
}

bool can_cut_off(const doctrine *lore, rd_seat side, rd_square runner, rd_square square) {
    const int ahead = lore->depth[side][square] - lore->depth[side][runner];
    return lore->steps[runner][square] - abs(ahead) <= ahead + 1;
}
