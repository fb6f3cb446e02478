#include "bot/legends/outlook.h"

#include <math.h>
#include <string.h>

enum { FITTING_ROUNDS = 4 };

static const float command_peril[] = {36, 36, 14, 5, 2, 0};
static const float CASTLE_SHYNESS = 0.6F; /* The odds of a Castle, for each row nearer the front. */
static const float TRAP_SHARE = 0.9F;     /* Of hidden Magic. */
static const float EVEN_CAUTION = 1.8F;
static const float MOST_CAUTION = 5;
static const float IMPATIENCE_PER_TURN = 0.08F;
static const float LONG_LULL = 22; /* In turns. Past this, impatience soars. */

float outlook_command_peril(int standing) {
    return (size_t)standing < COUNT_OF(command_peril) ? command_peril[standing] : 0;
}

/* How many of each slot the hidden pieces hold between them. */
static void count_hidden(const outlook *sight, float out[RD_LEGENDS_SLOTS]) {
    const battle *seen = sight->seen;
    const rd_legends_shape *shape = &rules_of(seen)->shapes[sight->foe];
    int shown[RD_LEGENDS_SLOTS] = {0};
    FOR_EACH(piece, seen->known) {
        shown[card_of(seen, (rd_piece)piece)->slot] += seen->pieces[piece].owner == sight->foe;
    }
    float optional[RD_LEGENDS_SLOTS] = {0};
    float all_optional = 0;
    float spare = (float)set_size(sight->hidden);
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        const bool unruled = seen->placed && slot != RD_LEGENDS_CASTLE;
        const float room = (float)(shape->most[slot] - (unruled ? 0 : shown[slot]));
        out[slot] = unruled ? 0 : fmaxf((float)(shape->least[slot] - shown[slot]), 0);
        optional[slot] = fmaxf(room - out[slot], 0);
        all_optional += optional[slot];
        spare -= out[slot];
    }
    for (int slot = 1; slot < RD_LEGENDS_SLOTS && spare > 0 && all_optional > 0; slot++) {
        out[slot] += optional[slot] * spare / all_optional;
    }
}

static int rows_from_home(const battle *seen, const figure *piece) {
    const int row = piece->square / (rules_of(seen)->head.info.squares / BOARD_ROWS);
    return piece->owner == RD_LEGENDS_GOOD ? row : BOARD_ROWS - 1 - row;
}

/* Before the army's shape is taken into account. Players tend to keep their Castles back. */
static void weigh_conduct(outlook *sight, rd_piece piece, const rd_rank_set *unaccounted,
                          const leanings *towards) {
    const battle *seen = sight->seen;
    rd_rank_set possible = *unaccounted;
    ranks_keep(&possible, &seen->could_be[piece]);
    float *odds = sight->odds[piece];
    odds[0] = 0;
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        rd_rank_set cards = possible;
        ranks_keep(&cards, &rules_of(seen)->of_slot[slot]);
        odds[slot] = (float)ranks_size(&cards) * (towards ? towards->of[piece][slot] : 1);
    }
    for (int row = towards ? 0 : rows_from_home(seen, &seen->pieces[piece]); row > 0; row--) {
        odds[RD_LEGENDS_CASTLE] *= CASTLE_SHYNESS;
    }
}

/* Scales the odds so that each slot has its count, and then so that each piece's add up to 1. */
static void fit_odds(outlook *sight, const float counts[RD_LEGENDS_SLOTS]) {
    float scale[RD_LEGENDS_SLOTS] = {0};
    FOR_EACH(piece, sight->hidden) {
        for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
            scale[slot] += sight->odds[piece][slot];
        }
    }
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        scale[slot] = scale[slot] > 0 ? counts[slot] / scale[slot] : 0;
    }
    FOR_EACH(piece, sight->hidden) {
        float *odds = sight->odds[piece];
        float total = 0;
        for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
            odds[slot] *= scale[slot];
            total += odds[slot];
        }
        const float share = total > 0 ? 1 / total : 0;
        for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
            odds[slot] *= share;
        }
    }
}

/* Returns how many Command pieces are hidden. */
static float reckon_odds(outlook *sight, const leanings *towards) {
    const rd_rank_set unaccounted = lg_unaccounted(sight->seen, sight->foe);
    float counts[RD_LEGENDS_SLOTS] = {0};
    count_hidden(sight, counts);
    FOR_EACH(piece, sight->hidden) {
        weigh_conduct(sight, (rd_piece)piece, &unaccounted, towards);
    }
    for (int round = 0; round < FITTING_ROUNDS; round++) {
        fit_odds(sight, counts);
    }
    FOR_EACH(piece, sight->hidden) {
        const float *odds = sight->odds[piece];
        sight->mobility[piece] = 1 - odds[RD_LEGENDS_MAGIC] - odds[RD_LEGENDS_CASTLE];
    }
    float commanders = 0;
    for (int slot = LEAST_COMMAND; slot <= MAX_BASE; slot++) {
        commanders += counts[slot];
    }
    return commanders;
}

static void set_stake(outlook *sight, rd_seat seat, int hidden_commanders) {
    const battle *seen = sight->seen;
    const int standing = set_size(lg_commanders(seen, seat)) + hidden_commanders;
    sight->by_command[seat] = rules_of(seen)->shapes[seat].most[RD_LEGENDS_CASTLE] == 0;
    sight->stake[seat] = VICTORY;
    if (sight->by_command[seat] && standing > 1) {
        sight->stake[seat] = outlook_command_peril(standing - 1) - outlook_command_peril(standing);
    }
    sight->stake[seat] *= sight->caution[seat];
}

