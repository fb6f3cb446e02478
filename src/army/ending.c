#include "army/ending.h"

#include "army/actions.h"
#include "army/fast/grid.h"
#include "army/fast/network.h"
#include "army/knowledge.h"
#include "army/pieces.h"
#include "army/repetition.h"

static bool is_over(const army_game *game) {
    return game->head.state.phase == RD_PHASE_OVER;
}

static uint8_t seats_in(const army_game *game) {
    return rules_all_seats(game->head.rules) & (uint8_t)~game->head.state.out;
}

static rd_seat lowest_seat(uint8_t seats) {
    return seats ? (rd_seat)__builtin_ctz(seats) : RD_NONE;
}

/* The first seat still in the game, counting on from this one. */
static rd_seat seat_from(const army_game *game, int seat) {
    const uint8_t playing = seats_in(game);
    const uint8_t later = (uint8_t)(playing >> seat << seat);
    return (rd_seat)__builtin_ctz(later ? later : playing);
}

static void withdraw(army_game *game, rd_seat seat, const char *reason,
                     const rd_listener *listener) {
    rd_state *state = &game->head.state;
    state->out |= seat_bit(seat);
    state->pending &= (uint8_t)~seat_bit(seat);
    state->quiet = 0;
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        army_piece *leaver = &game->pub.pieces[piece];
        if (leaver->side == seat && leaver->place == RD_PLACE_BOARD) {
            piece_lift(game, piece, RD_PLACE_ASIDE);
        } else if (leaver->side == seat && leaver->place == RD_PLACE_RESERVE) {
            leaver->place = RD_PLACE_ASIDE;
        }
    }
    game->pub.sides[seat].run_length = 0;
    rd_true_event event = event_begin(&game->head, "out", seat);
    event.event.detail = reason;
    event_tell(listener, &event);
}

/* These seats lose together. The game ends unless two teams are left. */
static void eliminate(army_game *game, uint8_t losers, const char *reason,
                      const rd_listener *listener) {
    const army_rules *rules = rules_of(game);
    const bool others_play_on = rules->head.info.seats > 2 && !rules->teams_fall_together;
    uint8_t left = seats_in(game);
    for (; losers; losers &= losers - 1) {
        const rd_seat seat = (rd_seat)__builtin_ctz(losers);
        left &= (uint8_t) ~(others_play_on ? seat_bit(seat) : rules->friends[seat]);
        if (others_play_on) {
            withdraw(game, seat, reason, listener);
        }
    }
    if (!left || !(left & ~rules->friends[lowest_seat(left)])) {
        game_end(&game->head, lowest_seat(left), reason, listener);
    }
}

static uint8_t seats_beaten(const army_game *game) {
    const army_rules *rules = rules_of(game);
    uint8_t bereft = 0;
    for (rd_seat seat = 0; seat < rules->head.info.seats; seat++) {
        const rd_seat side = game->pub.seats[seat].side;
        if (side != RD_NONE && game->pub.sides[side].lost_objective) {
            bereft |= seat_bit(seat);
        }
    }
    uint8_t beaten = bereft & seats_in(game);
    for (rd_seat seat = 0; rules->teams_fall_together && seat < rules->head.info.seats; seat++) {
        if (rules->friends[seat] & ~bereft) {
            beaten &= (uint8_t)~seat_bit(seat);
        }
    }
    return beaten;
}

static bool is_objective_at(const army_game *game, rd_square square) {
    const rd_piece piece = square == RD_NONE ? RD_NONE : game->pub.at[square];
    return piece != RD_NONE && ranks_have(rules_of(game)->objectives, game->secret.ranks[piece]);
}

/* A side whose objective stands beside an ally's, or RD_NONE. */
static rd_seat side_with_objectives_met(const army_game *game) {
    const army_rules *rules = rules_of(game);
    const army_public *pub = &game->pub;
    for (rd_piece piece = 0; rules->objectives_meet && piece < pub->piece_count; piece++) {
        const army_piece *own = &pub->pieces[piece];
        if (!is_objective_at(game, own->square)) {
            continue;
        }
        const neighbour_list *around = &rules->head.board.neighbours[own->square];
        for (int i = 0; i < around->count; i++) {
            if (!is_objective_at(game, around->squares[i])) {
                continue;
            }
            const army_piece *other = &pub->pieces[pub->at[around->squares[i]]];
            if (other->side != own->side && !is_enemy_of(rules, other, own->side)) {
                return own->side;
            }
        }
    }
    return RD_NONE;
}

static void judge_objectives(army_game *game, const rd_listener *listener) {
    const uint8_t beaten = seats_beaten(game);
    if (beaten) {
        eliminate(game, beaten, "objective-captured", listener);
    }
    const rd_seat met = is_over(game) ? RD_NONE : side_with_objectives_met(game);
    if (met != RD_NONE) {
        game_end(&game->head, met, "objectives-met", listener);
    }
}

