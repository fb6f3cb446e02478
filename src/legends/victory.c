/* How a battle is won: by the Castle, by the Command pieces, or by the tie-break. */
#include "legends/battle.h"

static bool fights_for_command(const battle *game, rd_seat seat) {
    const rd_legends_battle kind = rules_of(game)->battle;
    return kind == RD_LEGENDS_SKIRMISH ||
           (kind == RD_LEGENDS_CASTLE_BATTLE && seat == game->attacker);
}

/* Whether losing this piece can lose its owner the battle. */
bool lg_is_vital(const battle *game, rd_piece piece) {
    const rd_legends_card *facts = card_of(game, piece);
    return fights_for_command(game, game->pieces[piece].owner) ? facts->command
                                                               : facts->slot == RD_LEGENDS_CASTLE;
}

/* The seat's standing Command pieces, as far as their ranks are in this battle. */
piece_set lg_commanders(const battle *game, rd_seat seat) {
    piece_set standing = 0;
    FOR_EACH(piece, game->held[seat]) {
        if (game->pieces[piece].owner == seat && card_of(game, (rd_piece)piece)->command) {
            standing |= BIT(piece);
        }
    }
    return standing;
}

/* The values are public, since every army has the same ones and each loss is seen. */
void lg_count_commands(battle *game) {
    if (!rules_of(game)->names_commands) {
        return;
    }
    for (int seat = 0; seat < SEATS; seat++) {
        game->commands[seat] = 0;
        FOR_EACH(piece, lg_commanders(game, (rd_seat)seat)) {
            game->commands[seat] |= (uint16_t)BIT(card_of(game, (rd_piece)piece)->base);
        }
    }
}

static int total_base(const battle *game, rd_seat seat) {
    int total = 0;
    FOR_EACH(piece, game->held[seat]) {
        total += card_of(game, (rd_piece)piece)->base;
    }
    return total;
}

static rd_seat tie_break(const battle *game) {
    const rd_seat defender = other_seat(game->attacker);
    return total_base(game, game->attacker) > total_base(game, defender) ? game->attacker
                                                                         : defender;
}

static bool has_lost(const battle *game, rd_seat seat) {
    return game->shaken & seat_bit(seat) &&
           (!fights_for_command(game, seat) || lg_commanders(game, seat) == 0);
}

void lg_judge(const referee *ref) {
    battle *game = ref->game;
    const bool good_lost = has_lost(game, RD_LEGENDS_GOOD);
    const bool evil_lost = has_lost(game, RD_LEGENDS_EVIL);
    game->shaken = 0;
    lg_count_commands(game);
    if (is_over(game) || (!good_lost && !evil_lost)) {
        return;
    }
    if (good_lost != evil_lost) {
        const rd_seat loser = good_lost ? RD_LEGENDS_GOOD : RD_LEGENDS_EVIL;
        game_end(&game->head, other_seat(loser),
                 fights_for_command(game, loser) ? "command-lost" : "objective-captured",
                 ref->listener);
    } else if (ref->rules->battle == RD_LEGENDS_OPEN_BATTLE) {
        game_end(&game->head, RD_NONE, "both-objectives-captured", ref->listener);
    } else {
        game_end(&game->head, tie_break(game), "tie-break", ref->listener);
    }
}

void lg_stop_at_limit(const referee *ref, const char *reason) {
    rd_seat winner = RD_NONE;
    if (ref->rules->battle == RD_LEGENDS_SKIRMISH) {
        winner = tie_break(ref->game);
    } else if (ref->rules->battle == RD_LEGENDS_CASTLE_BATTLE) {
        winner = other_seat(ref->game->attacker);
    }
    game_end(&ref->game->head, winner, reason, ref->listener);
}
