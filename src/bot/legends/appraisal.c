#include "bot/legends/appraisal.h"

#include <math.h>
#include <stdlib.h>

#define ATTACKING_WORDS WORD_RANGE(CHARGE, QUICK)

/* A side that runs out of attackers soon has no move. */
static const float SCARCITY = 40;
static const float menace_by_steps[] = {0, 7, 4, 2.2F, 1, 0.4F};
static const float PER_OPEN_GATE = 1; /* A land square beside the Castle with no own piece. */

static const float SURE_ATTACK = 0.8F;   /* The odds that the enemy takes a gain that it can see. */
static const float BLIND_ATTACK = 0.35F; /* The odds that it attacks a piece that it cannot. */
static const float HIDDEN_SLASH = 0.15F; /* The odds that a hidden piece attacks diagonally. */
static const float LESSER_THREATS = 0.25F;       /* Only one threat can be carried out in a turn. */
static const float THREATS_BEFORE_MOVING = 0.2F; /* There is still time to step away. */
static const float THREATS_AFTER_AGAIN = 0.6F;

static float side_material(const outlook *sight, const battle *world, rd_seat seat) {
    const price_list *prices = sight->prices;
    float total = 0;
    int attackers = 0;
    int commanders = 0;
    FOR_EACH(piece, world->held[seat]) {
        const figure *held = &world->pieces[piece];
        const rd_legends_card *facts = &prices->rules->cards[held->rank].facts;
        const float price = prices->of_card[held->rank];
        total += price + (set_has(world->known, piece) ? 0 : prices_of_secret(price, facts->slot));
        attackers += rd_rank_set_has(&prices->attackers, held->rank);
        commanders += facts->command && held->owner == seat;
    }
    total -= sight->by_command[seat] ? sight->caution[seat] * outlook_command_peril(commanders) : 0;
    return total - SCARCITY / (float)(1 + attackers);
}

float appraise_material(const outlook *sight, const battle *world) {
    const float lead =
        side_material(sight, world, sight->me) - side_material(sight, world, sight->foe);
    if (!is_over(world)) {
        return lead;
    }
    const rd_seat winner = world->head.state.winner;
    return winner == RD_NONE
               ? 0
               : lead + (winner == sight->me ? VICTORY : -VICTORY * sight->caution[sight->me]);
}

rd_square appraise_castle_square(const outlook *sight, const battle *world) {
    FOR_EACH(piece, sight->by_command[sight->me] ? 0 : world->held[sight->me]) {
        if (card_of(world, (rd_piece)piece)->slot == RD_LEGENDS_CASTLE) {
            return world->pieces[piece].square;
        }
    }
    return RD_NONE;
}

float appraise_menace(const outlook *sight, const battle *world, rd_piece enemy, rd_square castle) {
    if (castle == RD_NONE) {
        return 0;
    }
    const figure *piece = &world->pieces[enemy];
    const int width = rules_of(world)->head.info.squares / BOARD_ROWS;
    const int steps =
        abs(piece->square / width - castle / width) + abs(piece->square % width - castle % width);
    if ((size_t)steps >= COUNT_OF(menace_by_steps)) {
        return 0;
    }
    const float mobility = outlook_is_hidden(sight, world, enemy)
                               ? sight->mobility[enemy]
                               : (float)rd_rank_set_has(&sight->prices->attackers, piece->rank);
    return mobility * menace_by_steps[steps];
}

static float castle_danger(const outlook *sight, const battle *world) {
    const rd_square castle = appraise_castle_square(sight, world);
    if (castle == RD_NONE) {
        return 0;
    }
    const square_set gates = rules_of(world)->beside[castle] & world->ground.land;
    float danger = PER_OPEN_GATE * (float)set_size(gates & ~world->manned[sight->me]);
    FOR_EACH(enemy, world->held[sight->foe]) {
        danger += appraise_menace(sight, world, (rd_piece)enemy, castle);
    }
    return danger;
}

/* The squares of the other side that a piece of known card can attack. */
static square_set targets_of(const battle *world, const figure *piece) {
    square_set reach = lg_steps(world, piece);
    FOR_EACH(word, lg_words(world, piece) & ATTACKING_WORDS) {
        reach |= lg_reach(world, piece, (rd_legends_word)word);
    }
    return reach & world->manned[other_seat(piece->controller)];
}