/* The side's latest arrival wins now if it is a runner, and otherwise is known not to be one. */
static void settle_arrival(army_game *game, rd_seat side, const rd_listener *listener) {
    const rd_piece piece = game->pub.sides[side].arrival;
    game->pub.sides[side].arrival = RD_NONE;
    if (piece != RD_NONE && game->pub.pieces[piece].place == RD_PLACE_BOARD &&
        learn_whether(game, piece, rules_of(game)->runners)) {
        game_end(&game->head, side, "objective-arrived", listener);
    }
}

static void judge_runs(army_game *game, rd_seat mover, const rd_listener *listener) {
    const run_kind run = rules_of(game)->run;
    settle_arrival(game, !mover, listener);
    const rd_piece arrival = game->pub.sides[mover].arrival;
    if (is_over(game) || arrival == RD_NONE || run == RUN_SURVIVE) {
        return;
    }
    if (run == RUN_ARRIVE || !has_enemy_beside(game, mover, game->pub.pieces[arrival].square)) {
        settle_arrival(game, mover, listener);
    }
}

static bool is_free(const army_rules *rules, const army_piece *piece) {
    return piece->place == RD_PLACE_RESERVE ||
           (piece->place == RD_PLACE_BOARD && !square_info(rules, piece->square)->locks);
}

static uint8_t sides_able(const army_game *game) {
    const army_rules *rules = rules_of(game);
    uint8_t able = 0;
    /* Where pieces are ordered blind, the movers include those that cannot move. */
    if (rules->network.on && rules->sight != SIGHT_NONE) {
        for (rd_seat side = 0; side < rules->head.info.seats; side++) {
            able |= set_is_empty(&game->network.movers[side]) ? 0 : seat_bit(side);
        }
        return able;
    }
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        if (is_free(rules, &game->pub.pieces[piece]) &&
            ranks_have(rules->mobile, game->secret.ranks[piece])) {
            able |= seat_bit(game->pub.pieces[piece].side);
        }
    }
    return able;
}

/* The seats that have no piece that could ever move. */
static uint8_t seats_spent(const army_game *game) {
    const army_rules *rules = rules_of(game);
    const army_public *pub = &game->pub;
    if (!rules->spent_loses || pub->face_down_count > 0) {
        return 0;
    }
    if (rules->grid.on) {
        const bool first_spent = !(game->grid.own[0] & game->grid.mobile);
        const bool second_spent = !(game->grid.own[1] & game->grid.mobile);
        return (uint8_t)(first_spent | second_spent << 1);
    }
    const uint8_t able_sides = sides_able(game);
    uint8_t spent = 0;
    for (rd_seat seat = 0; seat < rules->head.info.seats; seat++) {
        spent |= able_sides & seat_bit(pub->seats[seat].side) ? 0 : seat_bit(seat);
    }
    return spent & seats_in(game);
}

static void learn_spent(army_game *game, uint8_t spent) {
    const army_rules *rules = rules_of(game);
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        const army_piece *left = &game->pub.pieces[piece];
        const rd_seat seat = seat_playing(&game->pub, left->side);
        if (seat != RD_NONE && (spent & seat_bit(seat)) && is_free(rules, left)) {
            learn_whether(game, piece, rules->mobile);
        }
    }
}

static bool can_act(const army_game *game, rd_seat seat) {
    const army_rules *rules = rules_of(game);
    const rd_seat side = game->pub.seats[seat].side;
    if (side != RD_NONE && !bars_may_apply(rules, &game->pub.sides[side])) {
        if (rules->grid.on) {
            return grid_has_move(game, side);
        }
        if (rules->network.on && network_surely_has_move(game, side)) {
            return true;
        }
    }
    const army_scene scene = scene_of_game(game);
    return actions_exist(&scene, seat);
}

static bool is_stalemate(const army_game *game) {
    const army_scene scene = scene_of_game(game);
    return scene.rules->stalemate_draws && scene.rules->head.info.seats == 2 &&
           !basic_moves_exist(&scene, 0) && !basic_moves_exist(&scene, 1);
}

/* Gives the turn to the first seat from this one that can use it, putting out those that cannot. */
static void pass_turn(army_game *game, int seat, const rd_listener *listener) {
    while (!is_over(game)) {
        const rd_seat next = seat_from(game, seat);
        const uint8_t spent = seats_spent(game);
        if (!spent && can_act(game, next)) {
            game_await(&game->head, next);
            return;
        }
        if (is_stalemate(game) || spent == seats_in(game)) {
            game_end(&game->head, RD_NONE, "both-immobile", listener);
        } else if (spent) {
            learn_spent(game, spent);
            eliminate(game, spent, "no-movable-piece", listener);
        } else {
            eliminate(game, seat_bit(next), "no-legal-move", listener);
        }
    }
}

static rd_seat side_further_forward(const army_game *game) {
    int advanced[2] = {0};
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        const army_piece *counted = &game->pub.pieces[piece];
        if (counted->place == RD_PLACE_BOARD) {
            advanced[counted->side] += is_far_half(rules_of(game), counted->side, counted->square);
        }
    }
    return advanced[0] == advanced[1] ? RD_NONE : (rd_seat)(advanced[1] > advanced[0]);
}

