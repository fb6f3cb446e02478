/* What everyone can work out about hidden pieces. Nothing here depends on a hidden rank. */
#include "legends/battle.h"

rd_rank_set lg_unaccounted(const battle *game, rd_seat owner) {
    const legends_rules *rules = rules_of(game);
    if (game->placed) {
        return rules->of_side[owner];
    }
    const rd_legends_shape *shape = &rules->shapes[owner];
    rd_rank_set possible = shape->allowed;
    int seen[RD_LEGENDS_SLOTS] = {0};
    int ranged = 0;
    FOR_EACH(piece, game->known) {
        const figure *known = &game->pieces[piece];
        if (known->owner == owner) {
            seen[card_of(game, known->id)->slot]++;
            ranged += rd_rank_set_has(&rules->ranged, known->rank);
            if (shape->distinct) {
                ranks_remove(&possible, known->rank);
            }
        }
    }
    int spare = shape->size; /* Pieces beyond each slot's least that are still unseen. */
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        spare -= seen[slot] > shape->least[slot] ? seen[slot] : shape->least[slot];
    }
    for (int slot = 1; slot < RD_LEGENDS_SLOTS; slot++) {
        if (seen[slot] >= (spare > 0 ? shape->most[slot] : shape->least[slot])) {
            ranks_drop(&possible, &rules->of_slot[slot]);
        }
    }
    if (ranged >= shape->most_ranged) {
        ranks_drop(&possible, &rules->ranged);
    }
    return possible;
}

bool lg_might_have_again(const battle *game, rd_seat seat) {
    if (lg_with_again(game, seat) & game->known) {
        return true;
    }
    rd_rank_set unseen = lg_unaccounted(game, seat);
    ranks_keep(&unseen, &rules_of(game)->with_again);
    FOR_EACH(piece, game->held[seat] & ~game->known) {
        rd_rank_set possible = unseen;
        ranks_keep(&possible, &game->could_be[piece]);
        if (ranks_size(&possible) > 0) {
            return true;
        }
    }
    return false;
}

static bool curse_weakens(const battle *game) {
    const term *aura =
        game->curse == RD_NONE
            ? NULL
            : lg_power(rules_of(game), game->pieces[game->curse].rank, RD_LEGENDS_AURA);
    return aura && aura->parsed.amount < 0;
}

/* A hidden piece that is still alive is none of the cards that would have died in its place. */
void lg_note_survivor(battle *game, rd_piece piece) {
    const legends_rules *rules = rules_of(game);
    if (!rules->deadly_ground && !curse_weakens(game)) {
        return;
    }
    rd_rank_set suspects = rules->frail;
    ranks_keep(&suspects, &game->could_be[piece]);
    figure supposed = game->pieces[piece];
    while ((supposed.rank = ranks_nth(&suspects, 0)) != RD_NONE) {
        if (lg_strength(game, &supposed, NULL, NULL) <= 0) {
            ranks_remove(&game->could_be[piece], supposed.rank);
        }
        ranks_remove(&suspects, supposed.rank);
    }
}

/* An effect is taking every match, so the hidden pieces that it leaves are not such cards. */
void lg_note_unmatched(battle *game, const filter *test, const figure *self) {
    if ((test->needs | test->forbids) & TEST_FLIER) {
        return;
    }
    FOR_EACH(piece, on_board(game) & ~game->known & ~game->power.picked) {
        if (lg_fits_place(game, test, self, &game->pieces[piece])) {
            ranks_drop(&game->could_be[piece], &test->ranks);
        }
    }
}
