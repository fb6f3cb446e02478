/* What an effect can pick, and whether a list of effects could be carried out. */
#include "legends/battle.h"

/* Where pieces are, or would be once the power's owner has died. */
typedef struct {
    piece_set standing, buried;
    square_set empty;
} scene;

static scene present_scene(const battle *game) {
    return (scene){on_board(game), game->buried, empty_squares(game)};
}

/* Two pieces on one square can be shown or destroyed, but stay where and whose they are. */
static piece_set free_pieces(const battle *game, const scene *now) {
    return now->standing & (game->fight.entering == RD_NONE ? UINT64_MAX : ~fighters(game));
}

/* The pieces for an effect's first choice. */
static piece_set candidates(const battle *game, const scene *now, const figure *self,
                            const term *effect) {
    const piece_set enemies = game->held[other_seat(self->controller)];
    switch (effect->parsed.word) {
    case RD_LEGENDS_RAISE:
    case RD_LEGENDS_REGROW:
        return lg_matching(game, &effect->pieces, self, now->buried);
    case RD_LEGENDS_PUT:
    case RD_LEGENDS_TAKE:
        return lg_matching(game, &effect->pieces, self, free_pieces(game, now));
    case RD_LEGENDS_TRIBUTE:
        return enemies;
    case RD_LEGENDS_DEFECT:
        return enemies & free_pieces(game, now);
    case RD_LEGENDS_MIX:
        return free_pieces(game, now) & ~enemies ? enemies & free_pieces(game, now) : 0;
    case RD_LEGENDS_EXILE:
        return BIT(self->id) & free_pieces(game, now);
    default:
        return lg_matching(game, &effect->pieces, self, now->standing);
    }
}

static square_set destinations(const battle *game, const scene *now, const figure *self,
                               const term *effect) {
    return effect->parsed.squares.count ? lg_squares(game, &effect->squares, self) & now->empty
                                        : now->empty;
}

static bool has_choice(const battle *game, const scene *now, const figure *self,
                       const term *effect) {
    switch (effect->parsed.word) {
    case RD_LEGENDS_PUT:
    case RD_LEGENDS_RAISE:
    case RD_LEGENDS_EXILE:
        return destinations(game, now, self, effect) && candidates(game, now, self, effect);
    case RD_LEGENDS_SHOW:
    case RD_LEGENDS_KILL:
    case RD_LEGENDS_TRIBUTE:
    case RD_LEGENDS_DEFECT:
    case RD_LEGENDS_TAKE:
    case RD_LEGENDS_MIX:
        /* What will have been shown cannot be known beforehand. */
        return effect->pieces.needs & TEST_SHOWN || candidates(game, now, self, effect);
    case RD_LEGENDS_COMMAND:
        return game->commands[other_seat(self->controller)] != 0;
    default:
        return true;
    }
}

bool lg_is_feasible(const battle *game, const figure *self, uint16_t first_effect) {
    const term *terms = rules_of(game)->terms;
    scene now = present_scene(game);
    for (int at = first_effect; at != NO_TERM; at = terms[at].next) {
        const term *effect = &terms[at];
        if (effect->parsed.word == RD_LEGENDS_DIE && set_has(now.standing, self->id)) {
            now.standing &= ~BIT(self->id);
            now.buried |= card_of(game, self->id)->curse ? 0 : BIT(self->id);
            now.empty |= BIT(self->square);
        } else if (effect->parsed.count != RD_LEGENDS_ALL &&
                   !has_choice(game, &now, self, effect)) {
            return false;
        }
    }
    return true;
}

static const term *asking_effect(const battle *game) {
    return &rules_of(game)->terms[game->power.effect];
}

/* The enemy must reveal a Command piece of the named value that is not yet known, if it can. */
static piece_set named_commanders(const battle *game, rd_seat enemy) {
    piece_set named = 0;
    FOR_EACH(piece, lg_commanders(game, enemy)) {
        named |= card_of(game, (rd_piece)piece)->base == game->power.named ? BIT(piece) : 0;
    }
    return named & ~game->known ? named & ~game->known : named;
}

