/* The referee's side of the public API: checks whose turn it is, then hands over to the engine. */
#include <stdlib.h>
#include <string.h>

#include "core/engine.h"

rd_status rd_game_new(const rd_rules *rules, rd_game **out) {
    *out = malloc(rules->engine->game_size);
    if (!*out) {
        return RD_ERR_NOMEM;
    }
    (*out)->rules = rules;
    rd_game_reset(*out);
    return RD_OK;
}

void rd_game_free(rd_game *game) {
    free(game);
}

void rd_game_reset(rd_game *game) {
    const rd_rules *rules = game->rules;
    memset(game, 0, rules->engine->game_size);
    game->rules = rules;
    game->state.phase = RD_PHASE_SETUP;
    game->state.pending = rules_all_seats(rules);
    game->state.to_move = RD_NONE;
    game->state.winner = RD_NONE;
    rules->engine->start(game);
}

void rd_game_copy(rd_game *to, const rd_game *from) {
    memmove(to, from, from->rules->engine->game_size);
}

const rd_rules *rd_game_rules(const rd_game *game) {
    return game->rules;
}

const rd_state *rd_game_state(const rd_game *game) {
    return &game->state;
}

static rd_status check_seat(const rd_game *game, rd_seat seat, rd_error *err) {
    if (seat >= game->rules->info.seats) {
        return error_syntax(err, "no-such-seat", "there is no seat %d in this game", seat);
    }
    return RD_OK;
}

static rd_status check_unfinished(const rd_game *game, rd_error *err) {
    if (game->state.phase == RD_PHASE_OVER) {
        return error_illegal(err, "game-over", "the game is over (%s)", game->state.reason);
    }
    return RD_OK;
}

rd_status rd_game_place(rd_game *game, const char *pieces, rd_error *err) {
    placement parsed;
    TRY(placement_parse(game->rules, span_of(pieces), &parsed, err));
    return game->rules->engine->place(game, &parsed, err);
}

rd_status rd_game_set_up(rd_game *game, rd_seat seat, const rd_setup *setup,
                         const rd_listener *listener, rd_error *err) {
    TRY(check_seat(game, seat, err));
    TRY(check_unfinished(game, err));
    if (game->state.phase != RD_PHASE_SETUP || !(game->state.pending & seat_bit(seat))) {
        return error_illegal(err, "no-setup-due", "no setup is due from %s",
                             game->rules->seats[seat].name);
    }
    TRY(rd_setup_check(game->rules, seat, setup, err));

    game->state.pending &= (uint8_t)~seat_bit(seat);
    const rd_true_event ready = event_begin(game, "ready", seat);
    event_tell(listener, &ready);
    game->rules->engine->set_up(game, seat, setup, listener);
    return RD_OK;
}

void rd_game_roll(const rd_game *game, rd_rng *rng, char out[RD_CHANCE_TEXT_SIZE]) {
    text_writer writer = text_writer_on(out, RD_CHANCE_TEXT_SIZE);
    if (game->state.phase == RD_PHASE_CHANCE) {
        game->rules->engine->roll(game, rng, &writer);
    }
}

rd_status rd_game_chance(rd_game *game, const char *outcome, const rd_listener *listener,
                         rd_error *err) {
    if (game->state.phase != RD_PHASE_CHANCE) {
        return error_illegal(err, "no-chance-due", "nothing is left to chance at this point");
    }
    return game->rules->engine->chance(game, span_trim(span_of(outcome)), listener, err);
}

static bool is_to_move(const rd_game *game, rd_seat seat) {
    return game->state.phase == RD_PHASE_PLAY && game->state.to_move == seat;
}

size_t rd_game_actions(const rd_game *game, rd_seat seat, rd_action *out, size_t capacity) {
    return is_to_move(game, seat) ? game->rules->engine->actions(game, out, capacity) : 0;
}

static rd_status refuse_out_of_turn(const rd_game *game, rd_error *err) {
    TRY(check_unfinished(game, err));
    if (game->state.phase != RD_PHASE_PLAY) {
        return error_illegal(err, "not-started", "play has not started: the armies are not set up");
    }
    return error_illegal(err, "not-your-turn", "it is %s's turn",
                         game->rules->seats[game->state.to_move].name);
}

