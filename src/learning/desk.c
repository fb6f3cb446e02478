#include "learning/desk.h"

#include <stdlib.h>
#include <string.h>

#include "learning/army_notes.h"

rd_status desk_open(desk *self, const encoding *code) {
    *self = (desk){
        .code = code,
        .legal = calloc(code->info->max_actions, sizeof(rd_action)),
        .planes = calloc((size_t)code->cells, (size_t)code->shape.cell_bytes),
        .mask = calloc(1, (size_t)code->shape.mask_bytes),
    };
    if (!self->legal || !self->planes || !self->mask) {
        return RD_ERR_NOMEM;
    }
    return rd_view_new(code->rules, &self->view);
}

void desk_close(desk *self) {
    rd_view_free(self->view);
    free(self->legal);
    free(self->planes);
    free(self->mask);
}

request desk_ask(desk *self, const rd_game *game, rd_seat seat) {
    return (request){
        .seat = seat,
        .wants_setup = rd_game_state(game)->phase == RD_PHASE_SETUP,
        .legal = self->legal,
        .legal_count = rd_game_actions(game, seat, self->legal, self->code->info->max_actions),
    };
}

static void observe(desk *self, const rd_game *game, const observer *who, const sheet *page) {
    const rd_state *state = rd_game_state(game);
    if (!who->notes || state->phase != RD_PHASE_PLAY) {
        rd_game_observe(game, who->seat, self->view);
        decision_observe(self->code, self->view, who->partial, page->planes, page->features);
        return;
    }
    const army_public *pub = &((const army_game *)game)->pub;
    if (!army_notes_hold(who->notes, state, pub)) {
        rd_game_observe(game, who->seat, self->view);
        army_notes_take(who->notes, self->code, self->view);
    }
    army_notes_draw(who->notes, page, pub, state->ply);
    finish_sheet(page, state, who->partial);
}

void desk_write_observation(desk *self, const rd_game *game, observer who,
                            const observation_rows *out, size_t row) {
    const encoding *code = self->code;
    const size_t first_cell = row * (size_t)code->cells;
    sheet page = {.code = code, .seat = who.seat, .planes = self->planes};
    page.features = out->features + (row * (size_t)code->shape.features.size);
    if (out->packed) {
        page.planes = (uint64_t *)out->planes + (first_cell * (size_t)code->cell_words);
    }
    observe(self, game, &who, &page);
    if (!out->packed) {
        uint8_t *planes = (uint8_t *)out->planes + (first_cell * (size_t)code->shape.planes.size);
        encoding_unpack_planes(code, self->planes, planes);
    }
}

void desk_write_mask(const desk *self, const uint64_t *mask, const observation_rows *out,
                     size_t row) {
    const encoding_shape *shape = &self->code->shape;
    uint8_t *masks = out->masks;
    if (out->packed) {
        memcpy(masks + (row * (size_t)shape->mask_bytes), mask, (size_t)shape->mask_bytes);
    } else {
        encoding_unpack_mask(self->code, mask, masks + (row * (size_t)shape->actions.size));
    }
}
