#include "army/play.h"

#include "army/actions.h"
#include "army/ending.h"
#include "army/fast/grid.h"
#include "army/fast/network.h"
#include "army/fight.h"
#include "army/knowledge.h"
#include "army/notation.h"
#include "army/pieces.h"
#include "army/reach.h"
#include "army/refusal.h"
#include "army/repetition.h"

static rd_true_event piece_event(const army_game *game, const char *kind, rd_piece piece,
                                 rd_square from, rd_square to) {
    rd_true_event event = event_begin(&game->head, kind, game->head.state.to_move);
    event.event.piece = piece;
    event.event.from = from;
    event.event.to = to;
    return event;
}

static bool is_blind_order(const army_game *game, rd_piece piece) {
    const army_scene scene = scene_of_game(game);
    return is_ordered_blind(&scene, piece);
}

/* Narrows the mover to the ranks that can make this move as that gait makes it. */
static inline void learn_from_move(army_game *game, rd_piece piece, rd_square to, const gait *way) {
    const army_rules *rules = rules_of(game);
    const army_piece *mover = &game->pub.pieces[piece];
    rank_set *could_be = &game->pub.could_be[piece];
    if (rules->grid.on || (way->ranks == rules->mobile && rules->sight != SIGHT_NONE)) {
        *could_be &= way->ranks;
    } else if (!is_blind_order(game, piece)) {
        *could_be =
            reach_ranks_able(rules, &game->pub, *could_be, way, mover->side, mover->square, to);
    }
}

/* The plainest gait that makes a legal move. */
static const gait *gait_of_move(const army_game *game, rd_piece piece, rd_square to) {
    const army_scene scene = scene_of_game(game);
    const army_piece *mover = &game->pub.pieces[piece];
    if (scene.rules->grid.on) {
        return grid_gait(game, mover->side, mover->square, to);
    }
    return scene.rules->network.on
               ? network_gait_to(game, mover->square, to)
               : reach_gait(scene.rules, scene.pub, gaits_to_order(&scene, piece), mover->side,
                            mover->square, to);
}

static inline void move_to_empty(army_game *game, rd_piece piece, rd_square to) {
    const army_rules *rules = rules_of(game);
    const rd_seat side = game->pub.pieces[piece].side;
    piece_relocate(game, piece, to);
    if (rules->runners && is_far_row(rules, side, to) &&
        (game->pub.could_be[piece] & rules->runners)) {
        game->pub.sides[side].arrival = piece;
    }
}

/* The route is worked out from what the piece could be, never from what it is. */
static rd_true_event move_event(const army_game *game, rd_piece piece, rd_square to) {
    const army_rules *rules = rules_of(game);
    const army_piece *mover = &game->pub.pieces[piece];
    const gait_set gaits = is_blind_order(game, piece)
                               ? rules->blind_gaits
                               : gaits_of_ranks(rules, game->pub.could_be[piece]);
    rd_true_event event = piece_event(game, "move", piece, mover->square, to);
    reach_route(rules, &game->pub, gaits, mover->side, &event.event);
    return event;
}

static ply_manner travel(army_game *game, rd_piece piece, rd_square to,
                         const rd_listener *listener) {
    const army_rules *rules = rules_of(game);
    army_piece *mover = &game->pub.pieces[piece];
    if (is_blind_order(game, piece) && !learn_whether(game, piece, rules->mobile)) {
        mover->flags |= PIECE_STUCK;
        rd_true_event stuck = piece_event(game, "stuck", piece, mover->square, to);
        tell_about_pieces(game, &stuck, listener);
        return PLY_STATIONARY;
    }
    const gait *way = gait_of_move(game, piece, to);
    learn_from_move(game, piece, to, way);
    mover->flags |= PIECE_MOVED;

    rd_true_event event;
    if (listener) {
        event = move_event(game, piece, to);
    }
    if (rules->interceptable && intercept(game, piece, to, &event, listener)) {
        return PLY_ATTACK;
    }
    if (game->pub.at[to] != RD_NONE) {
        fight(game, piece, game->pub.at[to], way->kind, &event, listener);
        return PLY_ATTACK;
    }
    move_to_empty(game, piece, to);
    if (listener) {
        tell_about_pieces(game, &event, listener);
    }
    return PLY_QUIET;
}

