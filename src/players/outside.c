#include "players/outside.h"

#include <stdlib.h>

#include "redoubt/sampler.h"

rd_status outside_new(size_t size, const player_kind *kind, const char *command,
                      const player_spec *spec, player **out, rd_error *err) {
    program *bot = NULL;
    TRY(program_new(command, spec, &bot, err));
    outside *self = calloc(1, size);
    if (!self) {
        program_free(bot);
        return error_no_memory(err);
    }
    *self = (outside){.head = {.kind = kind}, .bot = bot};
    *out = &self->head;
    return RD_OK;
}

rd_status outside_check(const player *self, rd_error *err) {
    return program_failure(((const outside *)self)->bot, err);
}

void outside_free(player *self) {
    program_free(((outside *)self)->bot);
    free(self);
}

static int64_t time_allowed(const player *self, question_timing timing) {
    if (timing == ON_THE_CLOCK && self->has_clock) {
        return self->clock.remaining_ms[self->seat];
    }
    if (self->spec.timeout_ms > 0) {
        return self->spec.timeout_ms;
    }
    return (int64_t)PLAYER_USUAL_TIMEOUT_MS + self->spec.budget.movetime_ms;
}

rd_status outside_ask(outside *self, question_timing timing, span *line, rd_error *err) {
    TRY(program_ask(self->bot, time_allowed(&self->head, timing), err));
    return program_read(self->bot, line, err);
}

rd_status outside_judge(outside *self, rd_status status, span line, const rd_error *refusal,
                        rd_error *err) {
    if (status == RD_OK) {
        return RD_OK;
    }
    if (status == RD_ERR_NOMEM) {
        return error_no_memory(err);
    }
    return program_blame(self->bot, status == RD_ERR_ILLEGAL ? PLAYER_ILLEGAL : PLAYER_JUNK,
                         refusal->message, line, err);
}

rd_status outside_check_setup(outside *self, const rd_setup *setup, span line, rd_error *err) {
    rd_error refusal;
    const rd_status status = rd_setup_check(self->head.rules, self->head.seat, setup, &refusal);
    return outside_judge(self, status, line, &refusal, err);
}

/* A refusal depends on the view alone, so any game that fits the view can give it. */
static rd_status ask_the_rules(const rd_view *view, rd_action action, rd_error *refusal) {
    rd_sampler *sampler = NULL;
    rd_game *world = NULL;
    rd_status status = RD_ERR_NOMEM;
    if (rd_sampler_new(view, &sampler) == RD_OK &&
        rd_game_new(rd_view_rules(view), &world) == RD_OK) {
        rd_rng rng;
        rd_rng_seed(&rng, 0);
        rd_sampler_draw(sampler, &rng, world);
        status = rd_game_play(world, rd_view_viewer(view), action, NULL, refusal);
    }
    rd_game_free(world);
    rd_sampler_free(sampler);
    return status;
}

rd_status outside_check_action(outside *self, const rd_view *view, rd_action action, span line,
                               rd_error *err) {
    const size_t capacity = rd_rules_describe(self->head.rules)->max_actions;
    rd_action *legal = malloc(capacity * sizeof *legal);
    if (!legal) {
        return error_no_memory(err);
    }
    size_t left = rd_view_actions(view, legal, capacity);
    while (left > 0 && legal[left - 1] != action) {
        left--;
    }
    free(legal);
    rd_error refusal;
    const rd_status status = left > 0 ? RD_OK : ask_the_rules(view, action, &refusal);
    return outside_judge(self, status, line, &refusal, err);
}

rd_status outside_check_ply(outside *self, const rd_view *view, const told_ply *ply, span line,
                            rd_action *out, rd_error *err) {
    rd_error refusal;
    const rd_status status = ply_action(self->head.rules, ply->from, ply->to, out, &refusal);
    TRY(outside_judge(self, status, line, &refusal, err));
    return outside_check_action(self, view, *out, line, err);
}

rd_status outside_cannot_join(const char *protocol, rd_error *err) {
    return error_syntax(err, "cannot-join",
                        "a %s bot must choose its own setup and play every move: it cannot join "
                        "a game under way",
                        protocol);
}
