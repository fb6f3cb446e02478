/* From the army lists to the first turn, and positions that skip all that. */
#include <string.h>

#include "legends/battle.h"

void lg_start(rd_game *head) {
    battle *game = (battle *)head;
    const legends_rules *rules = rules_of(game);
    memset(game->at, RD_NONE, sizeof game->at);
    memset(game->trail, RD_NONE, sizeof game->trail);
    memset(game->lists, RD_NONE, sizeof game->lists);
    lg_clear_fight(game);
    game->power.self = game->power.attacker = RD_NONE;
    game->curse = RD_NONE;
    game->left_empty = RD_NONE;
    game->named = NO_TERRAIN;
    game->mover = rules->first;
    game->attacker = rules->attacker;
    head->state.quiet_limit = rules->quiet_limit;
}

void lg_lay_ground(const legends_rules *rules, const laid_tile *layout, int named, ground *out) {
    memset(out, 0, sizeof *out);
    memcpy(out->layout, layout, (size_t)rules->board_tiles * sizeof *layout);
    for (int square = 0; square < rules->head.board.square_count; square++) {
        const int printed = (int)lg_printed_terrain(rules, layout, (rd_square)square);
        const int terrain = printed == named ? rules->circle : printed;
        out->terrain[square] = (uint8_t)terrain;
        out->of_terrain[terrain] |= BIT(square);
        out->printed_land |= printed == RD_LEGENDS_WATER ? 0 : BIT(square);
        out->land |= terrain == RD_LEGENDS_WATER ? 0 : BIT(square);
        out->shore |= terrain == RD_LEGENDS_WATER ? rules->adjacent[square] : 0;
    }
    out->shore &= out->land;
}

static rd_piece add_piece(battle *game, rd_rank rank, rd_seat controller, rd_place place) {
    const legends_rules *rules = rules_of(game);
    const rd_piece piece = game->piece_count++;
    figure *added = &game->pieces[piece];
    added->id = piece;
    added->rank = rank;
    added->owner = rules->cards[rank].facts.side;
    added->controller = controller;
    added->place = (uint8_t)place;
    added->start = RD_NONE;
    game->could_be[piece] = rules->of_side[added->owner];
    game->known |= place != RD_PLACE_BOARD || controller != added->owner ? BIT(piece) : 0;
    game->buried |= place == RD_PLACE_CAPTURED ? BIT(piece) : 0;
    game->held[controller] |= place == RD_PLACE_BOARD ? BIT(piece) : 0;
    return piece;
}

/* Pieces are numbered by square, since the order of writing could tell of their ranks. */
void lg_seat_pieces(battle *game, const placement *pieces) {
    const placed_piece *on[MAX_SQUARES] = {0};
    for (int i = 0; i < pieces->count; i++) {
        on[pieces->pieces[i].square] = &pieces->pieces[i];
    }
    for (int square = 0; square < MAX_SQUARES; square++) {
        if (on[square]) {
            const rd_piece piece =
                add_piece(game, on[square]->rank, on[square]->seat, RD_PLACE_BOARD);
            lg_land(game, piece, (rd_square)square);
            game->pieces[piece].start = (rd_square)square;
            game->known |= on[square]->shown ? BIT(piece) : 0;
        }
    }
    lg_count_commands(game);
}

static rd_status check_position(const legends_rules *rules, const ground *laid,
                                const placement *pieces, rd_error *err) {
    for (int i = 0; i < pieces->count; i++) {
        if (!set_has(laid->land, pieces->pieces[i].square)) {
            return error_illegal(err, "water", "%s is water, where no piece can stand",
                                 rules->head.board.squares[pieces->pieces[i].square].name);
        }
    }
    if (pieces->count + rules->position_dead + (rules->position_curse != RD_NONE) > MAX_PIECES) {
        return error_illegal(err, "too-many-pieces",
                             "a position may have only %d pieces, the dead included", MAX_PIECES);
    }
    return RD_OK;
}

static rd_piece add_dead(battle *game, rd_rank rank, rd_place place) {
    return add_piece(game, rank, rules_of(game)->cards[rank].facts.side, place);
}

