#include "learning/episode.h"

#include <stdlib.h>

#include "core/error.h"
#include "learning/army_notes.h"

/* Setups that leave the first player no move end the game at once, and are drawn again. */
enum { MOST_DEALS = 1000 };

enum { CACHE_LINE = 64 };

rd_status episode_open(episode *self, const encoding *code) {
    for (int seat = 0; code->engine == &ARMY_ENCODING && seat < code->info->seats; seat++) {
        self->notes[seat] = army_notes_new(code);
        if (!self->notes[seat]) {
            return RD_ERR_NOMEM;
        }
    }
    return rd_game_new(code->rules, &self->game);
}

void episode_close(episode *self) {
    rd_game_free(self->game);
    for (int seat = 0; seat < RD_MAX_SEATS; seat++) {
        free(self->notes[seat]);
    }
}

static void prefetch(const void *start, size_t size) {
    for (size_t offset = 0; offset < size; offset += CACHE_LINE) {
        __builtin_prefetch((const char *)start + offset);
    }
}

void episode_prefetch(const episode *self, const encoding *code) {
    const army_notes *notes = self->notes[self->seat + 1 < code->info->seats ? self->seat + 1 : 0];
    if (!notes) {
        return;
    }
    const army_game *game = (const army_game *)self->game;
    const size_t pieces = (size_t)code->info->seats * (size_t)code->info->setup_pieces;
    prefetch(game, offsetof(army_game, pub.pieces) + (pieces * sizeof(army_piece)));
    prefetch(game->pub.could_be, pieces * sizeof(rank_set));
    prefetch(notes, offsetof(army_notes, could_be) + (pieces * sizeof(rank_set)));
    prefetch(notes->conditions, pieces * sizeof(uint32_t));
    prefetch(notes->planes, pieces * sizeof(uint64_t));
    prefetch(notes->features, (size_t)code->shape.features.size * sizeof(float));
}

static rd_seat first_pending(const rd_state *state) {
    return (rd_seat)__builtin_ctz(state->pending);
}

static rd_status set_up_next(episode *self, const batch_plan *plan, rd_error *err) {
    const rd_rules *rules = rd_game_rules(self->game);
    const rd_seat seat = first_pending(rd_game_state(self->game));
    rd_setup setup;
    if (plan->setups == SETUPS_BOT) {
        rd_bot *bot = NULL;
        TRY(rd_bot_new(rules, plan->setup_bot, rd_rng_next(&self->chance), &bot, err));
        rd_bot_setup(bot, seat, &setup);
        rd_bot_free(bot);
    } else {
        rd_setup_random(rules, seat, &self->chance, &setup);
    }
    return rd_game_set_up(self->game, seat, &setup, NULL, err);
}

/* Plays whatever is not the agents' to decide. */
static rd_status advance(episode *self, const batch_plan *plan, rd_error *err) {
    for (;;) {
        const rd_phase phase = rd_game_state(self->game)->phase;
        if (phase == RD_PHASE_CHANCE) {
            char outcome[RD_CHANCE_TEXT_SIZE];
            rd_game_roll(self->game, &self->chance, outcome);
            TRY(rd_game_chance(self->game, outcome, NULL, err));
        } else if (phase == RD_PHASE_SETUP && plan->setups != SETUPS_PLACED) {
            TRY(set_up_next(self, plan, err));
        } else {
            return RD_OK;
        }
    }
}

static void forget_choices(partial_decision *partial) {
    partial->part_count = partial->offered = partial->draft.count = 0;
}

static rd_status deal(episode *self, const batch_plan *plan, rd_error *err) {
    forget_choices(&self->partial);
    for (int seat = 0; seat < RD_MAX_SEATS && self->notes[seat]; seat++) {
        self->notes[seat]->reusable = false;
    }
    for (int attempt = 0; attempt < MOST_DEALS; attempt++) {
        if (plan->start) {
            rd_game_copy(self->game, plan->start);
        } else {
            rd_game_reset(self->game);
        }
        TRY(advance(self, plan, err));
        if (rd_game_state(self->game)->phase != RD_PHASE_OVER) {
            return RD_OK;
        }
    }
    return error_illegal(err, "game-over", "the game is over before anyone has a decision (%s)",
                         rd_game_state(self->game)->reason);
}

static void write_next(episode *self, const batch_plan *plan, desk *work) {
    self->seat = first_pending(rd_game_state(self->game));
    const request asked = desk_ask(work, self->game, self->seat);
    plan->seats[self->row] = self->seat;
    decision_mask(work->code, &asked, &self->partial, self->mask);
    desk_write_mask(work, self->mask, &plan->next, self->row);
    const observer who = {self->seat, &self->partial, self->notes[self->seat]};
    desk_write_observation(work, self->game, who, &plan->next, self->row);
}

static void write_outcome(const episode *self, const batch_plan *plan, int seats) {
    const rd_state *state = rd_game_state(self->game);
    const int played = state->ply - (plan->start ? rd_game_state(plan->start)->ply : 0);
    const bool over = state->phase == RD_PHASE_OVER;
    plan->terminated[self->row] = over;
    plan->truncated[self->row] = !over && plan->max_plies > 0 && played >= plan->max_plies;
    float *rewards = plan->rewards + (self->row * (size_t)seats);
    for (int seat = 0; seat < seats; seat++) {
        const float prize = (state->winners >> seat) & 1U ? 1 : -1;
        rewards[seat] = state->winners ? prize : 0;
    }
}

rd_status episode_reset(episode *self, const batch_plan *plan, desk *work, rd_error *err) {
    TRY(deal(self, plan, err));
    write_outcome(self, plan, work->code->info->seats);
    write_next(self, plan, work);
    return RD_OK;
}

static rd_status apply(episode *self, desk *work, int index, rd_error *err) {
    /* A plain move is known by its index, without the list of legal actions. */
    const bool is_plain = index < work->code->actions[ACTION_MOVE].count;
    const request asked =
        is_plain ? (request){.seat = self->seat} : desk_ask(work, self->game, self->seat);
    rd_action action = 0;
    if (!decision_choose(work->code, &asked, &self->partial, index, &action)) {
        return RD_OK;
    }
    TRY(asked.wants_setup ? rd_game_set_up(self->game, self->seat, &self->partial.draft, NULL, err)
                          : rd_game_play(self->game, self->seat, action, NULL, err));
    forget_choices(&self->partial);
    return RD_OK;
}

rd_status episode_step(episode *self, const batch_plan *plan, desk *work, int index,
                       rd_error *err) {
    const int seats = work->code->info->seats;
    TRY(apply(self, work, index, err));
    TRY(advance(self, plan, err));
    write_outcome(self, plan, seats);
    if (plan->terminated[self->row] || plan->truncated[self->row]) {
        for (int seat = 0; seat < seats; seat++) {
            const observer who = {(rd_seat)seat, &self->partial, NULL};
            desk_write_observation(work, self->game, who, &plan->final,
                                   (self->row * (size_t)seats) + (size_t)seat);
        }
        TRY(deal(self, plan, err));
    }
    write_next(self, plan, work);
    return RD_OK;
}
