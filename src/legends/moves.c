/* Where steps and actions can go. Nothing here reads an enemy's rank. */
#include "legends/battle.h"

enum { SURROUNDERS = 5 };

#define AIMED_WORDS WORD_RANGE(VISION, SURROUND)

rd_square lg_barred(const battle *game, rd_piece piece) {
    const figure *mover = &game->pieces[piece];
    const journey *trail = game->trail[mover->controller];
    const bool shuttled = trail[0].piece == piece && trail[1].piece == piece &&
                          trail[0].from == trail[1].to && trail[0].to == trail[1].from;
    return shuttled && mover->square == trail[0].from ? trail[0].to : RD_NONE;
}

static square_set enemy_squares(const battle *game, const figure *piece) {
    return game->manned[other_seat(piece->controller)];
}

static square_set betrayable(const battle *game, const figure *piece) {
    square_set squares = 0;
    FOR_EACH(other, game->held[piece->controller] & ~BIT(piece->id)) {
        if (card_of(game, (rd_piece)other)->slot != RD_LEGENDS_CASTLE) {
            squares |= BIT(game->pieces[other].square);
        }
    }
    return squares;
}

/* The squares where a move may end: the empty ones, and those that the piece may attack. */
static inline square_set enterable(const battle *game, const figure *piece) {
    const rd_legends_words words = rules_of(game)->cards[piece->rank].facts.words;
    if (words & WORD(NOATTACK)) {
        return empty_squares(game);
    }
    return empty_squares(game) | enemy_squares(game, piece) |
           (words & WORD(BETRAY) ? betrayable(game, piece) : 0);
}

/* Each line as far as its first square that is not empty. */
static square_set lines(const battle *game, const figure *piece, int first_way, int end_way) {
    square_set squares = 0;
    for (int way = first_way; way < end_way; way++) {
        rd_square square = piece->square;
        do {
            square = rules_of(game)->beyond[square][way];
            squares |= set_of(square);
        } while (set_of(square) & empty_squares(game));
    }
    return squares;
}

static square_set two_steps(const battle *game, const figure *piece) {
    const square_set *beside = rules_of(game)->beside;
    square_set squares = 0;
    FOR_EACH(between, beside[piece->square] & empty_squares(game)) {
        squares |= beside[between];
    }
    return squares;
}

static square_set flights(const battle *game, const figure *piece) {
    const legends_rules *rules = rules_of(game);
    square_set targets = 0;
    for (int way = NORTH; way < STRAIGHTS; way++) {
        const rd_square next = rules->beyond[piece->square][way];
        rd_square square = next;
        while (set_of(square) & ~empty_squares(game)) {
            square = rules->beyond[square][way];
        }
        targets |= square == next ? 0 : set_of(square);
    }
    return targets;
}

static square_set hops(const battle *game, const figure *piece) {
    const term *hop = lg_power(rules_of(game), piece->rank, RD_LEGENDS_HOP);
    const square_set alike = lg_squares(game, &hop->squares, piece);
    return set_has(alike, piece->square) ? alike & empty_squares(game) : 0;
}

static square_set kin(const battle *game, const figure *piece) {
    const span race = span_of(card_of(game, piece->id)->race);
    square_set targets = 0;
    FOR_EACH(other, game->held[piece->controller] & ~BIT(piece->id)) {
        if (span_is(race, card_of(game, (rd_piece)other)->race)) {
            targets |= BIT(game->pieces[other].square);
        }
    }
    return targets;
}

static square_set surrounded(const battle *game, const figure *piece) {
    const square_set *adjacent = rules_of(game)->adjacent;
    square_set targets = 0;
    FOR_EACH(square, enemy_squares(game, piece) & adjacent[piece->square]) {
        const piece_set ring =
            lg_standing_on(game, adjacent[square], game->held[piece->controller]);
        targets |= set_size(ring) >= SURROUNDERS ? BIT(square) : 0;
    }
    return targets;
}

