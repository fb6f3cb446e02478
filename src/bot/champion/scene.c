#include <stdlib.h>

#include "bot/champion/facts.h"
#include "bot/legends/appraisal.h"

#define FACT(element) FACT_OF(scene_facts, element)

static const float CLEAR_LEAD = 0.05F;

int board_width(const battle *world) {
    return rules_of(world)->head.info.squares / BOARD_ROWS;
}

int squares_apart(const battle *world, rd_square one, rd_square other) {
    const rd_square_info *squares = rules_of(world)->head.board.squares;
    return abs(squares[one].x - squares[other].x) + abs(squares[one].y - squares[other].y);
}

int row_from_home(const battle *world, rd_seat seat, rd_square square) {
    const int row = square / board_width(world);
    return seat == RD_LEGENDS_GOOD ? row : BOARD_ROWS - 1 - row;
}

fact *facts_of_words(const rd_legends_card *facts, fact first_word, fact *next) {
    const fact *end = next + MOST_WORD_FACTS;
    FOR_EACH(word, facts->words) {
        if (next < end) {
            *next++ = (fact)(first_word + word);
        }
    }
    return next;
}

static fact *add_castles(const outlook *sight, fact *next) {
    const battle *seen = sight->seen;
    const rd_square castle = appraise_castle_square(sight, seen);
    int nearest = MAX_SQUARES;
    float suspicion = 0;
    FOR_EACH(enemy, seen->held[sight->foe]) {
        const bool hidden = set_has(sight->hidden, enemy);
        const float odds = hidden ? sight->odds[enemy][RD_LEGENDS_CASTLE]
                                  : (float)(card_of(seen, enemy)->slot == RD_LEGENDS_CASTLE);
        suspicion = odds > suspicion ? odds : suspicion;
        if (castle != RD_NONE) {
            const int apart = squares_apart(seen, castle, seen->pieces[enemy].square);
            nearest = apart < nearest ? apart : nearest;
        }
    }
    *next++ = FACT(suspicion[odds_grade(suspicion)]);
    if (castle != RD_NONE) {
        *next++ = FACT(intruder[near_grade(nearest)][set_has(seen->known, seen->at[castle])]);
    }
    return next;
}

fact *facts_of_scene(const outlook *sight, fact *next) {
    const battle *seen = sight->seen;
    const float *prices = sight->army_price;
    const float lead =
        (prices[sight->me] - prices[sight->foe]) / (1 + prices[sight->me] + prices[sight->foe]);
    float foe_commanders = 1.0F / 2 + (float)set_size(lg_commanders(seen, sight->foe));
    FOR_EACH(enemy, sight->hidden) {
        for (int slot = LEAST_COMMAND; slot <= MAX_BASE; slot++) {
            foe_commanders += sight->odds[enemy][slot];
        }
    }
    *next++ = FACT(lead[signed_grade(lead)]);
    *next++ = FACT(armies[count_grade(set_size(seen->held[sight->me]))]
                         [count_grade(set_size(seen->held[sight->foe]))]);
    *next++ = FACT(
        lull[count_grade(seen->head.state.quiet / 2)][(lead > -CLEAR_LEAD) + (lead > CLEAR_LEAD)]);
    *next++ = FACT(commanders[capped(set_size(lg_commanders(seen, sight->me)), FEW)]
                             [capped((int)foe_commanders, FEW)]);
    *next++ = FACT(unease[price_grade(appraise_position(sight, seen))]);
    return add_castles(sight, next);
}
