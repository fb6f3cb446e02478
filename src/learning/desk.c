#include "learning/desk.h"

#include <stdlib.h>
#include <string.h>

#include "learning/layout.h"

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

void desk_write_observation(desk *self, const rd_game *game, rd_seat seat,
                            const partial_decision *partial, const observation_rows *out,
                            size_t row) {
    const encoding *code = self->code;
    const size_t first_cell = row * (size_t)code->cells;
    float *features = out->features + (row * (size_t)code->shape.features.size);
    rd_game_observe(game, seat, self->view);
    if (out->packed) {
        uint64_t *planes = (uint64_t *)out->planes + (first_cell * (size_t)code->cell_words);
        decision_observe(code, self->view, partial, planes, features);
    } else {
        uint8_t *planes = (uint8_t *)out->planes + (first_cell * (size_t)code->shape.planes.size);
        decision_observe(code, self->view, partial, self->planes, features);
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
