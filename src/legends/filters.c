/* What a piece is at this moment: the filters that it fits, its powers, and its strength. */
#include "legends/battle.h"

/* Which of the tests that are about position and allegiance hold. */
static unsigned place_tests(const battle *game, const filter *test, const figure *self,
                            const figure *piece) {
    const legends_rules *rules = rules_of(game);
    const bool as_it_died = test->needs & (TEST_SELF | TEST_ATTACKER);
    const bool in_grave = piece->place == RD_PLACE_CAPTURED && !as_it_died;
    const rd_seat side = in_grave ? piece->owner : piece->controller;
    unsigned holding = side == self->controller ? TEST_OWN : TEST_FOE;
    if (piece->id != RD_NONE) {
        holding |= piece->id == self->id ? TEST_SELF : 0;
        holding |= piece->id == game->power.attacker ? TEST_ATTACKER : 0;
        holding |= set_has(game->power.shown, piece->id) ? TEST_SHOWN : 0;
    }
    if (in_grave) {
        return holding;
    }
    const uint8_t *terrain = game->ground.terrain;
    holding |= set_has(rules->adjacent[self->square], piece->square) ? TEST_ADJ : 0;
    holding |= set_has(rules->near[self->square], piece->square) ? TEST_NEAR : 0;
    holding |= set_has(game->ground.shore, piece->square) ? TEST_SHORE : 0;
    return holding | (terrain[self->square] == terrain[piece->square] ? TEST_SAME : 0);
}

/* The part of a filter that anyone can test, even of a hidden piece. */
bool lg_fits_place(const battle *game, const filter *test, const figure *self,
                   const figure *piece) {
    if (!set_has(test->terrains, game->ground.terrain[piece->square])) {
        return false;
    }
    const unsigned asked = (test->needs | test->forbids) & ~(unsigned)TEST_FLIER;
    const unsigned holding = asked ? place_tests(game, test, self, piece) & asked : 0;
    return (holding & test->forbids) == 0 && (test->needs & asked & ~holding) == 0;
}

static const term *curse_power(const battle *game, rd_legends_word word) {
    return game->curse == RD_NONE ? NULL
                                  : lg_power(rules_of(game), game->pieces[game->curse].rank, word);
}

rd_legends_words lg_words(const battle *game, const figure *piece) {
    const rd_legends_words printed = rules_of(game)->cards[piece->rank].facts.words;
    rd_legends_words lent = (rd_legends_words)piece->granted << RD_LEGENDS_CHARGE;
    const term *gift = curse_power(game, RD_LEGENDS_GIFT);
    if (gift && rd_rank_set_has(&gift->pieces.ranks, piece->rank) &&
        lg_fits_place(game, &gift->pieces, piece, piece)) {
        lent |= BIT(gift->parsed.power);
    }
    return printed | (printed & WORD(STILL) ? lent & ~MOVING_WORDS : lent);
}

bool lg_fits(const battle *game, const filter *test, const figure *self, const figure *piece) {
    if (!rd_rank_set_has(&test->ranks, piece->rank) || !lg_fits_place(game, test, self, piece)) {
        return false;
    }
    if (!((test->needs | test->forbids) & TEST_FLIER)) {
        return true;
    }
    const bool flies = lg_words(game, piece) & WORD(FLY);
    return !((flies ? test->forbids : test->needs) & TEST_FLIER);
}

piece_set lg_matching(const battle *game, const filter *test, const figure *self, piece_set among) {
    piece_set matching = 0;
    FOR_EACH(piece, among) {
        matching |= lg_fits(game, test, self, &game->pieces[piece]) ? BIT(piece) : 0;
    }
    return matching;
}

static square_set around_castles(const battle *game, rd_seat seat) {
    square_set around = 0;
    FOR_EACH(piece, game->held[seat]) {
        if (card_of(game, (rd_piece)piece)->slot == RD_LEGENDS_CASTLE) {
            around |= rules_of(game)->adjacent[game->pieces[piece].square];
        }
    }
    return around;
}

static square_set apply_test(const filter *test, unsigned asked, square_set holding) {
    return (test->needs & asked ? holding : UINT64_MAX) &
           (test->forbids & asked ? ~holding : UINT64_MAX);
}

square_set lg_squares(const battle *game, const filter *test, const figure *self) {
    square_set squares = 0;
    FOR_EACH(terrain, test->terrains & (BIT(LAND_TERRAINS) - 1)) {
        squares |= game->ground.of_terrain[terrain];
    }
    squares &= apply_test(test, TEST_SHORE, game->ground.shore);
    squares &= apply_test(test, TEST_ADJ, rules_of(game)->adjacent[self->square]);
    squares &= apply_test(test, TEST_SELF, BIT(self->square));
    if ((test->needs | test->forbids) & TEST_KEEP) {
        squares &= apply_test(test, TEST_KEEP, around_castles(game, self->controller));
    }
    return squares;
}

piece_set lg_standing_on(const battle *game, square_set squares, piece_set among) {
    piece_set standing = 0;
    FOR_EACH(square, squares & occupied(game)) {
        standing |= BIT(game->at[square]);
    }
    if (game->fight.entering != RD_NONE && set_has(squares, game->fight.to)) {
        standing |= BIT(game->fight.entering);
    }
    return standing & among;
}

static int add_part(rd_legends_sum *sum, const char *source, int amount) {
    if (sum && amount != 0) {
        sum->parts[sum->count].source = source;
        sum->parts[sum->count++].amount = amount;
        sum->total += amount;
    }
    return amount;
}

static const char *ground_source(const term *on) {
    const rd_legends_filter *squares = &on->parsed.squares;
    const bool plain = squares->count == 1 && squares->atoms->name && !squares->atoms->negated;
    return plain ? squares->atoms->name : "ground";
}

int lg_strength(const battle *game, const figure *piece, const figure *foe, rd_legends_sum *sum) {
    const legends_rules *rules = rules_of(game);
    int total = add_part(sum, "base", rules->cards[piece->rank].facts.base);
    FOR_EACH_POWER(on, rules, piece->rank, RD_LEGENDS_ON) {
        if (set_has(lg_squares(game, &on->squares, piece), piece->square)) {
            total += add_part(sum, ground_source(on), on->parsed.amount);
        }
    }
    const term *aura = curse_power(game, RD_LEGENDS_AURA);
    if (aura && lg_fits(game, &aura->pieces, piece, piece)) {
        total += add_part(sum, "curse", aura->parsed.amount);
    }
    total += add_part(sum, "turn", piece->modifier);
    FOR_EACH_POWER(versus, rules, piece->rank, RD_LEGENDS_VS) {
        if (foe && lg_fits(game, &versus->pieces, piece, foe)) {
            total += add_part(sum, "versus", versus->parsed.amount);
        }
    }
    return total;
}
