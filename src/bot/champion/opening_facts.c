#include "bot/champion/facts.h"

#define FACT(element) FACT_OF(opening_facts, element)

/* The net starts from `greedy`'s opinion, at this much score for each unit of price. */
static const float SCORE_PER_RATING = 2.5F;
static const float RUINOUS = 1000;

static fact *add_posting(const battle *seen, rd_square from, rd_square to, fact *next) {
    figure piece = seen->pieces[seen->at[from]];
    const rd_legends_card *facts = card_of(seen, piece.id);
    *next++ = FACT(post[facts->slot][rows_behind_front(seen, from)][rows_behind_front(seen, to)]);
    if (facts->base > 0) {
        const int before = lg_strength(seen, &piece, NULL, NULL);
        piece.square = to;
        const int gain = lg_strength(seen, &piece, NULL, NULL) - before;
        *next++ = FACT(footing[facts->command][centred(gain, FOOTING_GRADES)]);
    } else {
        const square_set gates = rules_of(seen)->beside[to] & seen->ground.land;
        *next++ = FACT(gates[facts->slot == RD_LEGENDS_CASTLE][set_size(gates)]);
    }
    return next;
}

static fact *add_choice(const battle *seen, decision option, fact *next) {
    *next++ = FACT(kind[option.kind]);
    if (option.kind == DO_SWAP) {
        next = add_posting(seen, option.from, option.to, next);
        return add_posting(seen, option.to, option.from, next);
    }
    if (option.kind == DO_EMPTY) {
        *next++ = FACT(gap[rows_behind_front(seen, option.to)]);
    } else if (option.kind == DO_TERRAIN) {
        *next++ = FACT(named[seen->head.state.to_move][option.extra]);
    }
    return next;
}

void score_openings(const net *policy, const price_list *prices, const bot_turn *turn,
                    menu *options) {
    const battle *seen = seen_in(turn->view);
    menu_clear(options, policy);
    *options->next = FACT(exchanges_left[seen->exchanges]);
    menu_set_common(options, options->next + 1);
    menu_start_group(options, options->next);
    for (size_t i = 0; i < turn->action_count; i++) {
        const decision option = decision_of(turn->actions[i]);
        const float rating = opening_rate(prices, seen, option);
        fact *next = add_choice(seen, option, options->next);
        *next++ = FACT(rating[price_grade(rating)]);
        menu_add_option(options, next);
        options->scores[i] +=
            SCORE_PER_RATING * rating - (opening_leaves_no_move(seen, option) ? RUINOUS : 0);
    }
}
