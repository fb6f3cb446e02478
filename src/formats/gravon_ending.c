/* Between Gravon's result codes and the ways in which our games end. */
#include "formats/gravon.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "redoubt/rules.h"

/* Keeps the code where several of Gravon's are one call of ours. */
static const char ENDING_TAG[] = "gravon result";

enum { CODE_TEXT_SIZE = 16 };

/* Gravon has no limits on a game's length, so a draw by one of ours counts as agreed. */
static const struct {
    const char *reason;
    gravon_ending won, drawn;
} ENDINGS[] = {
    {"objective-captured", GRAVON_FLAG_TAKEN, GRAVON_AGREED},
    {"no-movable-piece", GRAVON_STUCK, GRAVON_BOTH_STUCK},
    {"no-legal-move", GRAVON_STUCK, GRAVON_BOTH_STUCK},
    {"both-immobile", GRAVON_STUCK, GRAVON_BOTH_STUCK},
    {"timeout", GRAVON_PLAYER_CLOCK, GRAVON_GAME_CLOCK},
    {"abandoned", GRAVON_OPPONENT_GONE, GRAVON_BOTH_GONE},
    {"forfeit", GRAVON_OPPONENT_GONE, GRAVON_BOTH_GONE},
};

static gravon_ending usual_ending(const rd_state *state) {
    const bool is_drawn = state->winner == RD_NONE;
    for (size_t index = 0; index < COUNT_OF(ENDINGS); index++) {
        if (strcmp(state->reason, ENDINGS[index].reason) == 0) {
            return is_drawn ? ENDINGS[index].drawn : ENDINGS[index].won;
        }
    }
    return is_drawn ? GRAVON_AGREED : GRAVON_RESIGNED;
}

/* The winner decides the outcome: a few "agreed draws" name one. */
static rd_call call_for(gravon_ending ending, rd_seat winner) {
    switch (ending) {
    case GRAVON_PLAYER_CLOCK:
    case GRAVON_GAME_CLOCK:
    case GRAVON_ABSENT_CLOCK:
        return RD_CALL_TIMEOUT;
    case GRAVON_BOTH_GONE:
    case GRAVON_OPPONENT_GONE:
        return RD_CALL_ABANDON;
    case GRAVON_RESIGNED:
        return winner == RD_NONE ? RD_CALL_DRAW : RD_CALL_RESIGN;
    default:
        return winner == RD_NONE ? RD_CALL_DRAW : RD_CALL_FORFEIT;
    }
}

gravon_ending gravon_ending_of(const rd_record *record) {
    const rd_state *state = rd_game_state(rd_record_game(record));
    if (state->phase != RD_PHASE_OVER) {
        return GRAVON_UNFINISHED;
    }
    /* The tag is stale if the game was taken back and then ended in another way. */
    const rd_step *last = rd_record_step(record, rd_record_step_count(record) - 1);
    const char *tag = rd_record_tag(record, ENDING_TAG);
    gravon_game tagged = gravon_game_new();
    if (tag && gravon_set_result(&tagged, span_of(tag), span_of("0"), 0, 0, NULL) == RD_OK &&
        last->kind == RD_STEP_CALL && last->call == call_for(tagged.ending, state->winner)) {
        return tagged.ending;
    }
    return usual_ending(state);
}

static void note_fight(void *context, const rd_true_event *truth) {
    bool *fought = context;
    *fought = *fought || strcmp(truth->event.kind, "fight") == 0;
}

static bool leaves_opponent_stuck(rd_game *game, rd_action reply) {
    const rd_state *state = rd_game_state(game);
    const rd_seat mover = state->to_move;
    bool fought = false;
    const rd_listener listener = {note_fight, &fought};
    return rd_game_play(game, mover, reply, &listener, NULL) == RD_OK && !fought &&
           state->winner == mover && strcmp(state->reason, "no-legal-move") == 0;
}

/* Gravon stops as soon as a side is stuck, even by its own move. Our rules wait for its turn, so
 * look one quiet reply ahead. */
static rd_status is_stuck_after_reply(const rd_game *game, bool *out, rd_error *err) {
    const rd_rules *rules = rd_game_rules(game);
    const size_t capacity = rd_rules_describe(rules)->max_actions;
    rd_action *replies = malloc(capacity * sizeof *replies);
    rd_game *trial = NULL;
    if (!replies || rd_game_new(rules, &trial) != RD_OK) {
        free(replies);
        return error_no_memory(err);
    }
    const size_t count = rd_game_actions(game, rd_game_state(game)->to_move, replies, capacity);
    for (size_t index = 0; index < count && !*out; index++) {
        rd_game_copy(trial, game);
        *out = leaves_opponent_stuck(trial, replies[index]);
    }
    rd_game_free(trial);
    free(replies);
    return RD_OK;
}

static rd_status call_the_end(const gravon_game *game, rd_record *record, rd_error *err) {
    const rd_seat loser = game->winner == RD_NONE ? RD_NONE : (rd_seat)(1 - game->winner);
    TRY(rd_record_call(record, call_for(game->ending, game->winner), loser, err));
    if (gravon_ending_of(record) == game->ending) {
        return RD_OK;
    }
    char code[CODE_TEXT_SIZE];
    (void)snprintf(code, sizeof code, "%d", game->ending);
    return rd_record_set_tag(record, ENDING_TAG, code, err);
}

static const char *outcome_name(const rd_record *record, rd_seat winner) {
    return winner == RD_NONE ? "neither side"
                             : rd_rules_seat(rd_record_rules(record), winner)->name;
}

static rd_status refuse(const gravon_game *game, const rd_record *record, rd_error *err) {
    const rd_state *state = rd_game_state(rd_record_game(record));
    error_write(err, "wrong-result", "the file has %s winning, with result code %d, but ",
                outcome_name(record, game->winner), game->ending);
    if (state->phase == RD_PHASE_OVER) {
        error_append(err, "on the board %s wins (%s)", outcome_name(record, state->winner),
                     state->reason);
    } else {
        error_append(err, "on the board the game is not over after ply %d", state->ply);
    }
    return RD_ERR_ILLEGAL;
}

rd_status gravon_finish(const gravon_game *game, rd_record *record, rd_error *err) {
    const rd_state *state = rd_game_state(rd_record_game(record));
    if (game->ending == GRAVON_UNFINISHED) {
        return RD_OK;
    }
    if (state->phase == RD_PHASE_OVER) {
        const bool agrees = state->winner == game->winner && usual_ending(state) == game->ending;
        return agrees ? RD_OK : refuse(game, record, err);
    }
    bool may_be_called = game->ending >= GRAVON_RESIGNED;
    if (game->ending == GRAVON_STUCK && state->to_move == game->winner) {
        TRY(is_stuck_after_reply(rd_record_game(record), &may_be_called, err));
    }
    return may_be_called ? call_the_end(game, record, err) : refuse(game, record, err);
}
