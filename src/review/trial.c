#include "review/trial.h"

#include <string.h>

#include "core/error.h"

typedef struct {
    const trial_terms *terms;
    rd_record *record;
    rd_view *view;
    rd_bot *bot;
    rd_rng rng;
} trial_game;

int trial_games(const trial_findings *findings) {
    return findings->results.wins + findings->results.draws + findings->results.losses;
}

static rd_status take_step(trial_game *self, rd_error *err) {
    const rd_game *game = rd_record_game(self->record);
    const rd_state *state = rd_game_state(game);
    if (state->phase == RD_PHASE_CHANCE) {
        return rd_record_roll(self->record, &self->rng, err);
    }
    if (state->phase == RD_PHASE_SETUP) {
        const rd_seat seat = (rd_seat)__builtin_ctz(state->pending);
        rd_setup setup = self->terms->setup;
        if (seat != self->terms->seat) {
            rd_bot_setup(self->bot, seat, &setup);
        }
        return rd_record_set_up(self->record, seat, &setup, err);
    }
    rd_action action = 0;
    rd_game_observe(game, state->to_move, self->view);
    TRY(rd_bot_choose(self->bot, self->view, self->terms->budget, &action, err));
    return rd_record_play(self->record, state->to_move, action, err);
}

static void count_result(const trial_game *self, trial_findings *findings) {
    const rd_state *state = rd_view_state(self->view);
    findings->plies += state->ply;
    if (!state->winners) {
        findings->results.draws++;
        return;
    }
    if (state->winners >> self->terms->seat & 1U) {
        findings->results.wins++;
        return;
    }
    findings->results.losses++;
    for (int i = 0; i < TRIAL_MOST_ENDINGS; i++) {
        if (!findings->defeats[i].reason ||
            strcmp(findings->defeats[i].reason, state->reason) == 0) {
            findings->defeats[i].reason = state->reason;
            findings->defeats[i].count++;
            return;
        }
    }
}

/* For each piece of the game, its place in the setup, or -1. */
static void match_pieces(const trial_game *self, int places[RD_MAX_PIECES]) {
    const rd_setup *setup = &self->terms->setup;
    bool matched[RD_MAX_SETUP_PIECES] = {0};
    for (int id = 0; id < rd_view_piece_count(self->view); id++) {
        rd_piece_info piece;
        rd_view_piece(self->view, (rd_piece)id, &piece);
        places[id] = -1;
        for (int i = 0; piece.side == self->terms->seat && places[id] < 0 && i < setup->count;
             i++) {
            const rd_square square = setup->pieces[i].square;
            if (!matched[i] && setup->pieces[i].rank == piece.rank &&
                (square == RD_NONE || square == piece.start)) {
                matched[i] = true;
                places[id] = i;
            }
        }
    }
}

static void count_route(const trial_game *self, size_t last_event, trial_findings *findings) {
    const rd_event *blow = &rd_record_event(self->record, last_event)->event;
    bool crossed[RD_MAX_SQUARES] = {0};
    rd_square entry = RD_NONE;
    for (size_t at = 0; at <= last_event; at++) {
        const rd_event *event = &rd_record_event(self->record, at)->event;
        const bool travels = strcmp(event->kind, "move") == 0 || strcmp(event->kind, "fight") == 0;
        for (int i = 0; travels && event->piece == blow->piece && i <= event->route_length; i++) {
            const rd_square square = i < event->route_length ? event->route[i] : event->to;
            if (rd_rules_square(self->terms->rules, square)->home != self->terms->seat) {
                memset(crossed, 0, sizeof crossed);
                entry = RD_NONE;
            } else {
                crossed[square] = true;
                if (entry == RD_NONE) {
                    entry = square;
                }
            }
        }
    }
    for (int square = 0; square < RD_MAX_SQUARES; square++) {
        findings->routes[square] += crossed[square];
        findings->entries[square] += square == entry;
    }
    findings->takers[blow->rank]++;
}

static void count_fights(const trial_game *self, trial_findings *findings) {
    int places[RD_MAX_PIECES] = {0};
    bool fell[RD_MAX_PIECES] = {0};
    bool objective_fell = false;
    match_pieces(self, places);
    for (size_t at = 0; at < rd_record_event_count(self->record); at++) {
        const rd_event *event = &rd_record_event(self->record, at)->event;
        const bool strike = strcmp(event->kind, "strike") == 0;
        if (strcmp(event->kind, "destroy") == 0 || strcmp(event->kind, "intercepted") == 0) {
            fell[event->piece] = true;
        }
        if (!strike && strcmp(event->kind, "fight") != 0) {
            continue;
        }
        const bool both = strcmp(event->detail, "both") == 0;
        const bool won = both || strcmp(event->detail, "win") == 0;
        const bool lost = both || strcmp(event->detail, "loss") == 0;
        fell[event->other] |= won;
        fell[event->piece] |= lost;
        if (won && places[event->piece] >= 0) {
            findings->felled[places[event->piece]]++;
        }
        if (lost && places[event->other] >= 0) {
            findings->felled[places[event->other]]++;
        }
        if (won && places[event->other] >= 0 && !objective_fell &&
            rd_rules_rank(self->terms->rules, event->other_rank)->objective) {
            objective_fell = true;
            count_route(self, at, findings);
        }
    }
    for (int id = 0; id < rd_view_piece_count(self->view); id++) {
        if (places[id] >= 0) {
            findings->fell[places[id]] += fell[id];
        }
    }
}

static rd_status play_game(trial_game *self, trial_findings *findings, rd_error *err) {
    const rd_rules *rules = self->terms->rules;
    if (rd_record_new(rules, &self->record) != RD_OK || rd_view_new(rules, &self->view) != RD_OK) {
        return error_no_memory(err);
    }
    TRY(rd_bot_new(rules, self->terms->bot, rd_rng_next(&self->rng), &self->bot, err));
    while (rd_game_state(rd_record_game(self->record))->phase != RD_PHASE_OVER) {
        TRY(take_step(self, err));
    }
    rd_game_observe(rd_record_game(self->record), RD_REFEREE, self->view);
    count_result(self, findings);
    count_fights(self, findings);
    return RD_OK;
}

rd_status trial_play(const trial_terms *terms, trial_findings *findings, rd_error *err) {
    trial_game self = {.terms = terms};
    rd_rng_seed(&self.rng, terms->seed + (uint64_t)trial_games(findings));
    const rd_status status = play_game(&self, findings, err);
    rd_bot_free(self.bot);
    rd_view_free(self.view);
    rd_record_free(self.record);
    return status;
}