/* The mean gain for a hidden enemy of attacking an own piece. If that is known, the enemy attacks
 * only with the cards that gain by it. */
static float hidden_threat(const outlook *sight, const battle *world, rd_piece enemy,
                           rd_piece own) {
    const rd_legends_card *facts = card_of(world, own);
    const float worth = outlook_worth(sight, world, own);
    if (!facts->base) {
        return facts->slot == RD_LEGENDS_CASTLE ? worth * sight->mobility[enemy] : 0;
    }
    const int strength = lg_strength(world, &world->pieces[own], NULL, NULL);
    const bool known = set_has(world->known, own);
    float threat = 0;
    for (int base = 1; base <= MAX_BASE; base++) {
        float gain =
            (base >= strength ? worth : 0) - (base <= strength ? sight->slot_worth[base] : 0);
        gain = known && gain < 0 ? 0 : gain;
        gain += sight->prices->slayers[sight->foe][base][facts->base] * (worth - gain);
        threat += sight->odds[enemy][base] * gain;
    }
    return threat;
}

static void raise_threat(float *threat, float to) {
    *threat = to > *threat ? to : *threat;
}

static void note_hidden(const outlook *sight, const battle *world, rd_piece enemy, float *threats) {
    const legends_rules *rules = rules_of(world);
    const rd_square from = world->pieces[enemy].square;
    FOR_EACH(square, rules->adjacent[from] & world->manned[sight->me]) {
        const rd_piece own = world->at[square];
        const float reach = set_has(rules->beside[from], square) ? 1 : HIDDEN_SLASH;
        raise_threat(&threats[own], reach * hidden_threat(sight, world, enemy, own));
    }
}

static void note_known(const outlook *sight, const battle *world, rd_piece enemy, float *threats) {
    const figure *piece = &world->pieces[enemy];
    FOR_EACH(square, targets_of(world, piece)) {
        const rd_piece own = world->at[square];
        raise_threat(&threats[own], outlook_duel(sight, world, enemy, own));
    }
    if (!(card_of(world, enemy)->words & WORD(STRIKE))) {
        return;
    }
    FOR_EACH(square, lg_reach(world, piece, RD_LEGENDS_STRIKE)) {
        const figure *own = &world->pieces[world->at[square]];
        if (card_of(world, own->id)->base &&
            lg_strength(world, piece, own, NULL) > lg_strength(world, own, piece, NULL)) {
            raise_threat(&threats[own->id], outlook_worth(sight, world, own->id));
        }
    }
}

static float threatened_loss(const outlook *sight, const battle *world) {
    float threats[MAX_PIECES] = {0};
    FOR_EACH(enemy, world->held[sight->foe]) {
        if (outlook_is_hidden(sight, world, (rd_piece)enemy)) {
            note_hidden(sight, world, (rd_piece)enemy, threats);
        } else {
            note_known(sight, world, (rd_piece)enemy, threats);
        }
    }
    float worst = 0;
    float total = 0;
    FOR_EACH(own, world->held[sight->me]) {
        const float loss = threats[own] * (set_has(world->known, own) ? SURE_ATTACK : BLIND_ATTACK);
        raise_threat(&worst, loss);
        total += loss;
    }
    return worst + LESSER_THREATS * (total - worst);
}

static float best_attack(const outlook *sight, const battle *world) {
    float best = 0;
    FOR_EACH(own, world->held[sight->me]) {
        FOR_EACH(square, targets_of(world, &world->pieces[own])) {
            best = fmaxf(best, outlook_gain(sight, world, (rd_piece)own, world->at[square]));
        }
    }
    return best;
}

float appraise_position(const outlook *sight, const battle *world) {
    if (is_over(world)) {
        return 0;
    }
    const float loss = sight->heeds_danger ? threatened_loss(sight, world) : 0;
    float tactics = -loss;
    if (world->mover == sight->me) {
        const bool is_extra_turn = sight->seen->mover == sight->me;
        tactics = best_attack(sight, world) -
                  (is_extra_turn ? THREATS_AFTER_AGAIN : THREATS_BEFORE_MOVING) * loss;
    }
    return tactics - castle_danger(sight, world);
}