static piece_set affordable(const battle *game, piece_set among) {
    piece_set found = 0;
    FOR_EACH(piece, among) {
        found |= card_of(game, (rd_piece)piece)->base <= game->power.left ? BIT(piece) : 0;
    }
    return found;
}

/* The pieces that the effect in progress could pick next. */
piece_set lg_effect_candidates(const battle *game) {
    const running_power *power = &game->power;
    const figure *self = &game->pieces[power->self];
    const term *effect = asking_effect(game);
    const scene now = present_scene(game);
    if (effect->parsed.word == RD_LEGENDS_COMMAND) {
        return named_commanders(game, other_seat(self->controller));
    }
    if (effect->parsed.word == RD_LEGENDS_MIX && power->picked) {
        return game->held[self->controller] & free_pieces(game, &now);
    }
    const piece_set found = candidates(game, &now, self, effect) & ~power->picked;
    return effect->parsed.word == RD_LEGENDS_REGROW ? affordable(game, found) : found;
}

square_set lg_effect_squares(const battle *game) {
    const scene now = present_scene(game);
    return destinations(game, &now, &game->pieces[game->power.self], asking_effect(game));
}

bool lg_may_stop(const battle *game) {
    const rd_legends_term *effect = &asking_effect(game)->parsed;
    return effect->word == RD_LEGENDS_REGROW || (effect->up_to && game->power.picked);
}

static void offer_raises(const battle *game, choices *list) {
    const square_set squares = lg_effect_squares(game);
    rd_rank_set offered = {{0}};
    FOR_EACH(piece, lg_effect_candidates(game)) {
        const rd_rank rank = game->pieces[piece].rank;
        if (!rd_rank_set_has(&offered, rank)) {
            rd_rank_set_add(&offered, rank);
            offer_each(list, RD_LEGENDS_RAISE, 0, squares, rank);
        }
    }
}

static void offer_puts(const battle *game, choices *list) {
    const square_set squares = lg_effect_squares(game);
    FOR_EACH(piece, lg_effect_candidates(game)) {
        offer_each(list, RD_LEGENDS_PUT, game->pieces[piece].square, squares, 0);
    }
}

static void offer_picks(const battle *game, choices *list) {
    FOR_EACH(piece, lg_effect_candidates(game)) {
        offer(list, DO_PICK, 0, game->pieces[piece].square, piece == game->fight.entering);
    }
}

static void offer_numbers(choices *list, unsigned kind, uint64_t numbers) {
    FOR_EACH(number, numbers) {
        offer(list, kind, 0, 0, (unsigned)number);
    }
}

void lg_offer_effect(const battle *game, choices *list) {
    const figure *self = &game->pieces[game->power.self];
    const term *effect = asking_effect(game);
    const rd_legends_word word = effect->parsed.word;
    if (word == RD_LEGENDS_MAY || lg_may_stop(game)) {
        offer(list, DO_PASS, 0, 0, 0);
    }
    if (word == RD_LEGENDS_MAY) {
        offer_numbers(list, DO_ACCEPT, lg_is_feasible(game, self, effect->effects));
    } else if (word == RD_LEGENDS_SURVEY) {
        offer_numbers(list, DO_TERRAIN, BIT(LAND_TERRAINS) - 1);
    } else if (word == RD_LEGENDS_COMMAND && !game->power.named) {
        offer_numbers(list, DO_VALUE, game->commands[other_seat(self->controller)]);
    } else if (word == RD_LEGENDS_RAISE || word == RD_LEGENDS_REGROW) {
        offer_raises(game, list);
    } else if (word == RD_LEGENDS_PUT || word == RD_LEGENDS_EXILE) {
        offer_puts(game, list);
    } else {
        offer_picks(game, list);
    }
}
