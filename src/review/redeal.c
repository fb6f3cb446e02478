/* The sampler gives each piece a new rank. The steps that named ranks are then written again, and
 * the moves replayed: so the new game has a whole history, as the rules on repetition and the bots'
 * beliefs need. */
#include "review/redeal.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/engine.h"
#include "review/adviser.h"
#include "review/walk.h"

enum {
    MOST_TRIES = 200,
    CONTENDERS = 32, /* The sampler is uniform, and people's armies are not: so several compete. */
};

static const double LEAST_ODDS = 1e-6;

typedef struct {
    const rd_record *record;
    const rd_rules *rules;
    size_t steps;
    rd_seat seat;
    adviser eyes; /* The seat's, at the ply. */
    rd_game *game;
    rd_view *opening, *world; /* A referee's: of the pieces as first laid, and of the new deal. */
    rd_sampler *sampler;
    rd_rng rng;
    int piece_count;
    rd_piece_info dealt[RD_MAX_PIECES];
} dealer;

rd_status record_copy_start(const rd_record *record, int ply, rd_record *out, rd_error *err) {
    const size_t steps = walk_steps_to(record, ply);
    for (size_t index = 0; index < steps; index++) {
        TRY(rd_record_add_step(out, rd_record_step_text(record, index), err));
    }
    return RD_OK;
}

static double plausibility(const dealer *self) {
    double total = 0;
    for (int id = 0; id < self->piece_count; id++) {
        rd_piece_info piece;
        rd_view_piece(self->world, (rd_piece)id, &piece);
        if (piece.rank != RD_NONE) {
            total += log(LEAST_ODDS + adviser_odds_of(&self->eyes, (rd_piece)id)[piece.rank]);
        }
    }
    return total;
}

static void draw_ranks(dealer *self) {
    double best = -INFINITY;
    for (int i = 0; i < CONTENDERS; i++) {
        rd_sampler_draw(self->sampler, &self->rng, self->game);
        rd_game_observe(self->game, RD_REFEREE, self->world);
        const double fit = plausibility(self);
        for (int id = 0; fit > best && id < self->piece_count; id++) {
            rd_view_piece(self->world, (rd_piece)id, &self->dealt[id]);
        }
        best = fmax(best, fit);
    }
}

static rd_status add_setup(const dealer *self, size_t index, rd_record *out) {
    const rd_seat seat = rd_record_step(self->record, index)->seat;
    rd_setup setup;
    TRY(rd_setup_parse(self->rules, seat, rd_record_step_argument(self->record, index), &setup,
                       NULL));
    if (setup.pieces[0].square != RD_NONE) {
        for (int i = 0; i < setup.count; i++) {
            const rd_piece piece = rd_view_piece_at(self->opening, setup.pieces[i].square);
            setup.pieces[i].rank = self->dealt[piece].rank;
        }
    } else if (seat != self->seat) {
        setup.count = 0;
        for (int id = 0; id < self->piece_count; id++) {
            if (self->dealt[id].side == seat) {
                setup.pieces[setup.count++].rank = self->dealt[id].rank;
            }
        }
    }
    return rd_record_set_up(out, seat, &setup, NULL);
}

/* False if the text lays no pieces. */
static bool relay_pieces(const dealer *self, const char *text, char out[RD_CHANCE_TEXT_SIZE]) {
    placement laid;
    if (placement_parse(self->rules, span_of(text), &laid, NULL) != RD_OK) {
        return false;
    }
    for (int i = 0; i < laid.count; i++) {
        const rd_piece id = rd_view_piece_at(self->opening, laid.pieces[i].square);
        if (id == RD_NONE) {
            continue;
        }
        rd_piece_info old;
        rd_view_piece(self->opening, id, &old);
        laid.pieces[i].rank = self->dealt[id].rank;
        if (self->dealt[id].side != old.side) {
            laid.pieces[i].seat = self->dealt[id].side;
        }
    }
    text_writer writer = text_writer_on(out, RD_CHANCE_TEXT_SIZE);
    placement_format(self->rules, &laid, &writer);
    return true;
}

static rd_status add_action(const dealer *self, size_t index, rd_record *out) {
    const rd_step *step = rd_record_step(self->record, index);
    rd_action action = step->action;
    for (size_t at = rd_record_step(self->record, index - 1)->event_count; at < step->event_count;
         at++) {
        const rd_event *event = &rd_record_event(self->record, at)->event;
        if (strcmp(event->kind, "deploy") == 0) {
            char word[RD_ACTION_TEXT_SIZE];
            snprintf(word, sizeof word, "deploy:%s@%s",
                     rd_rules_rank(self->rules, self->dealt[event->piece].rank)->name,
                     rd_rules_square(self->rules, event->to)->name);
            TRY(rd_action_parse(self->rules, word, &action, NULL));
        }
    }
    return rd_record_play(out, step->seat, action, NULL);
}

