/* An attack, from the attacker's arrival to its berserk follow-up. */
#include "legends/battle.h"

enum { BY_STRENGTH = -1, BOLT_LENGTH = 2 };

void lg_clear_fight(battle *game) {
    game->fight = (fight){.attacker = RD_NONE,
                          .defender = RD_NONE,
                          .entering = RD_NONE,
                          .from = RD_NONE,
                          .to = RD_NONE,
                          .guess = RD_NONE};
}

static bool applies(const battle *game, rd_legends_word word, const figure *self,
                    const figure *other) {
    FOR_EACH_POWER(power, rules_of(game), self->rank, word) {
        if (lg_fits(game, &power->pieces, self, other)) {
            return true;
        }
    }
    return false;
}

static verdict against_magic(const battle *game, const figure *attacker, const figure *magic) {
    const rd_legends_words words = lg_words(game, attacker);
    if (words & WORD(DISPEL)) {
        return (verdict){RD_LEGENDS_WIN, RD_LEGENDS_DISPEL};
    }
    const int spell = set_first(lg_words(game, magic) & WORD_RANGE(TRAP, SPELL));
    const bool survives = spell == RD_LEGENDS_SPELL && !(words & WORD(GUESS));
    return (verdict){survives ? RD_LEGENDS_WIN : RD_LEGENDS_BOTH, spell};
}

verdict lg_verdict(const battle *game, const figure *attacker, const figure *defender,
                   bool named_right, bool can_retreat) {
    const rd_legends_card *target = &rules_of(game)->cards[defender->rank].facts;
    if (target->slot == RD_LEGENDS_CASTLE) {
        return (verdict){RD_LEGENDS_WIN, BY_STRENGTH};
    }
    if (target->slot == RD_LEGENDS_MAGIC) {
        return against_magic(game, attacker, defender);
    }
    if (target->words & WORD(MIMIC)) {
        return (verdict){RD_LEGENDS_MIMICKED, RD_LEGENDS_MIMIC};
    }
    if (lg_words(game, attacker) & WORD(GUESS)) {
        return (verdict){named_right ? RD_LEGENDS_BOTH : RD_LEGENDS_LOSS, RD_LEGENDS_GUESS};
    }
    if (can_retreat && applies(game, RD_LEGENDS_CONVERT, attacker, defender)) {
        return (verdict){RD_LEGENDS_CONVERTED, RD_LEGENDS_CONVERT};
    }
    if (applies(game, RD_LEGENDS_SLAY, attacker, defender)) {
        return (verdict){RD_LEGENDS_WIN, RD_LEGENDS_SLAY};
    }
    if (applies(game, RD_LEGENDS_WARD, defender, attacker)) {
        return (verdict){RD_LEGENDS_LOSS, RD_LEGENDS_WARD};
    }
    const int lead =
        lg_strength(game, attacker, defender, NULL) - lg_strength(game, defender, attacker, NULL);
    if (lead == 0) {
        return (verdict){RD_LEGENDS_BOTH, BY_STRENGTH};
    }
    return (verdict){lead > 0 ? RD_LEGENDS_WIN : RD_LEGENDS_LOSS, BY_STRENGTH};
}

static verdict judge_fight(const referee *ref) {
    static const char *const outcomes[] = {"win", "loss", "both", "mimicked", "converted"};
    const battle *game = ref->game;
    const fight *now = &game->fight;
    const figure *defender = &game->pieces[now->defender];
    const verdict result = lg_verdict(game, &game->pieces[now->attacker], defender,
                                      now->guess == defender->rank, game->at[now->from] == RD_NONE);
    if (ref->listener) {
        if (result.word == BY_STRENGTH && card_of(game, now->defender)->base) {
            lg_tell_sums(ref, now->attacker, now->defender);
        }
        rd_true_event truth =
            lg_event(ref, "fight", outcomes[result.outcome], now->attacker, now->defender);
        truth.event.from = now->from;
        truth.event.to = now->to;
        truth.event.value = result.word;
        lg_announce(ref, &truth);
    }
    return result;
}

