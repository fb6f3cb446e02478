/* A view is the battle with its secrets blanked, so the same code lists the actions of both. */
#include <string.h>

#include "legends/battle.h"

static const battle *seen_in(const rd_view *view) {
    return &((const battle_view *)view)->seen;
}

static bool sees_army(const rd_view *view, rd_seat owner) {
    return view->viewer == owner || view->viewer == RD_REFEREE ||
           view->state.phase == RD_PHASE_OVER;
}

void lg_observe(const rd_game *head, rd_view *view) {
    battle *seen = &((battle_view *)view)->seen;
    memcpy(seen, head, sizeof *seen);
    view->piece_count = seen->piece_count;
    FOR_EACH(piece, on_board(seen) & ~seen->known) {
        if (!sees_army(view, seen->pieces[piece].owner)) {
            seen->pieces[piece].rank = RD_NONE;
        }
    }
    for (int seat = 0; seat < SEATS; seat++) {
        if (!sees_army(view, (rd_seat)seat)) {
            memset(seen->lists[seat], RD_NONE, sizeof seen->lists[seat]);
        }
    }
}

/* Whether a piece is turned round just now, for a fight or a power that is not yet finished. */
static bool is_on_display(const battle *game, rd_piece piece) {
    piece_set displayed = fighters(game);
    if (game->question == ASK_EFFECT) {
        displayed |= game->power.shown | set_of(game->power.self);
    }
    return set_has(displayed & game->known, piece);
}

void lg_view_piece(const rd_view *view, rd_piece piece, rd_piece_info *out) {
    const battle *game = seen_in(view);
    const figure *seen = &game->pieces[piece];
    const bool standing = seen->place == RD_PLACE_BOARD;
    out->place = (rd_place)seen->place;
    out->square = standing ? seen->square : RD_NONE;
    out->start = seen->start;
    out->side = seen->owner;
    out->seat = seen->place == RD_PLACE_CAPTURED ? seen->owner : seen->controller;
    out->rank = seen->rank;
    out->shown = set_has(game->known, piece) || is_over(game);
    out->moved = set_has(game->moved, piece);
    out->open = !standing || sees_army(view, seen->controller) || is_on_display(game, piece);
    if (seen->rank != RD_NONE) {
        rd_rank_set_add(&out->could_be, seen->rank);
        return;
    }
    out->could_be = lg_unaccounted(game, seen->owner);
    ranks_keep(&out->could_be, &game->could_be[piece]);
    if (ranks_size(&out->could_be) == 1) {
        out->rank = ranks_nth(&out->could_be, 0);
    }
}

rd_piece lg_view_piece_at(const rd_view *view, rd_square square) {
    return seen_in(view)->at[square];
}

size_t lg_view_actions(const rd_view *view, rd_action *out, size_t capacity) {
    return lg_actions(&seen_in(view)->head, out, capacity);
}

const char *lg_view_terrain(const rd_view *view, rd_square square) {
    const ground *laid = &seen_in(view)->ground;
    return laid->land ? rd_legends_terrain_name((rd_legends_terrain)laid->terrain[square])
                      : "unknown";
}

bool rd_legends_view_shore(const rd_view *view, rd_square square) {
    return square < MAX_SQUARES && set_has(seen_in(view)->ground.shore, square);
}

static rd_piece source_of(const battle *game) {
    if (game->question == ASK_EFFECT) {
        return game->power.self;
    }
    return game->question == ASK_SCAN ? game->trail[game->mover][1].piece : game->fight.attacker;
}

bool rd_legends_view_prompt(const rd_view *view, rd_legends_prompt *out) {
    const battle *game = seen_in(view);
    const rd_seat seat = view->state.to_move;
    memset(out, 0, sizeof *out);
    out->source = out->source_rank = RD_NONE;
    if (view->state.phase != RD_PHASE_PLAY || !sees_army(view, seat)) {
        return false;
    }
    out->kind = lg_question_name((question)game->question);
    out->source = source_of(game);
    if (out->source != RD_NONE) {
        out->source_rank = game->pieces[out->source].rank;
        out->hostile = game->pieces[out->source].controller != seat;
    }
    if (game->question == ASK_EFFECT) {
        out->power = &rules_of(game)->terms[game->power.term].parsed;
        out->effect = &rules_of(game)->terms[game->power.effect].parsed;
        out->left = game->power.left;
    } else if (game->question == ASK_EXCHANGE) {
        out->left = game->exchanges;
        out->stuck = !lg_can_move(game, seat);
    }
    rd_action first = 0;
    out->only_pass = lg_actions(&game->head, &first, 1) == 1 && decision_of(first).kind == DO_PASS;
    return true;
}