rd_status lg_place(rd_game *head, const placement *pieces, rd_error *err) {
    battle *game = (battle *)head;
    const legends_rules *rules = rules_of(game);
    ground laid;
    lg_lay_ground(rules, rules->position_tiles, NO_TERRAIN, &laid);
    TRY(check_position(rules, &laid, pieces, err));

    rd_game_reset(head);
    game->ground = laid;
    game->placed = true;
    if (game->mover == RD_NONE) {
        game->mover = RD_LEGENDS_GOOD;
    }
    if (game->attacker == RD_NONE) {
        game->attacker = game->mover;
    }
    lg_seat_pieces(game, pieces);
    for (int i = 0; i < rules->position_dead; i++) {
        add_dead(game, rules->position_graveyard[i], RD_PLACE_CAPTURED);
    }
    if (rules->position_curse != RD_NONE) {
        game->curse = add_dead(game, rules->position_curse, RD_PLACE_ASIDE);
    }
    const referee ref = {game, rules, NULL};
    head->state.phase = RD_PHASE_PLAY;
    lg_begin_turn(&ref);
    lg_push(game, STEP_SETTLE, NO_TERM);
    lg_run(&ref);
    return RD_OK;
}

static bool is_skipped(const battle *game) {
    const legends_rules *rules = rules_of(game);
    return (game->stage == STAGE_CIRCLE && rules->circle < 0) ||
           (game->stage == STAGE_EMPTY && rules->battle != RD_LEGENDS_CASTLE_BATTLE) ||
           (game->stage == STAGE_FIRST && game->mover != RD_NONE);
}

void lg_next_stage(const referee *ref) {
    battle *game = ref->game;
    do {
        game->stage++;
    } while (is_skipped(game));
    if (game->stage == STAGE_CIRCLE) {
        lg_ask(game, ASK_CIRCLE, other_seat(game->attacker));
    } else if (game->stage == STAGE_EMPTY) {
        lg_ask(game, ASK_EMPTY, game->attacker);
    } else if (game->stage == STAGE_EXCHANGES) {
        game->exchanges = MAX_EXCHANGES;
        lg_ask(game, ASK_EXCHANGE, game->mover);
    } else {
        game->head.state.phase = RD_PHASE_CHANCE;
        game->head.state.to_move = RD_NONE;
        game->head.state.pending = 0;
    }
}

void lg_set_up(rd_game *head, rd_seat seat, const rd_setup *list, const rd_listener *listener) {
    battle *game = (battle *)head;
    rd_setup sorted = *list;
    lg_sort_list(&sorted);
    for (int i = 0; i < sorted.count; i++) {
        game->lists[seat][i] = sorted.pieces[i].rank;
    }
    game->enlisted |= seat_bit(seat);
    if (!head->state.pending) {
        lg_next_stage(&(referee){game, rules_of(game), listener});
    }
}

void lg_offer_opening(const battle *game, choices *list) {
    const square_set half = rules_of(game)->halves[game->head.state.to_move];
    if (game->question == ASK_CIRCLE) {
        for (unsigned terrain = 0; terrain < RD_LEGENDS_TERRAINS; terrain++) {
            offer(list, DO_TERRAIN, 0, 0, terrain);
        }
    } else if (game->question == ASK_EMPTY) {
        offer_each(list, DO_EMPTY, 0, half & game->ground.printed_land, 0);
    } else {
        offer(list, DO_PASS, 0, 0, 0);
        square_set later = half & occupied(game);
        FOR_EACH(from, later) {
            later &= ~BIT(from);
            offer_each(list, DO_SWAP, (unsigned)from, later, 0);
        }
    }
}

static void exchange(const referee *ref, rd_seat seat, decision chosen) {
    battle *game = ref->game;
    if (chosen.kind == DO_SWAP) {
        lg_swap(ref, game->at[chosen.from], game->at[chosen.to], "exchange");
        game->pieces[game->at[chosen.from]].start = chosen.from;
        game->pieces[game->at[chosen.to]].start = chosen.to;
    }
    if (chosen.kind == DO_SWAP && --game->exchanges > 0) {
        lg_ask(game, ASK_EXCHANGE, seat);
    } else if (seat == game->mover) {
        game->exchanges = MAX_EXCHANGES;
        lg_ask(game, ASK_EXCHANGE, other_seat(seat));
    } else {
        lg_begin_turn(ref);
        lg_push(game, STEP_SETTLE, NO_TERM);
    }
}

void lg_answer_opening(const referee *ref, rd_seat seat, decision chosen) {
    battle *game = ref->game;
    if (game->question == ASK_EXCHANGE) {
        exchange(ref, seat, chosen);
        return;
    }
    if (game->question == ASK_CIRCLE) {
        game->named = chosen.extra;
        lg_tell_seat(ref, "circle", rd_legends_terrain_name((rd_legends_terrain)chosen.extra), seat,
                     0);
    } else {
        game->left_empty = chosen.to;
        rd_true_event truth = event_begin(&game->head, "empty", seat);
        truth.event.to = chosen.to;
        lg_announce(ref, &truth);
    }
    lg_next_stage(ref);
}
