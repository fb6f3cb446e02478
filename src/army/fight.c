#include "army/fight.h"

#include "army/knowledge.h"
#include "army/pieces.h"

const char *rd_outcome_name(rd_outcome outcome) {
    static const char *const NAMES[OUTCOME_COUNT] = {
        [RD_OUTCOME_WIN] = "win",         [RD_OUTCOME_LOSS] = "loss",
        [RD_OUTCOME_BOTH] = "both",       [RD_OUTCOME_REPELLED] = "repelled",
        [RD_OUTCOME_SCOUTED] = "scouted", [RD_OUTCOME_FRIENDLY] = "friendly",
    };
    return NAMES[outcome];
}

void tell_about_pieces(const army_game *game, rd_true_event *event, const rd_listener *listener) {
    if (!listener) {
        return;
    }
    const army_rules *rules = rules_of(game);
    event->event.rank = game->secret.ranks[event->event.piece];
    event->rank_audience = audience_knowing(rules, &game->pub, event->event.piece);
    if (event->event.other != RD_NONE && event->event.other_rank == RD_NONE) {
        event->event.other_rank = game->secret.ranks[event->event.other];
        event->other_rank_audience = audience_knowing(rules, &game->pub, event->event.other);
    }
    event_tell(listener, event);
}

static void show_for_good(army_game *game, rd_piece piece, const char *kind,
                          const rd_listener *listener) {
    army_piece *shown = &game->pub.pieces[piece];
    shown->flags |= PIECE_FACE_UP;
    learn_rank(game, piece);

    rd_true_event event = event_begin(&game->head, kind, game->head.state.to_move);
    event.event.piece = piece;
    event.event.to = shown->square;
    event.event.value = shown->side;
    tell_about_pieces(game, &event, listener);
}

void turn_face_up(army_game *game, rd_piece piece, const rd_listener *listener) {
    piece_toggle(game, piece);
    game->pub.pieces[piece].flags &= (uint8_t)~PIECE_FACE_DOWN;
    game->pub.pieces[piece].side = game->secret.sides[piece];
    piece_toggle(game, piece);
    game->pub.face_down_count--;
    game->head.state.quiet = 0;
    show_for_good(game, piece, "flip", listener);
}

/* A face-down objective stays as it is: at a real table nobody could point to it. */
static void show_objective_if_due(army_game *game, rd_piece fallen, const rd_listener *listener) {
    const army_rules *rules = rules_of(game);
    const army_piece *pieces = game->pub.pieces;
    for (rd_piece piece = 0; piece < game->pub.piece_count; piece++) {
        if ((rules->objectives & rank_bit_or_junk(game->secret.ranks[piece])) &&
            pieces[piece].side == pieces[fallen].side && pieces[piece].place == RD_PLACE_BOARD &&
            !(pieces[piece].flags & PIECE_FACE_UP) &&
            learn_whether(game, fallen, rules->shows_objective)) {
            show_for_good(game, piece, "show", listener);
        }
    }
}

static void take_off(army_game *game, rd_piece piece, rd_place place) {
    side_memory *memory = &game->pub.sides[game->pub.pieces[piece].side];
    piece_lift(game, piece, place);
    if (memory->run_piece == piece) {
        memory->run_length = 0;
    }
}

void capture(army_game *game, rd_piece piece, const rd_listener *listener) {
    const army_rules *rules = rules_of(game);
    take_off(game, piece, RD_PLACE_CAPTURED);
    game->head.state.quiet = 0;
    if (learn_whether(game, piece, rules->objectives)) {
        game->pub.sides[game->pub.pieces[piece].side].lost_objective = true;
    }
    if (rules->shows_objective) {
        show_objective_if_due(game, piece, listener);
    }
}

static void announce_ranks(army_game *game, rd_piece attacker, rd_piece defender) {
    const army_rules *rules = rules_of(game);
    if (rules->fights_show == SHOW_NEITHER) {
        return;
    }
    learn_rank(game, attacker);
    if (rules->fights_show == SHOW_BOTH ||
        ranks_have(rules->shows_defender, game->secret.ranks[attacker])) {
        learn_rank(game, defender);
    }
}