static rd_status add_step(const dealer *self, size_t index, rd_record *out) {
    const rd_step_kind kind = rd_record_step(self->record, index)->kind;
    char pieces[RD_CHANCE_TEXT_SIZE];
    if (kind == RD_STEP_SETUP) {
        return add_setup(self, index, out);
    }
    if (kind == RD_STEP_ACTION) {
        return add_action(self, index, out);
    }
    if (kind != RD_STEP_CALL &&
        relay_pieces(self, rd_record_step_argument(self->record, index), pieces)) {
        return kind == RD_STEP_POSITION ? rd_record_place(out, pieces, NULL)
                                        : rd_record_chance(out, pieces, NULL);
    }
    return rd_record_add_step(out, rd_record_step_text(self->record, index), NULL);
}

static bool next_heard(const rd_record *record, size_t end, rd_seat seat, size_t *at,
                       rd_event *out) {
    while (*at < end) {
        if (rd_event_observe(rd_record_event(record, (*at)++), seat, out)) {
            return true;
        }
    }
    return false;
}

static bool same_event(const rd_event *a, const rd_event *b) {
    const bool same_detail =
        a->detail && b->detail ? strcmp(a->detail, b->detail) == 0 : a->detail == b->detail;
    return strcmp(a->kind, b->kind) == 0 && same_detail && a->value == b->value &&
           a->from == b->from && a->to == b->to && a->rank == b->rank &&
           a->other_rank == b->other_rank;
}

static bool sounds_the_same(const dealer *self, const rd_record *out) {
    const size_t old_end = rd_record_step(self->record, self->steps - 1)->event_count;
    size_t old_at = 0;
    size_t new_at = 0;
    for (;;) {
        rd_event old_event;
        rd_event new_event;
        const bool old_left = next_heard(self->record, old_end, self->seat, &old_at, &old_event);
        const bool new_left =
            next_heard(out, rd_record_event_count(out), self->seat, &new_at, &new_event);
        if (!old_left || !new_left || !same_event(&old_event, &new_event)) {
            return !old_left && !new_left;
        }
    }
}

static bool try_deal(dealer *self, rd_record *out) {
    draw_ranks(self);
    size_t added = 0;
    while (added < self->steps && add_step(self, added, out) == RD_OK) {
        added++;
    }
    if (added == self->steps && sounds_the_same(self, out)) {
        return true;
    }
    rd_record_truncate(out, 0);
    return false;
}

/* Some games ask a question or two before any piece is laid. */
static void observe_opening(dealer *self) {
    walk path = walk_from(self->record, 0, self->game);
    rd_game_observe(self->game, RD_REFEREE, self->opening);
    while (rd_view_piece_count(self->opening) == 0 && walk_ahead(&path)) {
        walk_on(&path);
        rd_game_observe(self->game, RD_REFEREE, self->opening);
    }
}

static rd_status deal(dealer *self, int ply, uint64_t seed, rd_record *out, rd_error *err) {
    TRY(adviser_open(&self->eyes, self->rules, seed, err));
    if (rd_game_new(self->rules, &self->game) != RD_OK ||
        rd_view_new(self->rules, &self->opening) != RD_OK ||
        rd_view_new(self->rules, &self->world) != RD_OK) {
        return error_no_memory(err);
    }
    observe_opening(self);
    walk_from(self->record, ply, self->game);
    rd_game_observe(self->game, self->seat, self->eyes.view);
    self->piece_count = rd_view_piece_count(self->eyes.view);
    if (rd_game_state(self->game)->phase != RD_PHASE_PLAY || self->piece_count == 0) {
        return record_copy_start(self->record, ply, out, err);
    }
    TRY(adviser_reckon(&self->eyes, err));
    if (rd_sampler_new(self->eyes.view, &self->sampler) != RD_OK) {
        return error_no_memory(err);
    }
    for (int tries = 0; tries < MOST_TRIES; tries++) {
        if (try_deal(self, out)) {
            return RD_OK;
        }
    }
    return error_illegal(err, "no-deal", "no other deal was found that fits the moves so far");
}

rd_status record_redeal(const rd_record *record, int ply, rd_seat seat, uint64_t seed,
                        rd_record *out, rd_error *err) {
    dealer self = {.record = record,
                   .rules = rd_record_rules(record),
                   .steps = walk_steps_to(record, ply),
                   .seat = seat};
    rd_rng_seed(&self.rng, seed);
    const rd_status status = deal(&self, ply, seed, out, err);
    rd_sampler_free(self.sampler);
    rd_view_free(self.world);
    rd_view_free(self.opening);
    rd_game_free(self.game);
    adviser_close(&self.eyes);
    return status;
}