void rd_legends_view_status(const rd_view *view, rd_legends_status *out) {
    const battle *game = seen_in(view);
    const legends_rules *rules = rules_of(game);
    memset(out, 0, sizeof *out);
    out->battle = rules->battle;
    out->mover = game->mover;
    out->attacker = rules->battle == RD_LEGENDS_OPEN_BATTLE ? RD_NONE : game->attacker;
    out->turns = game->turns;
    out->turn_limit = rules->turn_limit;
    out->extra_turn = game->extra_turn;
    out->tile_count = game->ground.land ? rules->board_tiles : 0;
    for (int i = 0; i < out->tile_count; i++) {
        out->tiles[i].tile = game->ground.layout[i].tile;
        out->tiles[i].turns = game->ground.layout[i].turns;
    }
    out->circle = rules->circle;
    out->named = game->named == NO_TERRAIN ? -1 : game->named;
    out->curse = game->curse;
    out->queue_length = game->queue_length;
    memcpy(out->queue, game->queue, game->queue_length);
    out->fight.attacker = game->fight.attacker;
    out->fight.defender = game->fight.defender;
    out->fight.from = game->fight.from;
    out->fight.to = game->fight.to;
    out->fight.strike = game->fight.strike;
}

bool rd_legends_view_army(const rd_view *view, rd_seat seat, rd_setup *out) {
    const battle *game = seen_in(view);
    memset(out, 0, sizeof *out);
    if (seat >= SEATS || !sees_army(view, seat) || !(game->enlisted & seat_bit(seat))) {
        return false;
    }
    for (int i = 0; i < MAX_ARMY && game->lists[seat][i] != RD_NONE; i++) {
        lg_add_to_list(out, game->lists[seat][i]);
    }
    for (int piece = 0; piece < game->piece_count; piece++) {
        if (game->pieces[piece].owner == seat) {
            lg_add_to_list(out, game->pieces[piece].rank);
        }
    }
    lg_sort_list(out);
    return true;
}

void rd_legends_view_marks(const rd_view *view, rd_piece piece, rd_legends_marks *out) {
    const battle *game = seen_in(view);
    memset(out, 0, sizeof *out);
    out->barred = RD_NONE;
    if (piece >= game->piece_count || game->pieces[piece].place != RD_PLACE_BOARD) {
        return;
    }
    const figure *seen = &game->pieces[piece];
    out->modifier = seen->modifier;
    out->granted = (rd_legends_words)seen->granted << RD_LEGENDS_CHARGE;
    out->words = seen->rank == RD_NONE ? 0 : lg_words(game, seen);
    out->boosted = set_has(game->boosted, piece);
    out->spent = seen->spent;
    out->barred = lg_barred(game, piece);
}

static figure figure_of(const battle *game, const rd_legends_fighter *who) {
    figure supposed = {.id = RD_NONE, .rank = RD_NONE, .place = RD_PLACE_BOARD};
    if (who->piece < game->piece_count) {
        supposed = game->pieces[who->piece];
    }
    if (who->rank < game->head.rules->info.ranks) {
        supposed.rank = who->rank;
    }
    if (supposed.id == RD_NONE) {
        supposed.owner = supposed.controller = rules_of(game)->cards[supposed.rank].facts.side;
    }
    if (who->square < game->head.rules->info.squares) {
        supposed.square = who->square;
    }
    return supposed;
}

void rd_legends_strength(const rd_view *view, const rd_legends_fighter *who,
                         const rd_legends_fighter *against, rd_legends_sum *out) {
    const battle *game = seen_in(view);
    const figure piece = figure_of(game, who);
    const figure foe = against ? figure_of(game, against) : piece;
    out->total = out->count = 0;
    if (rules_of(game)->cards[piece.rank].facts.base) {
        lg_strength(game, &piece, against ? &foe : NULL, out);
    }
}

rd_legends_outcome rd_legends_predict(const rd_view *view, const rd_legends_fighter *attacker,
                                      const rd_legends_fighter *defender) {
    const battle *game = seen_in(view);
    const figure target = figure_of(game, defender);
    figure arrived = figure_of(game, attacker);
    arrived.square = target.square;
    if (lg_strength(game, &arrived, NULL, NULL) <= 0) {
        return RD_LEGENDS_LOSS;
    }
    return lg_verdict(game, &arrived, &target, false, true).outcome;
}
