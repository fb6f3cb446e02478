#include "cli/bench/signature.h"

#include <stdlib.h>

#include "cli/bench/random_play.h"
#include "core/error.h"

enum {
    SEED = 1,
    STEPS = 12000,
    STEPS_PER_LOOK = 13, /* Odd, so that every seat's turn is looked at. */
    TRIES_TO_GO_ON = 8,
    HALF_BITS = 32,
};

static const uint64_t MULTIPLIER = UINT64_C(0x9E3779B97F4A7C15);

typedef struct {
    random_play play;
    uint64_t hash;
    rd_square last_end[RD_MAX_SEATS];
} signer;

static void mix(signer *self, uint64_t value) {
    const uint64_t product = (self->hash + value + 1) * MULTIPLIER;
    self->hash = product ^ product >> HALF_BITS;
}

static void mix_numbers(signer *self, const int *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) {
        mix(self, (uint64_t)numbers[i]);
    }
}

static void mix_text(signer *self, const char *text) {
    for (; text && *text; text++) {
        mix(self, (uint8_t)*text);
    }
    mix(self, 0);
}

static void mix_event(void *context, const rd_true_event *truth) {
    const rd_event *event = &truth->event;
    const int audiences[] = {truth->audience, truth->rank_audience, truth->other_rank_audience};
    const int fields[] = {event->ply,   event->value, event->seat, event->from,      event->to,
                          event->piece, event->other, event->rank, event->other_rank};
    mix_text(context, event->kind);
    mix_text(context, event->detail);
    mix_numbers(context, audiences, COUNT_OF(audiences));
    mix_numbers(context, fields, COUNT_OF(fields));
    for (int i = 0; i < event->route_length; i++) {
        mix(context, event->route[i]);
    }
}

static void mix_state(signer *self, const rd_state *state) {
    const int fields[] = {(int)state->phase, state->pending, state->out,  state->winners,
                          state->to_move,    state->ply,     state->quiet};
    mix_numbers(self, fields, COUNT_OF(fields));
    mix_text(self, state->reason);
}

static int compare_actions(const void *a, const void *b) {
    const rd_action first = *(const rd_action *)a;
    const rd_action second = *(const rd_action *)b;
    return (first > second) - (first < second);
}

/* Leaves the list sorted. */
static void mix_actions(signer *self, size_t count) {
    qsort(self->play.actions, count, sizeof *self->play.actions, compare_actions);
    for (size_t i = 0; i < count; i++) {
        mix(self, self->play.actions[i]);
    }
}

static void mix_view(signer *self, rd_seat viewer) {
    random_play *play = &self->play;
    rd_game_observe(play->game, viewer, play->view);
    for (int piece = 0; piece < rd_view_piece_count(play->view); piece++) {
        rd_piece_info seen;
        rd_view_piece(play->view, (rd_piece)piece, &seen);
        const int fields[] = {(int)seen.place, seen.square, seen.start, seen.side,  seen.seat,
                              seen.rank,       seen.open,   seen.shown, seen.moved, seen.face_down};
        mix_numbers(self, fields, COUNT_OF(fields));
        for (int word = 0; word < RD_RANK_SET_WORDS; word++) {
            mix(self, seen.could_be.words[word]);
        }
    }
    mix_actions(self, rd_view_actions(play->view, play->actions, play->capacity));
}

/* Random play seldom shuttles or chases, so this favours the piece that the seat moved last. */
static rd_action pick_restlessly(signer *self, rd_seat seat, size_t count) {
    random_play *play = &self->play;
    rd_action action = 0;
    rd_action_info info;
    int tries = 0;
    do {
        action = play->actions[rd_rng_below(&play->rng, (uint32_t)count)];
        rd_action_describe(rd_game_rules(play->game), action, &info);
    } while (++tries < TRIES_TO_GO_ON && info.from != self->last_end[seat]);
    self->last_end[seat] = info.to;
    return action;
}

static rd_status take_step(signer *self, const rd_listener *listener, rd_error *err) {
    random_play *play = &self->play;
    const rd_state *state = rd_game_state(play->game);
    mix_state(self, state);
    if (state->phase != RD_PHASE_PLAY) {
        return random_play_prepare(play, listener, err);
    }
    const rd_seat seat = state->to_move;
    const size_t count = rd_game_actions(play->game, seat, play->actions, play->capacity);
    mix_actions(self, count);
    return rd_game_play(play->game, seat, pick_restlessly(self, seat, count), listener, err);
}

rd_status signature_of(const rd_rules *rules, uint64_t *out, rd_error *err) {
    signer self = {0};
    const rd_listener listener = {mix_event, &self};
    rd_status status = random_play_open(&self.play, rules, SEED, err);
    for (int step = 0; status == RD_OK && step < STEPS; step++) {
        if (step % STEPS_PER_LOOK == 0) {
            mix_view(&self, RD_SPECTATOR);
            for (rd_seat seat = 0; seat < rd_rules_describe(rules)->seats; seat++) {
                mix_view(&self, seat);
            }
        }
        /* A ply that nobody listens to takes short cuts, so half of the steps go unheard. */
        const bool heard = rd_rng_below(&self.play.rng, 2);
        status = take_step(&self, heard ? &listener : NULL, err);
    }
    random_play_close(&self.play);
    *out = self.hash;
    return status;
}
