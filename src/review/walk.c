#include "review/walk.h"

#include <string.h>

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

const char *walk_step_argument(const rd_record *record, size_t index) {
    const char *text = rd_record_step_text(record, index);
    const int heading_words = rd_record_step(record, index)->kind == RD_STEP_SETUP ? 2 : 1;
    for (int word = 0; word < heading_words; word++) {
        text += strcspn(text, " ");
        text += strspn(text, " ");
    }
    return text;
}

/* The record has accepted each step already, so none fails. */
static void play_step(walk *self) {
    const size_t index = self->next++;
    const rd_step *step = rd_record_step(self->record, index);
    rd_setup setup;
    switch (step->kind) {
    case RD_STEP_POSITION:
        rd_game_place(self->game, walk_step_argument(self->record, index), NULL);
        break;
    case RD_STEP_SETUP:
        rd_setup_parse(rd_record_rules(self->record), step->seat,
                       walk_step_argument(self->record, index), &setup, NULL);
        rd_game_set_up(self->game, step->seat, &setup, NULL, NULL);
        break;
    case RD_STEP_CHANCE:
        rd_game_chance(self->game, walk_step_argument(self->record, index), NULL, NULL);
        break;
    case RD_STEP_ACTION:
        rd_game_play(self->game, step->seat, step->action, NULL, NULL);
        break;
    case RD_STEP_CALL:
        rd_game_call(self->game, step->call, step->seat, NULL, NULL);
        break;
    }
}

static void play_through(walk *self, int ply) {
    const size_t most = walkable_steps(self->record);
    while (self->next < most && rd_record_step(self->record, self->next)->ply <= ply) {
        play_step(self);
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