/* Decides the fight and notes what it teaches, but moves nothing. */
static rd_outcome decide(army_game *game, rd_piece attacker, rd_piece defender, gait_kind manner,
                         const rd_listener *listener) {
    const army_rules *rules = rules_of(game);
    army_public *pub = &game->pub;
    if (pub->pieces[defender].flags & PIECE_FACE_DOWN) {
        turn_face_up(game, defender, listener);
        if (!is_enemy_of(rules, &pub->pieces[defender], pub->pieces[attacker].side)) {
            return RD_OUTCOME_FRIENDLY;
        }
    }
    announce_ranks(game, attacker, defender);
    if (manner == GAIT_FIRE) {
        return RD_OUTCOME_WIN;
    }
    const army_scene scene = scene_of_game(game);
    if (objective_repels_now(&scene, attacker, defender)) {
        if (!(pub->pieces[defender].flags & PIECE_FACE_UP)) {
            show_for_good(game, defender, "show", listener);
        }
        learn_from_repulse(game, attacker, defender);
        return RD_OUTCOME_REPELLED;
    }
    const uint8_t outcome = rules->outcome[scene.ranks[attacker]][scene.ranks[defender]];
    learn_from_fight(rules, pub, (army_fight){attacker, defender, outcome});
    if (outcome == RD_OUTCOME_SCOUTED) {
        pub->pieces[defender].seen_by |= seat_bit(game->head.state.to_move);
    }
    return (rd_outcome)outcome;
}

static void note_fighter(army_game *game, rd_piece piece) {
    if (game->pub.first_fought[piece] == 0) {
        game->pub.first_fought[piece] = ply_stamp(game);
    }
}

void fight(army_game *game, rd_piece attacker, rd_piece defender, gait_kind manner,
           rd_true_event *event, const rd_listener *listener) {
    const rd_square square = game->pub.pieces[defender].square;
    const rd_outcome outcome = decide(game, attacker, defender, manner, listener);
    note_fighter(game, attacker);
    note_fighter(game, defender);
    game->pub.has_fought = true;
    if (listener) {
        event->event.kind = "fight";
        event->event.other = defender;
        event->event.detail = rd_outcome_name(outcome);
        event->event.value = strikes_from_afar(manner);
        tell_about_pieces(game, event, listener);
    }

    if (outcome == RD_OUTCOME_LOSS || outcome == RD_OUTCOME_BOTH) {
        capture(game, attacker, listener);
    }
    if (outcome == RD_OUTCOME_WIN || outcome == RD_OUTCOME_BOTH) {
        capture(game, defender, listener);
    }
    if (manner == GAIT_FIRE) {
        take_off(game, attacker, RD_PLACE_RESERVE);
        game->pub.pieces[attacker].start = RD_NONE;
        game->pub.pieces[attacker].flags = 0;
    } else if (outcome == RD_OUTCOME_WIN && !strikes_from_afar(manner)) {
        piece_relocate(game, attacker, square);
    }
}

static byte_set enemies_round(const army_game *game, rd_seat side, rd_square square) {
    const army_rules *rules = rules_of(game);
    const rd_square_info *centre = square_info(rules, square);
    byte_set enemies = {0};
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            const rd_square near = board_at(&rules->head.board, centre->x + dx, centre->y + dy);
            const rd_piece piece = near == RD_NONE ? RD_NONE : game->pub.at[near];
            if (piece != RD_NONE && is_enemy_of(rules, &game->pub.pieces[piece], side)) {
                set_add(&enemies, piece);
            }
        }
    }
    return enemies;
}

bool intercept(army_game *game, rd_piece piece, rd_square square, rd_true_event *event,
               const rd_listener *listener) {
    const army_rules *rules = rules_of(game);
    if (!ranks_have(rules->interceptable, game->secret.ranks[piece])) {
        return false;
    }
    const army_scene scene = scene_of_game(game);
    army_clue guns = {.kind = CLUE_AMONG, .ranks = rules->interceptors};
    guns.group = enemies_round(game, game->pub.pieces[piece].side, square);
    if (!clue_holds(&scene, &guns)) {
        const bool known_to_be_at_risk = !(game->pub.could_be[piece] & ~rules->interceptable);
        for (rd_piece enemy = 0; known_to_be_at_risk && set_pop(&guns.group, &enemy);) {
            learn_whether(game, enemy, rules->interceptors);
        }
        return false;
    }
    learn_whether(game, piece, rules->interceptable);
    learn_among(&game->pub, &guns.group, rules->interceptors);
    if (listener) {
        event->event.kind = "intercepted";
        tell_about_pieces(game, event, listener);
    }
    capture(game, piece, listener);
    return true;
}
