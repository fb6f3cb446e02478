/* The players' side of the public API: views, and samplers made from them. */
#include <stdlib.h>
#include <string.h>

#include "core/engine.h"

rd_status rd_view_new(const rd_rules *rules, rd_view **out) {
    *out = NULL;
    rd_game *game = NULL;
    TRY(rd_game_new(rules, &game));
    *out = malloc(rules->engine->view_size);
    if (*out) {
        rd_game_observe(game, RD_SPECTATOR, *out);
    }
    rd_game_free(game);
    return *out ? RD_OK : RD_ERR_NOMEM;
}

void rd_view_free(rd_view *view) {
    free(view);
}

void rd_view_copy(rd_view *to, const rd_view *from) {
    memmove(to, from, from->rules->engine->view_size);
}

void rd_game_observe(const rd_game *game, rd_seat viewer, rd_view *view) {
    const rd_rules *rules = game->rules;
    const bool known = viewer < rules->info.seats || viewer == RD_REFEREE;
    memset(view, 0, rules->engine->view_size);
    view->rules = rules;
    memcpy(&view->state, &game->state, sizeof view->state);
    view->viewer = known ? viewer : RD_SPECTATOR;
    rules->engine->observe(game, view);
}

const rd_rules *rd_view_rules(const rd_view *view) {
    return view->rules;
}

const rd_state *rd_view_state(const rd_view *view) {
    return &view->state;
}

rd_seat rd_view_viewer(const rd_view *view) {
    return view->viewer;
}

int rd_view_piece_count(const rd_view *view) {
    return view->piece_count;
}

void rd_view_piece(const rd_view *view, rd_piece piece, rd_piece_info *out) {
    memset(out, 0, sizeof *out);
    out->square = out->start = RD_NONE;
    out->side = out->seat = RD_NONE;
    out->rank = RD_NONE;
    if (piece < view->piece_count) {
        view->rules->engine->view_piece(view, piece, out);
    }
}

rd_piece rd_view_piece_at(const rd_view *view, rd_square square) {
    const rd_rules *rules = view->rules;
    return square < rules->info.squares ? rules->engine->view_piece_at(view, square) : RD_NONE;
}

const char *rd_view_terrain(const rd_view *view, rd_square square) {
    const rd_rules *rules = view->rules;
    return rules->engine->view_terrain ? rules->engine->view_terrain(view, square)
                                       : rules->board.squares[square].terrain;
}

rd_seat rd_view_side(const rd_view *view, rd_seat seat) {
    const rd_rules *rules = view->rules;
    if (seat >= rules->info.seats) {
        return RD_NONE;
    }
    return rules->engine->view_side ? rules->engine->view_side(view, seat) : seat;
}

size_t rd_view_actions(const rd_view *view, rd_action *out, size_t capacity) {
    if (view->state.phase != RD_PHASE_PLAY || view->state.to_move != view->viewer) {
        return 0;
    }
    return view->rules->engine->view_actions(view, out, capacity);
}

rd_status rd_sampler_new(const rd_view *view, rd_sampler **out) {
    *out = view->rules->engine->sampler_new(view);
    return *out ? RD_OK : RD_ERR_NOMEM;
}

void rd_sampler_free(rd_sampler *sampler) {
    if (sampler) {
        sampler->rules->engine->sampler_free(sampler);
    }
}

void rd_sampler_draw(rd_sampler *sampler, rd_rng *rng, rd_game *world) {
    sampler->rules->engine->sampler_draw(sampler, rng, world);
}
