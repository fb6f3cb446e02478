#include "army/refusal.h"

#include "army/actions.h"
#include "army/notation.h"
#include "army/reach.h"
#include "army/repetition.h"

static rd_status check_mover(const army_scene *scene, rd_seat side, rd_square from, rd_error *err) {
    const rd_square_info *square = square_info(scene->rules, from);
    const rd_piece piece = scene->pub->at[from];
    if (piece == RD_NONE) {
        return error_illegal(err, "no-piece", "there is no piece on %s", square->name);
    }
    if (scene->pub->pieces[piece].flags & PIECE_FACE_DOWN) {
        return error_illegal(err, "face-down",
                             "the piece on %s is face down: it can only be flipped", square->name);
    }
    if (side == RD_NONE) {
        return error_illegal(err, "sides-unsettled",
                             "pieces can only be flipped until the sides are settled");
    }
    if (scene->pub->pieces[piece].side != side) {
        return error_illegal(err, "not-your-piece", "the piece on %s is not yours", square->name);
    }
    if (!gaits_to_order(scene, piece)) {
        return error_illegal(err, "immovable", "the piece on %s cannot move", square->name);
    }
    if (square->locks) {
        return error_illegal(err, "locked", "no piece leaves %s, which is a %s square",
                             square->name, square->terrain);
    }
    return RD_OK;
}

static rd_status refuse_destination(const army_scene *scene, rd_seat side, rd_square from,
                                    rd_square to, rd_error *err) {
    const rd_square_info *square = square_info(scene->rules, to);
    const rd_piece piece = from == to ? RD_NONE : scene->pub->at[to];
    if (square->solid) {
        return error_illegal(err, "impassable", "no piece can enter %s, which is a %s square",
                             square->name, square->terrain);
    }
    if (piece != RD_NONE) {
        const army_piece *target = &scene->pub->pieces[piece];
        const bool face_down = target->flags & PIECE_FACE_DOWN;
        if (face_down && !scene->rules->blind_attack) {
            return error_illegal(err, "blind-attack", "a face-down piece cannot be attacked");
        }
        if (!face_down && !is_enemy_of(scene->rules, target, side)) {
            return error_illegal(err, "own-piece", "%s is held by your own side", square->name);
        }
        if (square->safe) {
            return error_illegal(err, "safe-square",
                                 "a piece on %s, a %s square, cannot be attacked", square->name,
                                 square->terrain);
        }
    }
    return error_illegal(err, "unreachable", "the piece on %s cannot reach %s in one move",
                         square_info(scene->rules, from)->name, square->name);
}

static rd_status check_attack(const army_scene *scene, rd_piece attacker, rd_piece defender,
                              rd_error *err) {
    switch (veto_on_attack(scene, attacker, defender)) {
    case VETO_GUARDED:
        return error_illegal(err, "guarded", "that %s cannot be taken yet, or not by this piece",
                             scene->rules->ranks[scene->ranks[defender]].title);
    case VETO_LOSING:
        return error_illegal(err, "losing-attack",
                             "a face-up piece may not be attacked by one that would lose to it");
    case VETO_NONE:
        break;
    }
    return RD_OK;
}

static rd_status check_repetition(const army_scene *scene, rd_seat seat, rd_action move,
                                  rd_error *err) {
    move_bars bars;
    bars_find(scene, seat, &bars);
    switch (bars_test(scene, &bars, move)) {
    case BAR_TWO_SQUARES:
        return error_illegal(err, "two-squares",
                             "the two-squares rule: a piece may not go back and forth over the "
                             "same squares more than %d times in a row",
                             scene->rules->two_squares);
    case BAR_MORE_SQUARES:
        return error_illegal(err, "more-squares",
                             "the more-squares rule: a chasing side may not repeat a position of "
                             "the chase");
    case BAR_NONE:
        break;
    }
    return RD_OK;
}

static rd_status check_move(const army_scene *scene, rd_seat seat, rd_action move, rd_error *err) {
    const rd_seat side = scene->pub->seats[seat].side;
    const rd_square from = action_from(move);
    const rd_square to = action_to(move);
    TRY(check_mover(scene, side, from, err));

    const rd_piece piece = scene->pub->at[from];
    if (!reach_gait(scene->rules, scene->pub, gaits_to_order(scene, piece), side, from, to)) {
        return refuse_destination(scene, side, from, to, err);
    }
    if (scene->pub->at[to] != RD_NONE) {
        TRY(check_attack(scene, piece, scene->pub->at[to], err));
    }
    return check_repetition(scene, seat, move, err);
}

static rd_status refuse_special(const army_scene *scene, rd_seat seat, rd_action action,
                                rd_error *err) {
    const action_tag kind = action_kind(action);
    const rd_action move = action_move(action_from(action), action_to(action));
    if ((kind == TAG_SPOT || kind == TAG_RESCUE) && action_from(move) != action_to(move)) {
        TRY(check_move(scene, seat, move, err));
    }
    switch (kind) {
    case TAG_FLIP:
        return error_illegal(err, "bad-flip", "only a face-down piece can be flipped");
    case TAG_DEPLOY:
        return error_illegal(err, "bad-deploy",
                             "only a piece of your reserve can come on, and only on an empty "
                             "square of your home");
    case TAG_SPOT:
        return error_illegal(err, "bad-spot",
                             "a spot takes a piece that can spot, with an enemy directly ahead, "
                             "and cannot follow an attack");
    case TAG_RESCUE:
        return error_illegal(err, "bad-rescue",
                             "a rescue takes a piece that may make one, ending on the far row, "
                             "and brings a captive back to an empty square of your half");
    case TAG_MOVE:
        break;
    }
    return error_illegal(err, "no-such-action", "there is no such action in this game");
}

rd_status check_action(const army_scene *scene, rd_seat seat, rd_action action, rd_error *err) {
    const int squares = scene->rules->head.info.squares;
    if (action_from(action) >= squares || action_to(action) >= squares) {
        return error_illegal(err, "no-such-action",
                             "the action names a square that does not exist");
    }
    if (action_is_plain(action)) {
        return check_move(scene, seat, action, err);
    }
    return actions_include(scene, seat, action) ? RD_OK : refuse_special(scene, seat, action, err);
}
