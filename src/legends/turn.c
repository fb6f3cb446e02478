/* A turn: prepare, move, end. */
#include "legends/battle.h"

static const journey no_journey = {RD_NONE, RD_NONE, RD_NONE};

void lg_begin_turn(const referee *ref) {
    battle *game = ref->game;
    game->stage = STAGE_TURNS;
    lg_tell_seat(ref, "turn", NULL, game->mover, game->turns + 1);
    lg_push(game, STEP_PREPARE, NO_TERM);
}

void lg_prepare(const referee *ref) {
    battle *game = ref->game;
    if (lg_can_move(game, game->mover)) {
        lg_ask(game, ASK_TURN, game->mover);
    } else {
        game_end(&game->head, other_seat(game->mover), "no-legal-move", ref->listener);
    }
}

static void record(battle *game, journey way) {
    journey *trail = game->trail[game->mover];
    trail[0] = trail[1];
    trail[1] = way;
}

static void push_turn_end(battle *game) {
    lg_push(game, STEP_NEXT_TURN, NO_TERM);
    lg_push(game, STEP_SETTLE, NO_TERM);
    lg_push(game, STEP_LAPSE, NO_TERM);
}

static void push_after_move(battle *game) {
    lg_push(game, STEP_END, NO_TERM);
    lg_push(game, STEP_SETTLE, NO_TERM);
}

static void take_step(const referee *ref, journey way, decision chosen) {
    battle *game = ref->game;
    ranks_keep(&game->could_be[way.piece], &ref->rules->mobile);
    if (game->at[way.to] != RD_NONE) {
        push_after_move(game);
        lg_attack(ref, way.piece, way.to, "step");
        return;
    }
    lg_relocate(game, way.piece, way.to);
    lg_tell_travel(ref, "move", "step", way, RD_NONE);
    lg_weigh(ref);
    if (!set_has(on_board(game), way.piece)) {
        push_after_move(game);
    } else if (chosen.kind == DO_MOVE_AGAIN) {
        lg_use_again(ref, game->at[chosen.extra]);
    }
}

/* The pieces between the ends of a flight. */
static piece_set flown_over(const battle *game, journey way) {
    const legends_rules *rules = rules_of(game);
    for (int direction = NORTH; direction < STRAIGHTS; direction++) {
        square_set between = 0;
        rd_square square = rules->beyond[way.from][direction];
        for (; square != RD_NONE && square != way.to; square = rules->beyond[square][direction]) {
            between |= BIT(square);
        }
        if (square == way.to) {
            return lg_standing_on(game, between, on_board(game));
        }
    }
    return 0;
}

static void move_by_action(const referee *ref, journey way, rd_legends_word word) {
    battle *game = ref->game;
    const rd_piece occupant = game->at[way.to];
    const char *name = rd_legends_word_name(word);
    if (word == RD_LEGENDS_SWITCH) {
        lg_reveal(ref, BIT(way.piece) | BIT(occupant));
        lg_swap(ref, way.piece, occupant, name);
        return;
    }
    if (occupant != RD_NONE) {
        lg_attack(ref, way.piece, way.to, name);
        return;
    }
    lg_reveal(ref, BIT(way.piece));
    lg_relocate(game, way.piece, way.to);
    lg_tell_travel(ref, "move", name, way, RD_NONE);
    if (word == RD_LEGENDS_FLY && card_of(game, way.piece)->words & WORD(SCAN) &&
        flown_over(game, way)) {
        lg_ask(game, ASK_SCAN, game->mover);
    }
}

void lg_answer_scan(const referee *ref, decision chosen) {
    const journey flight = ref->game->trail[ref->game->mover][1];
    if (chosen.kind == DO_ACCEPT) {
        lg_tell_use(ref, RD_LEGENDS_SCAN, flight.piece, RD_NONE);
        lg_reveal(ref, flown_over(ref->game, flight));
    }
}

static void take_action(const referee *ref, journey way, rd_legends_word word) {
    battle *game = ref->game;
    figure *piece = &game->pieces[way.piece];
    push_after_move(game);
    if (set_has(MOVING_WORDS, word)) {
        move_by_action(ref, way, word);
        return;
    }
    lg_reveal(ref, BIT(way.piece));
    if (word < RD_LEGENDS_TELEPORT) {
        lg_aim(ref, word, way.piece, game->at[way.to]);
    } else {
        piece->spent |= word == RD_LEGENDS_ONCE;
        lg_tell_use(ref, word, way.piece, RD_NONE);
        lg_start_power(ref, way.piece, lg_power(ref->rules, piece->rank, word), RD_NONE);
    }
}

void lg_answer_turn(const referee *ref, decision chosen) {
    battle *game = ref->game;
    const bool is_step = chosen.kind >= DO_MOVE;
    if (!is_step && !set_has(ACTION_WORDS, chosen.kind)) {
        lg_push(game, STEP_PREPARE, NO_TERM);
        lg_use_ability(ref, game->mover, chosen);
        return;
    }
    const journey way = {game->at[chosen.from], chosen.from, chosen.to};
    const bool moves_itself = is_step || set_has(MOVING_WORDS, chosen.kind);
    record(game, moves_itself ? way : no_journey);
    game->moved |= moves_itself ? BIT(way.piece) : 0;
    push_turn_end(game);
    if (is_step) {
        take_step(ref, way, chosen);
    } else {
        take_action(ref, way, (rd_legends_word)chosen.kind);
    }
}

/* The mover is asked whenever the opponent cannot rule out a piece with "again". */
void lg_end_turn(const referee *ref) {
    battle *game = ref->game;
    if (lg_might_have_again(game, game->mover)) {
        lg_ask(game, ASK_END, game->mover);
    }
}

void lg_use_again(const referee *ref, rd_piece piece) {
    ref->game->extra_turn = true;
    lg_push(ref->game, STEP_SETTLE, NO_TERM);
    lg_reveal(ref, BIT(piece));
    lg_tell_use(ref, RD_LEGENDS_AGAIN, piece, RD_NONE);
    lg_destroy(ref, BIT(piece), rd_legends_word_name(RD_LEGENDS_AGAIN));
}

void lg_lapse(battle *game) {
    FOR_EACH(piece, game->altered) {
        game->pieces[piece].modifier = 0;
        game->pieces[piece].granted = 0;
    }
    game->unweighed |= game->altered;
    game->altered = 0;
    game->boosted = 0;
}

void lg_next_turn(const referee *ref) {
    battle *game = ref->game;
    rd_state *state = &game->head.state;
    game->turns++;
    state->quiet = game->eventful ? 0 : state->quiet + 1;
    if (!game->extra_turn) {
        game->mover = other_seat(game->mover);
    }
    game->eventful = false;
    game->extra_turn = false;
    if (state->quiet_limit && state->quiet >= state->quiet_limit) {
        lg_stop_at_limit(ref, "quiet-limit");
    } else if (ref->rules->turn_limit && game->turns >= ref->rules->turn_limit) {
        lg_stop_at_limit(ref, "turn-limit");
    } else {
        lg_begin_turn(ref);
    }
}