static void settle_sides(army_game *game, rd_seat flipped, const rd_listener *listener) {
    const rd_seat seat = game->head.state.to_move;
    seat_memory *flipper = &game->pub.seats[seat];
    const bool settles = !rules_of(game)->sides_by_two_in_a_row ||
                         flipper->last_flipped == flipped || game->pub.face_down_count == 0;
    flipper->last_flipped = flipped;
    if (!settles) {
        return;
    }
    flipper->side = flipped;
    game->pub.seats[!seat].side = !flipped;
    rd_true_event event = event_begin(&game->head, "side", seat);
    event.event.value = flipped;
    event_tell(listener, &event);
}

static void flip(army_game *game, rd_piece piece, const rd_listener *listener) {
    turn_face_up(game, piece, listener);
    if (game->pub.seats[game->head.state.to_move].side == RD_NONE) {
        settle_sides(game, game->pub.pieces[piece].side, listener);
    }
}

/* The first piece of the reserve always comes on, after trading ranks with the chosen one: its
 * number must not tell which was chosen. */
static rd_piece deploy(army_game *game, rd_rank rank, rd_square square,
                       const rd_listener *listener) {
    army_public *pub = &game->pub;
    rd_rank *ranks = game->secret.ranks;
    const rd_seat side = pub->seats[game->head.state.to_move].side;
    forget_reserve_order(pub, side);

    rd_piece first = 0;
    while (pub->pieces[first].side != side || pub->pieces[first].place != RD_PLACE_RESERVE) {
        first++;
    }
    rd_piece chosen = first;
    while (pub->pieces[chosen].side != side || pub->pieces[chosen].place != RD_PLACE_RESERVE ||
           ranks[chosen] != rank) {
        chosen++;
    }
    ranks[chosen] = ranks[first];
    ranks[first] = rank;
    piece_put(game, first, square);
    pub->pieces[first].start = square;

    rd_true_event event = piece_event(game, "deploy", first, RD_NONE, square);
    tell_about_pieces(game, &event, listener);
    return first;
}

/* True if the guess was right. */
static bool spot(army_game *game, rd_piece piece, rd_rank guess, const rd_listener *listener) {
    const army_piece *watcher = &game->pub.pieces[piece];
    const rd_piece target = spot_target(rules_of(game), &game->pub, watcher->side, watcher->square);
    const bool right = learn_whether(game, target, rank_bit(guess));
    learn_rank(game, piece);

    rd_true_event event =
        piece_event(game, "spot", piece, watcher->square, game->pub.pieces[target].square);
    event.event.other = target;
    event.event.other_rank = guess;
    event.event.detail = right ? "right" : "wrong";
    tell_about_pieces(game, &event, listener);
    if (right) {
        learn_rank(game, target);
        capture(game, target, listener);
    }
    return right;
}

static void rescue(army_game *game, rd_piece rescuer, rd_piece captive, rd_square square,
                   const rd_listener *listener) {
    const army_rules *rules = rules_of(game);
    army_public *pub = &game->pub;
    learn_whether(game, rescuer, rules->rescuers);
    learn_whether(game, captive, rules->rescuable);
    pub->pieces[rescuer].flags |= PIECE_HAS_RESCUED;
    pub->sides[pub->pieces[rescuer].side].rescues++;
    piece_put(game, captive, square);
    repetition_forget_positions(pub);

    rd_true_event event = piece_event(game, "rescue", captive, RD_NONE, square);
    tell_about_pieces(game, &event, listener);
}

static ply_manner travel_and_spot(army_game *game, rd_army_ply ply, rd_rank guess,
                                  const rd_listener *listener) {
    const ply_manner manner =
        ply.from == ply.to ? PLY_STATIONARY : travel(game, ply.piece, ply.to, listener);
    const bool right = manner != PLY_ATTACK && spot(game, ply.piece, guess, listener);
    return right && manner == PLY_QUIET ? PLY_ATTACK : manner;
}

