#include "review/walk.h"

const rd_step *walk_final_call(const rd_record *record) {
    const size_t count = rd_record_step_count(record);
    if (count == 0 || rd_game_state(rd_record_game(record))->phase != RD_PHASE_OVER) {
        return NULL;
    }
    const rd_step *last = rd_record_step(record, count - 1);
    return last->kind == RD_STEP_CALL ? last : NULL;
}

static size_t walkable_steps(const rd_record *record) {
    return rd_record_step_count(record) - (walk_final_call(record) ? 1 : 0);
}

size_t walk_steps_to(const rd_record *record, int ply) {
    const size_t most = walkable_steps(record);
    size_t count = 0;
    while (count < most && rd_record_step(record, count)->ply <= ply) {
        count++;
    }
    return count;
}

static void play_through(walk *self, int ply) {
    const size_t most = walkable_steps(self->record);
    while (self->next < most && rd_record_step(self->record, self->next)->ply <= ply) {
        rd_record_replay_step(self->record, self->next++, self->game);
    }
}

walk walk_from(const rd_record *record, int ply, rd_game *game) {
    walk self = {.record = record, .game = game};
    rd_game_reset(game);
    play_through(&self, ply);
    return self;
}

const rd_step *walk_ahead(const walk *self) {
    return self->next < walkable_steps(self->record) ? rd_record_step(self->record, self->next)
                                                     : NULL;
}

void walk_on(walk *self) {
    play_through(self, rd_game_state(self->game)->ply + 1);
}
