#include "bot/champion/facts.h"

#define FACT(element) FACT_OF(battle_facts, element)

static int nearest_attacker(const price_list *prices, const battle *world, const figure *target,
                            int least_base) {
    int nearest = MAX_SQUARES;
    FOR_EACH(enemy, world->held[other_seat(target->controller)]) {
        const figure *other = &world->pieces[enemy];
        if (card_of(world, enemy)->base >= least_base &&
            rd_rank_set_has(&prices->attackers, other->rank)) {
            const int apart = squares_apart(world, target->square, other->square);
            nearest = apart < nearest ? apart : nearest;
        }
    }
    return nearest;
}

static fact *add_piece(const outlook *sight, const battle *world, rd_piece piece, fact *next) {
    const figure *held = &world->pieces[piece];
    const rd_legends_card *facts = card_of(world, piece);
    const int whose = held->controller != sight->me;
    const int secrecy = secrecy_of(world, piece);
    *next++ = FACT(piece[whose][facts->slot][secrecy]);
    *next++ = FACT(card[whose][held->rank]);
    if (facts->slot == RD_LEGENDS_CASTLE) {
        const square_set gates = rules_of(world)->beside[held->square] & world->ground.land &
                                 ~world->manned[held->controller];
        *next++ = FACT(castle[whose][near_grade(nearest_attacker(sight->prices, world, held, 1))]
                             [capped(set_size(gates), FEW)][set_has(world->known, piece)]);
    }
    if (facts->base > 0 && (secrecy > 0 || facts->command)) {
        const int row = row_from_home(world, held->controller, held->square);
        const int hunter = nearest_attacker(sight->prices, world, held, facts->base + 1);
        *next++ = FACT(advance[whose][facts->slot][row / 2]);
        *next++ = FACT(hunted[whose][facts->slot][capped(hunter - 1, FEW)]);
    }
    return facts_of_words(facts, FACT(word[whose]), next);
}

int facts_of_battle(const outlook *sight, const battle *world, fact facts[MOST_BATTLE_FACTS]) {
    static const float LARGE_LEAD = 120;
    fact *next = facts_of_scene(sight, facts);
    float lead = 0;
    FOR_EACH(piece, on_board(world)) {
        const figure *held = &world->pieces[piece];
        lead += (held->controller == sight->me ? 1.0F : -1.0F) * sight->prices->of_card[held->rank];
        next = add_piece(sight, world, (rd_piece)piece, next);
    }
    *next++ = FACT(lead[signed_grade(lead / LARGE_LEAD)]);
    for (rd_seat seat = 0; seat < SEATS; seat++) {
        const int standing = set_size(lg_commanders(world, seat));
        *next++ = FACT(commanders[seat != sight->me][capped(standing, NEAR_GRADES)]);
    }
    return (int)(next - facts);
}