/* A rescue is ordered with its move, so it lapses if that is an attack that fails. */
static void play_rescue(army_game *game, rd_army_ply ply, rd_action action,
                        const rd_listener *listener) {
    const army_scene scene = scene_of_game(game);
    const rd_seat side = game->pub.pieces[ply.piece].side;
    const rd_piece captive = rescue_candidate(&scene, side, action_rescue_slot(action));
    repetition_note(game, ply, travel(game, ply.piece, ply.to, listener));
    if (game->pub.pieces[ply.piece].square == ply.to) {
        rescue(game, ply.piece, captive, action_extra(action), listener);
    }
}

static inline rd_army_ply ply_of(const army_game *game, rd_action action) {
    return (rd_army_ply){.piece = game->pub.at[action_from(action)],
                         .from = action_from(action),
                         .to = action_to(action),
                         .seat = game->head.state.to_move};
}

static inline void count_ply(army_game *game) {
    game->head.state.ply++;
    game->head.state.quiet++;
}

static void carry_out(army_game *game, rd_action action, const rd_listener *listener) {
    rd_army_ply ply = ply_of(game, action);
    ply_manner manner = PLY_STATIONARY;
    switch (action_kind(action)) {
    case TAG_MOVE:
        manner = travel(game, ply.piece, ply.to, listener);
        break;
    case TAG_FLIP:
        flip(game, ply.piece, listener);
        break;
    case TAG_DEPLOY:
        ply.piece = deploy(game, action_extra(action), ply.to, listener);
        break;
    case TAG_SPOT:
        manner = travel_and_spot(game, ply, action_extra(action), listener);
        break;
    case TAG_RESCUE:
        play_rescue(game, ply, action, listener);
        return;
    }
    if (manner == PLY_STATIONARY) {
        ply.to = ply.from;
    }
    repetition_note(game, ply, manner);
}

/* The gait of a move that a fast path finds legal; NULL leaves the question open. */
static inline const gait *plainly_legal_gait(const army_game *game, rd_action action) {
    const army_rules *rules = rules_of(game);
    const rd_seat side = game->pub.seats[game->head.state.to_move].side;
    if (!action_is_plain(action) || side == RD_NONE ||
        bars_may_apply(rules, &game->pub.sides[side])) {
        return NULL;
    }
    const rd_square from = action_from(action);
    const rd_square to = action_to(action);
    if (rules->grid.on) {
        return grid_gait(game, side, from, to);
    }
    return rules->network.on ? network_sure_gait(game, side, from, to) : NULL;
}

NEVER_INLINE rd_status play_in_full(army_game *game, rd_action action, bool known_legal,
                                    const rd_listener *listener, rd_error *err) {
    const rd_seat seat = game->head.state.to_move;
    if (!known_legal) {
        const army_scene scene = scene_of_game(game);
        TRY(check_action(&scene, seat, action, err));
    }
    count_ply(game);
    carry_out(game, action, listener);
    judge_ply(game, seat, listener);
    return RD_OK;
}

/* Most plies of a search: a move to an empty square that nothing can stop and nobody hears. */
static inline void play_quietly(army_game *game, rd_action move, const gait *way) {
    const rd_army_ply ply = ply_of(game, move);
    count_ply(game);
    learn_from_move(game, ply.piece, ply.to, way);
    game->pub.pieces[ply.piece].flags |= PIECE_MOVED;
    move_to_empty(game, ply.piece, ply.to);
    repetition_note(game, ply, PLY_QUIET);
    judge_ply(game, ply.seat, NULL);
}

rd_status army_play(rd_game *head, rd_action action, const rd_listener *listener, rd_error *err) {
    army_game *game = (army_game *)head;
    const army_rules *rules = rules_of(game);
    const gait *way = plainly_legal_gait(game, action);
    if (!way || listener || game->pub.at[action_to(action)] != RD_NONE || rules->interceptable ||
        rules->sight == SIGHT_NONE) {
        return play_in_full(game, action, way != NULL, listener, err);
    }
    play_quietly(game, action, way);
    return RD_OK;
}
