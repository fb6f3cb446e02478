/* The ability window of a fight, and the actions that aim at a piece without attacking it. */
#include "legends/battle.h"

enum { CLOSING_PASSES = 2 };

/* Whether the seat has a third piece beside the fight. What that piece is plays no part, so being
 * asked gives nothing away. */
bool lg_has_bystander(const battle *game, rd_seat seat) {
    square_set around = 0;
    FOR_EACH(piece, fighters(game)) {
        around |= rules_of(game)->adjacent[game->pieces[piece].square];
    }
    return lg_standing_on(game, around, game->held[seat] & ~fighters(game)) != 0;
}

void lg_open_window(battle *game) {
    game->fight.speaker = game->pieces[game->fight.attacker].controller;
    game->fight.passes = 0;
    lg_push(game, STEP_WINDOW, NO_TERM);
}

void lg_hold_window(battle *game) {
    fight *now = &game->fight;
    if (now->attacker == RD_NONE || now->defender == RD_NONE) {
        return;
    }
    for (; now->passes < CLOSING_PASSES; now->passes++) {
        if (lg_has_bystander(game, now->speaker)) {
            lg_ask(game, ASK_WINDOW, now->speaker);
            return;
        }
        now->speaker = other_seat(now->speaker);
    }
}

void lg_answer_window(const referee *ref, decision chosen) {
    fight *now = &ref->game->fight;
    const rd_seat seat = now->speaker;
    now->speaker = other_seat(seat);
    now->passes = chosen.kind == DO_PASS ? now->passes + 1 : 0;
    lg_push(ref->game, STEP_WINDOW, NO_TERM);
    if (chosen.kind != DO_PASS) {
        lg_use_ability(ref, seat, chosen);
    }
}

static bool reflects(const referee *ref, rd_piece piece, rd_legends_word word) {
    FOR_EACH_POWER(reflect, ref->rules, ref->game->pieces[piece].rank, RD_LEGENDS_REFLECT) {
        if (reflect->parsed.power == word) {
            return true;
        }
    }
    return false;
}

static void begin_strike(battle *game, rd_piece piece, rd_piece target) {
    lg_clear_fight(game);
    game->fight.strike = true;
    game->fight.attacker = piece;
    game->fight.defender = target;
    game->fight.from = game->pieces[piece].square;
    game->fight.to = game->pieces[target].square;
    lg_push(game, STEP_STRIKE, NO_TERM);
    lg_open_window(game);
}

void lg_aim(const referee *ref, rd_legends_word word, rd_piece piece, rd_piece target) {
    const rd_legends_card *facts = card_of(ref->game, target);
    lg_tell_use(ref, word, piece, target);
    lg_reveal(ref, BIT(target));
    if (word == RD_LEGENDS_SURROUND) {
        lg_destroy(ref, facts->slot == RD_LEGENDS_CASTLE ? 0 : BIT(target),
                   rd_legends_word_name(word));
    } else if (word == RD_LEGENDS_STRIKE && !facts->base) {
        return;
    } else if (reflects(ref, target, word)) {
        lg_tell_use(ref, RD_LEGENDS_REFLECT, target, piece);
        lg_destroy(ref, BIT(piece), rd_legends_word_name(RD_LEGENDS_REFLECT));
    } else if (word == RD_LEGENDS_STRIKE) {
        begin_strike(ref->game, piece, target);
    }
}

void lg_decide_strike(const referee *ref) {
    battle *game = ref->game;
    const fight now = game->fight;
    lg_clear_fight(game);
    if (now.attacker == RD_NONE || now.defender == RD_NONE) {
        return;
    }
    const figure *striker = &game->pieces[now.attacker];
    const figure *target = &game->pieces[now.defender];
    const bool hits =
        lg_strength(game, striker, target, NULL) > lg_strength(game, target, striker, NULL);
    lg_tell_sums(ref, now.attacker, now.defender);
    lg_tell_travel(ref, "strike", hits ? "win" : "miss", (journey){now.attacker, now.from, now.to},
                   now.defender);
    lg_destroy(ref, hits ? BIT(now.defender) : 0, rd_legends_word_name(RD_LEGENDS_STRIKE));
}
