/* Between Gravon's result codes and the ways in which our games end. */
#include "formats/gravon.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "redoubt/army.h"
#include "redoubt/rules.h"
#include "redoubt/view.h"

/* Keeps the code where several of Gravon's are one call of ours. */
static const char ENDING_TAG[] = "gravon result";

enum { CODE_TEXT_SIZE = 16, DECIMAL = 10 };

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

/* Whether the seat's latest moves have used up the two-squares rule between these squares. */
static bool is_barred(const rd_view *view, rd_seat seat, rd_square from, rd_square to) {
    const char *limit = rd_rules_find_option(rd_view_rules(view), "two_squares")->value;
    int moves_left = (int)strtol(limit, NULL, DECIMAL);
    rd_army_ply ply;
    for (int back = 0; moves_left > 0 && rd_army_recent_ply(view, back, &ply); back++) {
        if (ply.seat != seat) {
            continue;
        }
        if (ply.from != to || ply.to != from) {
            return false;
        }
        from = ply.from;
        to = ply.to;
        moves_left--;
    }
    return moves_left == 0;
}

typedef struct {
    int free, barred, attacks;
} move_count;

static void count_moves(const rd_view *view, const rd_piece_info *piece, move_count *count) {
    rd_square reached[RD_MAX_SQUARES];
    const int total = rd_army_reach(view, piece->side, piece->rank, piece->square, reached);
    for (int index = 0; index < total; index++) {
        if (rd_view_piece_at(view, reached[index]) != RD_NONE) {
            count->attacks++;
        } else if (is_barred(view, piece->side, piece->square, reached[index])) {
            count->barred++;
        } else {
            count->free++;
        }
    }
}

/* Gravon calls a side stuck sooner than our rules do: at once, without waiting for its turn, and
 * when the two-squares rule bars its last step even though it could still attack. */
static rd_status is_stuck_for_gravon(const rd_game *game, rd_seat seat, bool *out, rd_error *err) {
    rd_view *view = NULL;
    if (rd_view_new(rd_game_rules(game), &view) != RD_OK) {
        return error_no_memory(err);
    }
    rd_game_observe(game, RD_REFEREE, view);
    move_count count = {0};
    for (int index = 0; index < rd_view_piece_count(view); index++) {
        rd_piece_info piece;
        rd_view_piece(view, (rd_piece)index, &piece);
        if (piece.place == RD_PLACE_BOARD && piece.side == seat) {
            count_moves(view, &piece, &count);
        }
    }
    rd_view_free(view);
    *out = count.free == 0 && (count.attacks == 0 || count.barred > 0);
    return RD_OK;
}

static rd_seat loser_of(const gravon_game *game) {
    return game->winner == RD_NONE ? RD_NONE : (rd_seat)(1 - game->winner);
}

static rd_status call_the_end(const gravon_game *game, rd_record *record, rd_error *err) {
    TRY(rd_record_call(record, call_for(game->ending, game->winner), loser_of(game), err));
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
    if (game->ending == GRAVON_STUCK && game->winner != RD_NONE && state->phase == RD_PHASE_PLAY) {
        TRY(is_stuck_for_gravon(rd_record_game(record), loser_of(game), &may_be_called, err));
    }
    return may_be_called ? call_the_end(game, record, err) : refuse(game, record, err);
}