typedef enum { LIMIT_NONE, LIMIT_SLOW_OPENING, LIMIT_PURSUIT, LIMIT_QUIET, LIMIT_PLIES } limit;

static inline limit limit_reached(const army_game *game, rd_seat mover) {
    const army_rules *rules = rules_of(game);
    const rd_state *state = &game->head.state;
    const side_memory *memory = &game->pub.sides[mover];
    if (state->ply == rules->slow_opening && !game->pub.has_fought) {
        return LIMIT_SLOW_OPENING;
    }
    if (rules->pursuit_length > 0 &&
        (memory->shuttles >= rules->pursuit_shuttle || memory->escapes >= rules->pursuit_length)) {
        return LIMIT_PURSUIT;
    }
    if (rules->quiet_limit > 0 && state->quiet >= rules->quiet_limit) {
        return LIMIT_QUIET;
    }
    return rules->ply_limit > 0 && state->ply >= rules->ply_limit ? LIMIT_PLIES : LIMIT_NONE;
}

static void judge_limits(army_game *game, rd_seat mover, const rd_listener *listener) {
    static const char *const REASONS[] = {[LIMIT_SLOW_OPENING] = "slow-opening",
                                          [LIMIT_PURSUIT] = "pursuit",
                                          [LIMIT_QUIET] = "quiet-limit",
                                          [LIMIT_PLIES] = "ply-limit"};
    const army_rules *rules = rules_of(game);
    const limit reached = limit_reached(game, mover);
    if (reached == LIMIT_NONE) {
        return;
    }
    /* No limit falls while a runner waits out the enemy's reply, which gives the runner away. */
    const rd_piece arrival = game->pub.sides[mover].arrival;
    if (arrival != RD_NONE && learn_whether(game, arrival, rules->runners)) {
        return;
    }
    if (reached == LIMIT_QUIET && rules->quiet_loses) {
        eliminate(game, seat_bit(mover), REASONS[reached], listener);
        pass_turn(game, mover + 1, listener);
    } else {
        const rd_seat winner = reached == LIMIT_SLOW_OPENING ? side_further_forward(game) : RD_NONE;
        game_end(&game->head, winner, REASONS[reached], listener);
    }
}

void judge_start(army_game *game, const rd_listener *listener) {
    game->pub.started = true;
    judge_objectives(game, listener);
    pass_turn(game, rules_of(game)->first, listener);
}

NEVER_INLINE void judge_in_full(army_game *game, rd_seat mover, const rd_listener *listener) {
    const army_rules *rules = rules_of(game);
    const bool nothing_removed = game->head.state.quiet > 0;
    if (!nothing_removed || rules->objectives_meet) {
        judge_objectives(game, listener);
    }
    if (!is_over(game) && rules->runners) {
        judge_runs(game, mover, listener);
    }
    pass_turn(game, mover + 1, listener);
    if (!is_over(game)) {
        judge_limits(game, mover, listener);
    }
}

/* On a grid, a ply that removes nothing can leave nobody without a mobile piece. */
static bool only_passes_the_turn(const army_game *game, rd_seat mover) {
    const army_rules *rules = rules_of(game);
    const side_memory *sides = game->pub.sides;
    return rules->grid.on && game->head.state.quiet > 0 && !rules->objectives_meet &&
           sides[0].arrival == RD_NONE && sides[1].arrival == RD_NONE &&
           !bars_may_apply(rules, &sides[!mover]) && grid_has_move(game, !mover) &&
           limit_reached(game, mover) == LIMIT_NONE;
}

void judge_ply(army_game *game, rd_seat mover, const rd_listener *listener) {
    if (only_passes_the_turn(game, mover)) {
        game_await(&game->head, !mover);
    } else {
        judge_in_full(game, mover, listener);
    }
}

rd_status army_skip(rd_game *head, const rd_listener *listener, rd_error *err) {
    army_game *game = (army_game *)head;
    const int allowed = rules_of(game)->skip_limit;
    const rd_seat seat = head->state.to_move;
    if (allowed == 0) {
        return error_illegal(err, "no-skipping", "a turn cannot be skipped in this game");
    }
    const rd_true_event event = event_begin(head, "skip", seat);
    event_tell(listener, &event);
    if (++game->pub.seats[seat].skips == allowed) {
        eliminate(game, seat_bit(seat), "timeout", listener);
    }
    pass_turn(game, seat + 1, listener);
    return RD_OK;
}

void army_leave(rd_game *head, rd_seat seat, const char *reason, const rd_listener *listener) {
    army_game *game = (army_game *)head;
    eliminate(game, seat_bit(seat), reason, listener);
    if (head->state.phase == RD_PHASE_PLAY) {
        pass_turn(game, head->state.to_move, listener);
    } else if (head->state.phase == RD_PHASE_SETUP && !head->state.pending) {
        judge_start(game, listener);
    }
}

bool could_be_in_play(const army_game *game) {
    return !seats_spent(game) && can_act(game, game->head.state.to_move) &&
           side_with_objectives_met(game) == RD_NONE;
}
