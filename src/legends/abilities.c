/* Abilities: free powers, used before the move or in a fight's window. */
#include "legends/battle.h"

#define WINDOW_WORDS WORD_RANGE(BOOST, FEED)

static piece_set numbered(const battle *game, piece_set among) {
    piece_set found = 0;
    FOR_EACH(piece, among) {
        found |= card_of(game, (rd_piece)piece)->base ? BIT(piece) : 0;
    }
    return found;
}

piece_set lg_with_again(const battle *game, rd_seat seat) {
    piece_set found = 0;
    FOR_EACH(piece, game->held[seat]) {
        found |= card_of(game, (rd_piece)piece)->words & WORD(AGAIN) ? BIT(piece) : 0;
    }
    return found;
}

/* The own pieces that a filter could match: looking only there saves testing them all. */
static piece_set own_matching(const battle *game, const figure *user, const filter *test) {
    piece_set own = game->held[user->controller];
    if (test->needs & TEST_ADJ) {
        own = lg_standing_on(game, rules_of(game)->adjacent[user->square], own);
    }
    return lg_matching(game, test, user, own);
}

piece_set lg_grant_targets(const battle *game, const figure *user, const term *grant) {
    piece_set targets = 0;
    FOR_EACH(piece, own_matching(game, user, &grant->pieces)) {
        const figure *target = &game->pieces[piece];
        const rd_legends_words granted = (rd_legends_words)target->granted << RD_LEGENDS_CHARGE;
        if (!rd_legends_has(lg_words(game, target) | granted, grant->parsed.power)) {
            targets |= BIT(piece);
        }
    }
    return targets;
}

/* In a window the modifier must go to a fighter, and no fighter may be the cost. */
static piece_set targets_of(const battle *game, const figure *user, rd_legends_word word,
                            bool in_window) {
    const legends_rules *rules = rules_of(game);
    const filter *test = &lg_power(rules, user->rank, word)->pieces;
    const square_set around = rules->adjacent[user->square];
    const piece_set costly = in_window ? fighters(game) : 0;
    const piece_set eligible = in_window ? fighters(game) : on_board(game);
    const bool is_fighter = set_has(costly, user->id);
    switch (word) {
    case RD_LEGENDS_BOOST:
        return set_has(game->boosted, user->id)
                   ? 0
                   : numbered(game, own_matching(game, user, test) & eligible);
    case RD_LEGENDS_SAC:
        return is_fighter
                   ? 0
                   : numbered(game, own_matching(game, user, test) & eligible & ~BIT(user->id));
    case RD_LEGENDS_HEX:
        return is_fighter ? 0
                          : lg_standing_on(game, around,
                                           game->held[other_seat(user->controller)] & eligible);
    default:
        return set_has(eligible, user->id) && card_of(game, user->id)->base
                   ? numbered(game,
                              lg_standing_on(game, around, game->held[user->controller] & ~costly))
                   : 0;
    }
}

static void offer_on(const battle *game, const figure *user, unsigned word, piece_set targets,
                     unsigned granted, choices *list) {
    FOR_EACH(target, targets) {
        offer(list, word, user->square, game->pieces[target].square, granted);
    }
}

/* Two grants of one piece may overlap, and each action is listed once. */
static void offer_grants(const battle *game, const figure *user, choices *list) {
    piece_set offered[RD_LEGENDS_ONCE - RD_LEGENDS_CHARGE] = {0};
    FOR_EACH_POWER(grant, rules_of(game), user->rank, RD_LEGENDS_GRANT) {
        piece_set *earlier = &offered[grant->parsed.power - RD_LEGENDS_CHARGE];
        const piece_set targets = lg_grant_targets(game, user, grant) & ~*earlier;
        offer_on(game, user, RD_LEGENDS_GRANT, targets, grant->parsed.power, list);
        *earlier |= targets;
    }
}

void lg_offer_abilities(const battle *game, piece_set users, bool in_window, choices *list) {
    FOR_EACH(piece, users) {
        const figure *user = &game->pieces[piece];
        const rd_legends_words words = card_of(game, user->id)->words;
        FOR_EACH(word, words & WINDOW_WORDS) {
            offer_on(game, user, (unsigned)word,
                     targets_of(game, user, (rd_legends_word)word, in_window), 0, list);
        }
        if (words & WORD(GRANT) && !in_window) {
            offer_grants(game, user, list);
        }
    }
}

/* A square in a fight has two pieces, but only one of each seat's. */
static rd_piece piece_of(const battle *game, rd_seat seat, rd_square square) {
    return set_first(lg_standing_on(game, BIT(square), game->held[seat]));
}

static void grant(const referee *ref, rd_piece target, rd_legends_word word) {
    battle *game = ref->game;
    game->pieces[target].granted |= (uint16_t)BIT(word - RD_LEGENDS_CHARGE);
    game->altered |= BIT(target);
    game->unweighed |= BIT(target);
    lg_tell_piece(ref, "grant", rd_legends_word_name(word), target, 0);
}

void lg_use_ability(const referee *ref, rd_seat seat, decision chosen) {
    battle *game = ref->game;
    const rd_legends_word word = (rd_legends_word)chosen.kind;
    const rd_piece user = piece_of(game, seat, chosen.from);
    const rd_piece target =
        piece_of(game, word == RD_LEGENDS_HEX ? other_seat(seat) : seat, chosen.to);
    const int amount = lg_power(ref->rules, game->pieces[user].rank, word)->parsed.amount;
    lg_push(game, STEP_SETTLE, NO_TERM);
    lg_reveal(ref, BIT(user) | BIT(target));
    lg_tell_use(ref, word, user, target);
    if (word == RD_LEGENDS_GRANT) {
        grant(ref, target, (rd_legends_word)chosen.extra);
    } else if (word == RD_LEGENDS_BOOST) {
        game->boosted |= BIT(user);
        lg_modify(ref, target, amount);
    } else if (word == RD_LEGENDS_FEED) {
        const int meal = lg_strength(game, &game->pieces[target], NULL, NULL);
        lg_destroy(ref, BIT(target), rd_legends_word_name(word));
        lg_modify(ref, user, meal);
    } else {
        lg_destroy(ref, BIT(user), rd_legends_word_name(word));
        if (card_of(game, target)->base) {
            lg_modify(ref, target, amount);
        }
    }
}