static square_set unbarred_reach(const battle *game, const figure *piece, rd_legends_word word) {
    const legends_rules *rules = rules_of(game);
    const square_set beside = rules->beside[piece->square];
    switch (word) {
    case RD_LEGENDS_CHARGE:
        return lines(game, piece, NORTH, STRAIGHTS) & ~beside & enterable(game, piece);
    case RD_LEGENDS_SLASH:
        return lines(game, piece, STRAIGHTS, DIRECTIONS) & enterable(game, piece);
    case RD_LEGENDS_DIAG:
        return rules->adjacent[piece->square] & ~beside & enterable(game, piece);
    case RD_LEGENDS_QUICK:
        return two_steps(game, piece) & enterable(game, piece);
    case RD_LEGENDS_FLY:
        return flights(game, piece);
    case RD_LEGENDS_HOP:
        return hops(game, piece);
    case RD_LEGENDS_SWITCH:
        return kin(game, piece);
    case RD_LEGENDS_SURROUND:
        return surrounded(game, piece);
    default:
        return rules->near[piece->square] & enemy_squares(game, piece);
    }
}

/* The squares that an action that moves or aims could be used on. */
square_set lg_reach(const battle *game, const figure *piece, rd_legends_word word) {
    const square_set barred = set_has(MOVING_WORDS, word) ? set_of(lg_barred(game, piece->id)) : 0;
    return unbarred_reach(game, piece, word) & ~barred;
}

square_set lg_steps(const battle *game, const figure *piece) {
    if (card_of(game, piece->id)->words & WORD(STILL)) {
        return 0;
    }
    return rules_of(game)->beside[piece->square] & enterable(game, piece) &
           ~set_of(lg_barred(game, piece->id));
}

square_set lg_berserk_targets(const battle *game, const figure *piece) {
    if (card_of(game, piece->id)->words & (WORD(STILL) | WORD(NOATTACK))) {
        return 0;
    }
    return rules_of(game)->beside[piece->square] & enemy_squares(game, piece);
}

static bool survives_on(const battle *game, const figure *piece, rd_square square) {
    figure arrived = *piece;
    arrived.square = square;
    return !card_of(game, piece->id)->base || lg_strength(game, &arrived, NULL, NULL) > 0;
}

/* A quiet step ends the turn with no prompt, which could betray a piece with "again". Nothing is
 * learned from such a step, so the choice to use one is made with it. */
static void offer_steps(const battle *game, const figure *piece, piece_set with_again,
                        choices *list) {
    const square_set targets = lg_steps(game, piece);
    offer_each(list, DO_MOVE, piece->square, targets, 0);
    FOR_EACH(to, with_again ? targets & empty_squares(game) : 0) {
        FOR_EACH(user, survives_on(game, piece, (rd_square)to) ? with_again : 0) {
            offer(list, DO_MOVE_AGAIN, piece->square, (unsigned)to,
                  user == piece->id ? (unsigned)to : game->pieces[user].square);
        }
    }
}

static void offer_actions(const battle *game, const figure *piece, choices *list) {
    FOR_EACH(each, lg_words(game, piece) & ACTION_WORDS) {
        const rd_legends_word word = (rd_legends_word)each;
        if (set_has(MOVING_WORDS | AIMED_WORDS, word)) {
            offer_each(list, word, piece->square, lg_reach(game, piece, word), 0);
        } else if (!(word == RD_LEGENDS_ONCE && piece->spent) &&
                   lg_is_feasible(game, piece,
                                  lg_power(rules_of(game), piece->rank, word)->effects)) {
            offer(list, word, piece->square, 0, 0);
        }
    }
}

void lg_offer_moves(const battle *game, piece_set movers, choices *list) {
    const piece_set with_again = lg_with_again(game, game->mover);
    FOR_EACH(piece, movers) {
        offer_steps(game, &game->pieces[piece], with_again, list);
        offer_actions(game, &game->pieces[piece], list);
    }
}

static bool grant_would_help(const battle *game, const figure *user) {
    FOR_EACH_POWER(grant, rules_of(game), user->rank, RD_LEGENDS_GRANT) {
        FOR_EACH(target, lg_grant_targets(game, user, grant)) {
            const bool stuck = card_of(game, (rd_piece)target)->words & WORD(STILL) &&
                               set_has(MOVING_WORDS, grant->parsed.power);
            if (!stuck && lg_reach(game, &game->pieces[target], grant->parsed.power)) {
                return true;
            }
        }
    }
    return false;
}

bool lg_can_move(const battle *game, rd_seat seat) {
    FOR_EACH(piece, game->held[seat]) {
        if (lg_steps(game, &game->pieces[piece])) {
            return true;
        }
    }
    FOR_EACH(piece, game->held[seat]) {
        choices list = {0};
        offer_actions(game, &game->pieces[piece], &list);
        if (list.count > 0 || grant_would_help(game, &game->pieces[piece])) {
            return true;
        }
    }
    return false;
}