static bool is_vital_slot(const outlook *sight, rd_seat seat, int slot) {
    return sight->by_command[seat] ? slot >= LEAST_COMMAND && slot <= MAX_BASE
                                   : slot == RD_LEGENDS_CASTLE;
}

static float price_army(const outlook *sight, rd_seat seat) {
    const battle *seen = sight->seen;
    float total = 0;
    FOR_EACH(piece, seen->held[seat] & ~sight->hidden) {
        total += sight->prices->of_card[seen->pieces[piece].rank];
    }
    FOR_EACH(piece, seen->held[seat] & sight->hidden) {
        for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
            total += sight->odds[piece][slot] * sight->prices->of_slot[seat][slot];
        }
    }
    return total;
}

float outlook_guess(outlook *out, const price_list *prices, const battle *seen, rd_seat me,
                    const leanings *towards) {
    out->prices = prices;
    out->seen = seen;
    out->me = me;
    out->foe = other_seat(me);
    out->hidden = seen->held[out->foe] & ~seen->known;
    out->heeds_danger = true;
    return reckon_odds(out, towards);
}

void outlook_init(outlook *out, const price_list *prices, const battle *seen, rd_seat me,
                  const leanings *towards) {
    const int hidden_commanders = (int)lroundf(outlook_guess(out, prices, seen, me, towards));
    out->army_price[me] = price_army(out, me);
    out->army_price[out->foe] = price_army(out, out->foe);
    const float lead = (1 + out->army_price[me]) / (1 + out->army_price[out->foe]);
    out->caution[me] = fminf(fmaxf(EVEN_CAUTION * lead * lead, 1), MOST_CAUTION);
    out->caution[out->foe] = 1;
    set_stake(out, out->foe, hidden_commanders);
    set_stake(out, me, 0);
    for (int slot = 0; slot < RD_LEGENDS_SLOTS; slot++) {
        const float price = prices->of_slot[out->foe][slot];
        out->slot_worth[slot] = price + prices_of_secret(price, slot) +
                                (is_vital_slot(out, out->foe, slot) ? out->stake[out->foe] : 0);
    }
    const float lull = (float)seen->head.state.quiet;
    out->impatience = IMPATIENCE_PER_TURN * lull + powf(lull / LONG_LULL, 3);
}

static float mean_of(const outlook *sight, rd_piece piece, const float values[RD_LEGENDS_SLOTS]) {
    float mean = 0;
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        mean += sight->odds[piece][slot] * values[slot];
    }
    return mean;
}

float outlook_worth(const outlook *sight, const battle *world, rd_piece piece) {
    if (outlook_is_hidden(sight, world, piece)) {
        return mean_of(sight, piece, sight->slot_worth);
    }
    const figure *held = &world->pieces[piece];
    const bool vital = held->owner == held->controller &&
                       is_vital_slot(sight, held->owner, card_of(world, piece)->slot);
    return sight->prices->of_card[held->rank] + (vital ? sight->stake[held->owner] : 0);
}

float outlook_duel(const outlook *sight, const battle *world, rd_piece attacker,
                   rd_piece defender) {
    const figure *target = &world->pieces[defender];
    figure arrived = world->pieces[attacker];
    arrived.square = target->square;
    const float risk = outlook_worth(sight, world, attacker);
    const float prize = outlook_worth(sight, world, defender);
    if (lg_strength(world, &arrived, NULL, NULL) <= 0) {
        return -risk;
    }
    switch (lg_verdict(world, &arrived, target, set_has(world->known, defender), true).outcome) {
    case RD_LEGENDS_WIN:
        return prize;
    case RD_LEGENDS_BOTH:
        return prize - risk;
    case RD_LEGENDS_MIMICKED:
        return prize - risk - sight->prices->of_card[arrived.rank];
    case RD_LEGENDS_CONVERTED:
        return prize + sight->prices->of_card[target->rank];
    default:
        return -risk;
    }
}

void outlook_gains(const outlook *sight, const battle *world, rd_piece attacker, rd_piece defender,
                   float out[RD_LEGENDS_SLOTS]) {
    figure arrived = world->pieces[attacker];
    arrived.square = world->pieces[defender].square;
    const int strength = lg_strength(world, &arrived, NULL, NULL);
    const float risk = outlook_worth(sight, world, attacker);
    const float *prizes = sight->slot_worth;
    if (strength <= 0) {
        for (int slot = 0; slot < RD_LEGENDS_SLOTS; slot++) {
            out[slot] = -risk;
        }
        return;
    }
    for (int base = 0; base <= MAX_BASE; base++) {
        if (strength > base || set_has(sight->prices->slain[arrived.rank], (unsigned)base)) {
            out[base] = prizes[base];
        } else if (strength == base) {
            out[base] = prizes[base] - risk;
        } else {
            out[base] = prices_of_secret(sight->prices->of_slot[sight->foe][base], base) - risk;
        }
    }
    const bool dispels = lg_words(world, &arrived) & WORD(DISPEL);
    out[RD_LEGENDS_MAGIC] = prizes[RD_LEGENDS_MAGIC] - (dispels ? 0 : TRAP_SHARE * risk);
    out[RD_LEGENDS_CASTLE] = prizes[RD_LEGENDS_CASTLE];
}

float outlook_gain(const outlook *sight, const battle *world, rd_piece attacker,
                   rd_piece defender) {
    if (!outlook_is_hidden(sight, world, defender)) {
        return outlook_duel(sight, world, attacker, defender);
    }
    float gains[RD_LEGENDS_SLOTS];
    outlook_gains(sight, world, attacker, defender, gains);
    return mean_of(sight, defender, gains);
}