static piece_set bolt_victims(const battle *game, const figure *magic) {
    const int way = magic->controller == RD_LEGENDS_GOOD ? NORTH : SOUTH;
    square_set line = 0;
    rd_square square = magic->square;
    for (int length = 0; length < BOLT_LENGTH && square != RD_NONE; length++) {
        square = rules_of(game)->beyond[square][way];
        line |= set_of(square);
    }
    return lg_standing_on(game, line, on_board(game));
}

/* Magic and Castles fall at once, with no window. */
static void storm(const referee *ref) {
    battle *game = ref->game;
    const rd_piece attacker = game->fight.attacker;
    const figure *defender = &game->pieces[game->fight.defender];
    const verdict result = judge_fight(ref);
    piece_set batch = BIT(defender->id) | (result.outcome == RD_LEGENDS_BOTH ? BIT(attacker) : 0);
    if (result.word >= RD_LEGENDS_TRAP) {
        const rd_legends_word spell = (rd_legends_word)result.word;
        batch |= spell == RD_LEGENDS_BOLT ? bolt_victims(game, defender) : 0;
        lg_tell_use(ref, spell, defender->id, attacker);
        lg_start_power(ref, defender->id, lg_power(ref->rules, defender->rank, spell), attacker);
    }
    lg_destroy(ref, batch, "fight");
}

static void clash(const referee *ref) {
    battle *game = ref->game;
    const figure *defender = &game->pieces[game->fight.defender];
    lg_reveal(ref, BIT(defender->id));
    if (!card_of(game, defender->id)->base) {
        storm(ref);
        return;
    }
    lg_push(game, STEP_OUTCOME, NO_TERM);
    if (defender->controller != game->pieces[game->fight.attacker].controller) {
        lg_open_window(game);
    }
}

void lg_attack(const referee *ref, rd_piece attacker, rd_square to, const char *how) {
    battle *game = ref->game;
    figure *piece = &game->pieces[attacker];
    lg_reveal(ref, BIT(attacker));
    lg_clear_fight(game);
    lg_lift(game, attacker);
    game->fight.attacker = game->fight.entering = attacker;
    game->fight.defender = game->at[to];
    game->fight.from = piece->square;
    game->fight.to = piece->square = to;
    lg_tell_travel(ref, "move", how, (journey){attacker, game->fight.from, to}, game->at[to]);

    lg_push(game, STEP_BERSERK, NO_TERM);
    lg_push(game, STEP_WON, NO_TERM);
    lg_push(game, STEP_SETTLE, NO_TERM);
    if (lg_strength(game, piece, NULL, NULL) <= 0) {
        lg_destroy(ref, BIT(attacker), "weakness");
    } else if (card_of(game, attacker)->words & WORD(GUESS)) {
        lg_ask(game, ASK_GUESS, piece->controller);
    } else {
        clash(ref);
    }
}

void lg_answer_guess(const referee *ref, rd_rank guess) {
    ref->game->fight.guess = guess;
    rd_true_event truth = lg_event(ref, "name", "guess", ref->game->fight.attacker, RD_NONE);
    truth.event.other_rank = guess;
    truth.other_rank_audience = RD_AUDIENCE_ALL;
    lg_announce(ref, &truth);
    clash(ref);
}

/* Neither counts as a successful attack, so the fight is forgotten. */
static void change_sides(const referee *ref, rd_legends_outcome outcome) {
    battle *game = ref->game;
    const fight now = game->fight;
    if (outcome == RD_LEGENDS_MIMICKED) {
        lg_bury(ref, BIT(now.defender), "fight");
        lg_hand_over(ref, now.attacker, game->pieces[now.defender].controller);
    } else {
        lg_relocate(game, now.defender, now.from);
        lg_tell_travel(ref, "put", rd_legends_word_name(RD_LEGENDS_CONVERT),
                       (journey){now.defender, now.to, now.from}, RD_NONE);
        lg_hand_over(ref, now.defender, game->pieces[now.attacker].controller);
    }
    lg_clear_fight(game);
    lg_judge(ref);
}