rd_status rd_game_play(rd_game *game, rd_seat seat, rd_action action, const rd_listener *listener,
                       rd_error *err) {
    const rd_status status = is_to_move(game, seat)
                                 ? game->rules->engine->play(game, action, listener, err)
                                 : refuse_out_of_turn(game, err);
    if (status != RD_OK && err) {
        err->ply = game->state.ply + 1;
    }
    return status;
}

static rd_status skip_turn(rd_game *game, rd_seat seat, const rd_listener *listener,
                           rd_error *err) {
    if (!is_to_move(game, seat)) {
        return refuse_out_of_turn(game, err);
    }
    if (!game->rules->engine->skip) {
        return error_illegal(err, "no-skipping", "a turn cannot be skipped in this game");
    }
    return game->rules->engine->skip(game, listener, err);
}

static rd_status leave(rd_game *game, rd_seat seat, const char *reason, const rd_listener *listener,
                       rd_error *err) {
    TRY(check_seat(game, seat, err));
    if (game->state.out & seat_bit(seat)) {
        return error_illegal(err, "already-out", "%s is already out of the game",
                             game->rules->seats[seat].name);
    }
    if (game->rules->engine->leave) {
        game->rules->engine->leave(game, seat, reason, listener);
    } else {
        game_end(game, seat == 0 ? 1 : 0, reason, listener);
    }
    return RD_OK;
}

rd_status rd_game_call(rd_game *game, rd_call call, rd_seat seat, const rd_listener *listener,
                       rd_error *err) {
    static const char *const REASONS[] = {
        [RD_CALL_RESIGN] = "resignation", [RD_CALL_TIMEOUT] = "timeout",
        [RD_CALL_ABANDON] = "abandoned",  [RD_CALL_FORFEIT] = "forfeit",
        [RD_CALL_DRAW] = "agreement",
    };
    if ((size_t)call >= COUNT_OF(REASONS)) {
        return error_syntax(err, "no-such-call", "there is no call numbered %d", (int)call);
    }
    TRY(check_unfinished(game, err));
    if (call == RD_CALL_SKIP) {
        return skip_turn(game, seat, listener, err);
    }
    const bool may_be_shared = call == RD_CALL_TIMEOUT || call == RD_CALL_ABANDON;
    if (call == RD_CALL_DRAW || (may_be_shared && seat == RD_NONE)) {
        game_end(game, RD_NONE, REASONS[call], listener);
        return RD_OK;
    }
    return leave(game, seat, REASONS[call], listener, err);
}

void game_end(rd_game *game, rd_seat winner, const char *reason, const rd_listener *listener) {
    rd_state *state = &game->state;
    state->phase = RD_PHASE_OVER;
    state->pending = 0;
    state->to_move = RD_NONE;
    state->reason = reason;
    if (winner != RD_NONE) {
        state->winners = rules_team_of(game->rules, winner);
        state->winner = (rd_seat)game->rules->seats[winner].team;
    }
    rd_true_event end = event_begin(game, "end", state->winner);
    end.event.detail = reason;
    event_tell(listener, &end);
}

bool rd_game_is_sound(const rd_game *game, rd_error *err) {
    const rd_state *state = &game->state;
    const bool over = state->phase == RD_PHASE_OVER;
    const bool playing = state->phase == RD_PHASE_PLAY;
    const char *fault = NULL;
    if (over != (state->reason != NULL) || (!over && state->winners != 0)) {
        fault = "a result and the end of the game do not come together";
    } else if (playing != (state->to_move != RD_NONE)) {
        fault = "a seat is to move outside play, or none is in play";
    } else if (playing && state->pending != seat_bit(state->to_move)) {
        fault = "the seat to move is not the one that is pending";
    } else if (state->pending & state->out) {
        fault = "a seat that is out is pending";
    } else if (playing && rd_game_actions(game, state->to_move, NULL, 0) == 0) {
        fault = "the seat to move has no action";
    }
    if (fault) {
        error_write(err, "unsound", "%s", fault);
        return false;
    }
    return game->rules->engine->is_sound(game, err);
}
