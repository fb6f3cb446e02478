#include "learning/samples.h"

#include <string.h>

#include "core/error.h"
#include "learning/desk.h"
#include "learning/layout.h"

typedef struct {
    desk work;
    rd_record *replay; /* The steps before the one being written. */
    const sample_rows *out;
    size_t count;
} transcriber;

static void write_true_ranks(transcriber *self, rd_seat seat) {
    const encoding *code = self->work.code;
    uint8_t *ranks = self->out->true_ranks + (self->count * (size_t)code->cells);
    memset(ranks, RD_NONE, (size_t)code->cells);
    rd_game_observe(rd_record_game(self->replay), RD_REFEREE, self->work.view);
    for (int piece = 0; piece < rd_view_piece_count(self->work.view); piece++) {
        rd_piece_info about;
        rd_view_piece(self->work.view, (rd_piece)piece, &about);
        if (rd_view_piece_at(self->work.view, about.square) == piece) {
            ranks[encoding_cell(code, seat, about.square)] = about.rank;
        }
    }
}

static void write_row(transcriber *self, const request *asked, const partial_decision *partial,
                      int index) {
    const sample_rows *out = self->out;
    const rd_game *game = rd_record_game(self->replay);
    if (self->count < out->capacity) {
        decision_mask(self->work.code, asked, partial, self->work.mask);
        desk_write_mask(&self->work, self->work.mask, &out->seen, self->count);
        desk_write_observation(&self->work, game, (observer){asked->seat, partial, NULL},
                               &out->seen, self->count);
        write_true_ranks(self, asked->seat);
        out->actions[self->count] = index;
        out->seats[self->count] = asked->seat;
        out->plies[self->count] = rd_game_state(game)->ply;
    }
    self->count++;
}

static rd_status write_action(transcriber *self, const rd_step *step, rd_error *err) {
    const encoding *code = self->work.code;
    const request asked = desk_ask(&self->work, rd_record_game(self->replay), step->seat);
    int32_t parts[DECISION_MAX_PARTS];
    const int part_count = spell_action(code, step->seat, step->action, parts);
    partial_decision partial = {0};
    rd_action made = 0;
    bool done = false;
    for (int part = 0; part < part_count && !done; part++) {
        write_row(self, &asked, &partial, parts[part]);
        done = decision_choose(code, &asked, &partial, parts[part], &made);
    }
    return rd_record_play(self->replay, step->seat, step->action, err);
}

static rd_status write_setup(transcriber *self, rd_seat seat, const char *pieces, rd_error *err) {
    const encoding *code = self->work.code;
    rd_setup setup;
    TRY(rd_setup_parse(code->rules, seat, pieces, &setup, err));
    const request asked = {.seat = seat, .wants_setup = true};
    partial_decision partial = {0};
    for (bool done = false; !done;) {
        const int index = code->engine->index_toward(code, seat, &partial, &setup);
        write_row(self, &asked, &partial, index);
        done = decision_choose(code, &asked, &partial, index, NULL);
    }
    return RD_OK;
}

static rd_status transcribe(transcriber *self, const rd_record *record, rd_error *err) {
    for (size_t index = 0; index < rd_record_step_count(record); index++) {
        const rd_step *step = rd_record_step(record, index);
        if (step->kind == RD_STEP_ACTION) {
            TRY(write_action(self, step, err));
            continue;
        }
        if (step->kind == RD_STEP_SETUP && self->out->with_setups) {
            TRY(write_setup(self, step->seat, rd_record_step_argument(record, index), err));
        }
        TRY(rd_record_add_step(self->replay, rd_record_step_text(record, index), err));
    }
    return RD_OK;
}

rd_status samples_write(const encoding *code, const rd_record *record, const sample_rows *out,
                        size_t *count, rd_error *err) {
    transcriber self = {.out = out};
    const bool ready =
        desk_open(&self.work, code) == RD_OK && rd_record_new(code->rules, &self.replay) == RD_OK;
    const rd_status status = ready ? transcribe(&self, record, err) : error_no_memory(err);
    *count = self.count;
    rd_record_free(self.replay);
    desk_close(&self.work);
    return status;
}
