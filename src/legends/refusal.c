/* Says why an action is refused, from what its player knows alone. */
#include "legends/battle.h"

enum { EXAMPLES = 3 };

static const char *square_name(const battle *game, rd_square square) {
    return game->head.rules->board.squares[square].name;
}

static void append_action(const battle *game, const char *lead, rd_action action, rd_error *err) {
    char word[RD_ACTION_TEXT_SIZE];
    rd_action_format(game->head.rules, action, word);
    error_append(err, "%s%s", lead, word);
}

static rd_status refuse_answer(const battle *game, rd_error *err) {
    static const char *const wanted[] = {
        [ASK_CIRCLE] = "a terrain must be named for the circle",
        [ASK_EMPTY] = "a land square of your half must be left empty",
        [ASK_EXCHANGE] = "two of your pieces may be exchanged",
        [ASK_TURN] = "it is time for an ability or a move",
        [ASK_GUESS] = "the defender must be named",
        [ASK_WINDOW] = "the fight waits for an ability or a pass",
        [ASK_GUARD] = "the defender may be guarded",
        [ASK_BERSERK] = "the berserk piece must attack again",
        [ASK_SCAN] = "the pieces flown over may be revealed",
        [ASK_END] = "the turn waits to be ended",
        [ASK_EFFECT] = "a power waits for a choice",
    };
    error_write(err, "not-an-option", "that is not an option: %s", wanted[game->question]);
    rd_action examples[EXAMPLES];
    const size_t count = lg_actions(&game->head, examples, EXAMPLES);
    for (size_t i = 0; i < count && i < EXAMPLES; i++) {
        append_action(game, i == 0 ? " (" : ", ", examples[i], err);
    }
    error_append(err, count > EXAMPLES ? ", ...)" : ")");
    return RD_ERR_ILLEGAL;
}

static rd_status refuse_step(const battle *game, const figure *piece, decision chosen,
                             rd_error *err) {
    const char *title = rules_of(game)->rank_info[piece->rank].title;
    const rd_legends_words words = lg_words(game, piece);
    if (words & WORD(STILL)) {
        return error_illegal(err, "immobile", "%s is stationary", title);
    }
    if (set_has(lg_steps(game, piece), chosen.to)) {
        return error_illegal(err, "no-again",
                             "again goes with a safe step to an empty square, and needs your "
                             "piece with that power on %s",
                             square_name(game, chosen.extra));
    }
    if (board_are_joined(&game->head.rules->board, chosen.from, chosen.to)) {
        return game->pieces[game->at[chosen.to]].controller == piece->controller
                   ? error_illegal(err, "own-piece", "your own piece stands on %s",
                                   square_name(game, chosen.to))
                   : error_illegal(err, "cannot-attack", "%s never attacks", title);
    }
    error_write(err, "not-a-step", "a step goes one square along a rank or file");
    FOR_EACH(word, words & MOVING_WORDS) {
        if (set_has(lg_reach(game, piece, (rd_legends_word)word), chosen.to)) {
            append_action(game, "; for the action, write ",
                          action_of((unsigned)word, chosen.from, chosen.to, 0), err);
            break;
        }
    }
    return RD_ERR_ILLEGAL;
}

static rd_status refuse_power(const battle *game, const figure *piece, rd_legends_word word,
                              rd_error *err) {
    const char *title = rules_of(game)->rank_info[piece->rank].title;
    const char *name = rd_legends_word_name(word);
    if (!rd_legends_has(lg_words(game, piece), word)) {
        return error_illegal(err, "no-such-power", "%s does not have %s", title, name);
    }
    if (word == RD_LEGENDS_AGAIN) {
        return error_illegal(err, "no-again",
                             "again is used at the end of a turn, or with a step: a4-a5:again:%s",
                             square_name(game, piece->square));
    }
    if ((word == RD_LEGENDS_ONCE && piece->spent) ||
        (word == RD_LEGENDS_BOOST && set_has(game->boosted, piece->id))) {
        return error_illegal(err, "power-spent", "%s has already used its %s", title, name);
    }
    return error_illegal(err, "no-target", "%s cannot use %s like that now", title, name);
}

rd_status lg_refuse(const battle *game, rd_action action, rd_error *err) {
    if (!lg_action_exists(game->head.rules, action)) {
        return error_illegal(err, "no-such-action", "that is not a decision of this game");
    }
    const decision chosen = decision_of(action);
    const bool is_step = chosen.kind == DO_MOVE || chosen.kind == DO_MOVE_AGAIN;
    const bool is_power = chosen.kind >= RD_LEGENDS_CHARGE && chosen.kind <= RD_LEGENDS_AGAIN;
    if (game->question != ASK_TURN || !(is_step || is_power)) {
        return refuse_answer(game, err);
    }
    if (!(set_of(game->at[chosen.from]) & game->held[game->mover])) {
        return error_illegal(err, "not-your-piece", "you have no piece on %s",
                             square_name(game, chosen.from));
    }
    const figure *piece = &game->pieces[game->at[chosen.from]];
    const bool moves = is_step || set_has(MOVING_WORDS, chosen.kind);
    if (moves && !set_has(game->ground.land, chosen.to)) {
        return error_illegal(err, "water", "%s is water, where no piece can stand",
                             square_name(game, chosen.to));
    }
    if (moves && lg_barred(game, piece->id) == chosen.to) {
        return error_illegal(err, "repetition",
                             "this piece has just gone to %s and back, and may not go again",
                             square_name(game, chosen.to));
    }
    return is_step ? refuse_step(game, piece, chosen, err)
                   : refuse_power(game, piece, (rd_legends_word)chosen.kind, err);
}
