/* Lists the answers to the pending question, and plays one. */
#include "legends/battle.h"

const char *lg_question_name(question asked) {
    static const char *const names[] = {
        [ASK_CIRCLE] = "circle", [ASK_EMPTY] = "empty",     [ASK_EXCHANGE] = "exchange",
        [ASK_TURN] = "turn",     [ASK_GUESS] = "guess",     [ASK_WINDOW] = "window",
        [ASK_GUARD] = "guard",   [ASK_BERSERK] = "berserk", [ASK_SCAN] = "scan",
        [ASK_END] = "end",       [ASK_EFFECT] = "effect",
    };
    return names[asked];
}

static void offer_or_pass(const battle *game, piece_set own, choices *list) {
    offer(list, DO_PASS, 0, 0, 0);
    if (game->question == ASK_WINDOW) {
        lg_offer_abilities(game, own, true, list);
    } else if (game->question == ASK_GUARD) {
        lg_offer_guards(game, list);
    } else if (game->question == ASK_SCAN) {
        offer(list, DO_ACCEPT, 0, 0, 0);
    } else {
        FOR_EACH(piece, lg_with_again(game, game->mover)) {
            offer(list, RD_LEGENDS_AGAIN, game->pieces[piece].square, 0, 0);
        }
    }
}

/* On a turn or in a window, only the pieces in `own` are considered. */
static void offer_all(const battle *game, piece_set own, choices *list) {
    switch ((question)game->question) {
    case ASK_CIRCLE:
    case ASK_EMPTY:
    case ASK_EXCHANGE:
        lg_offer_opening(game, list);
        break;
    case ASK_TURN:
        lg_offer_moves(game, own, list);
        lg_offer_abilities(game, own, false, list);
        break;
    case ASK_GUESS:
        for (int rank = 0; rank < game->head.rules->info.ranks; rank++) {
            offer(list, RD_LEGENDS_GUESS, 0, 0, (unsigned)rank);
        }
        break;
    case ASK_BERSERK: {
        const figure *piece = &game->pieces[game->fight.attacker];
        offer_each(list, DO_MOVE, piece->square, lg_berserk_targets(game, piece), 0);
        break;
    }
    case ASK_EFFECT:
        lg_offer_effect(game, list);
        break;
    default:
        offer_or_pass(game, own, list);
        break;
    }
}

size_t lg_actions(const rd_game *head, rd_action *out, size_t capacity) {
    const battle *game = (const battle *)head;
    choices list = {.capacity = capacity < MAX_ACTIONS ? capacity : MAX_ACTIONS};
    list.out = out;
    offer_all(game, game->held[head->state.to_move], &list);
    return list.count < MAX_ACTIONS ? list.count : MAX_ACTIONS;
}

static bool is_legal(const battle *game, rd_action action) {
    const rd_square from = decision_of(action).from;
    if (from >= MAX_SQUARES) {
        return false;
    }
    choices list = {.wanted = action};
    offer_all(game, lg_standing_on(game, BIT(from), game->held[game->head.state.to_move]), &list);
    return list.found;
}

static void answer(const referee *ref, rd_seat seat, decision chosen) {
    battle *game = ref->game;
    const bool passes = chosen.kind == DO_PASS;
    switch ((question)game->question) {
    case ASK_CIRCLE:
    case ASK_EMPTY:
    case ASK_EXCHANGE:
        lg_answer_opening(ref, seat, chosen);
        break;
    case ASK_TURN:
        lg_answer_turn(ref, chosen);
        break;
    case ASK_GUESS:
        lg_answer_guess(ref, chosen.extra);
        break;
    case ASK_WINDOW:
        lg_answer_window(ref, chosen);
        break;
    case ASK_GUARD:
        lg_answer_guard(ref, passes ? RD_NONE : game->at[chosen.from]);
        break;
    case ASK_BERSERK:
        lg_attack(ref, game->fight.attacker, chosen.to, "berserk");
        break;
    case ASK_SCAN:
        lg_answer_scan(ref, chosen);
        break;
    case ASK_END:
        if (!passes) {
            lg_use_again(ref, game->at[chosen.from]);
        }
        break;
    case ASK_EFFECT:
        lg_answer_effect(ref, seat, chosen);
        break;
    }
}

rd_status lg_play(rd_game *head, rd_action action, const rd_listener *listener, rd_error *err) {
    battle *game = (battle *)head;
    if (!is_legal(game, action)) {
        return lg_refuse(game, action, err);
    }
    const referee ref = {game, rules_of(game), listener};
    const decision chosen = decision_of(action);
    const rd_seat seat = head->state.to_move;
    head->state.ply++;
    head->state.to_move = RD_NONE;
    if (listener && chosen.kind == DO_PASS) {
        rd_true_event pass = event_begin(head, "pass", seat);
        pass.event.detail = lg_question_name((question)game->question);
        pass.audience = seat_bit(seat);
        lg_announce(&ref, &pass);
    }
    answer(&ref, seat, chosen);
    lg_run(&ref);
    return RD_OK;
}