void lg_decide_attack(const referee *ref) {
    battle *game = ref->game;
    fight *now = &game->fight;
    if (now->attacker == RD_NONE || now->defender == RD_NONE) {
        return;
    }
    const figure *defender = &game->pieces[now->defender];
    const rd_legends_outcome outcome = judge_fight(ref).outcome;
    now->attacker_falls = outcome == RD_LEGENDS_BOTH;
    if (outcome == RD_LEGENDS_MIMICKED || outcome == RD_LEGENDS_CONVERTED) {
        change_sides(ref, outcome);
    } else if (outcome == RD_LEGENDS_LOSS) {
        lg_destroy(ref, BIT(now->attacker), "fight");
    } else if (rd_rank_set_has(&ref->rules->guarded, defender->rank) &&
               lg_has_bystander(game, defender->controller)) {
        lg_ask(game, ASK_GUARD, defender->controller);
    } else {
        lg_answer_guard(ref, RD_NONE);
    }
}

void lg_offer_guards(const battle *game, choices *list) {
    const figure *defender = &game->pieces[game->fight.defender];
    const square_set around = rules_of(game)->adjacent[defender->square];
    FOR_EACH(piece, lg_standing_on(game, around, game->held[defender->controller])) {
        if (applies(game, RD_LEGENDS_GUARD, &game->pieces[piece], defender)) {
            offer(list, RD_LEGENDS_GUARD, game->pieces[piece].square, 0, 0);
        }
    }
}

/* The defender dies, or else the guard, if it is not RD_NONE. */
void lg_answer_guard(const referee *ref, rd_piece guard) {
    battle *game = ref->game;
    fight *now = &game->fight;
    const rd_piece defender = now->defender;
    const piece_set fallen_attacker = now->attacker_falls ? BIT(now->attacker) : 0;
    if (guard == RD_NONE) {
        lg_destroy(ref, BIT(defender) | fallen_attacker, "fight");
        return;
    }
    const journey escape = {defender, now->to, game->pieces[guard].square};
    lg_reveal(ref, BIT(guard));
    lg_tell_use(ref, RD_LEGENDS_GUARD, guard, defender);
    lg_bury(ref, BIT(guard) | fallen_attacker, "fight");
    lg_relocate(game, defender, escape.to);
    lg_tell_travel(ref, "put", rd_legends_word_name(RD_LEGENDS_GUARD), escape, RD_NONE);
    now->defender = RD_NONE;
    now->defender_fell = true;
    lg_judge(ref);
}

/* The attacker, if the attack was successful and it is still on the board; otherwise NULL. */
static const figure *victor(const battle *game) {
    const bool won = game->fight.defender_fell && game->fight.attacker != RD_NONE;
    return won ? &game->pieces[game->fight.attacker] : NULL;
}

void lg_run_won(const referee *ref) {
    const figure *piece = victor(ref->game);
    const term *won = piece ? lg_power(ref->rules, piece->rank, RD_LEGENDS_WON) : NULL;
    if (won) {
        lg_push(ref->game, STEP_SETTLE, NO_TERM);
        lg_tell_use(ref, RD_LEGENDS_WON, piece->id, RD_NONE);
        lg_start_power(ref, piece->id, won, RD_NONE);
    }
}

void lg_go_berserk(const referee *ref) {
    battle *game = ref->game;
    const figure *piece = victor(game);
    if (piece && lg_words(game, piece) & WORD(BERSERK) && lg_berserk_targets(game, piece)) {
        game->trail[piece->controller][1].piece = RD_NONE;
        lg_ask(game, ASK_BERSERK, piece->controller);
    } else {
        lg_clear_fight(game);
    }
}
