/* Hosts a bot of the UCC protocol, as its manager would. */
#include <stdio.h>
#include <string.h>

#include "players/outside.h"
#include "protocols/ucc.h"

typedef struct {
    outside head;
    bool has_set_up;
    char own_move[UCC_LINE_SIZE]; /* As the bot spelt it: the manager repeats it verbatim. */

    /* What the next turn starts with. */
    char echo[2 * UCC_LINE_SIZE], reply[2 * UCC_LINE_SIZE];
    int echo_ply; /* 0 once the echo has been sent. */
} ucc_player;

static void hear(player *self, const rd_event *event) {
    ucc_player *own = (ucc_player *)self;
    told_ply ply;
    if (!ply_from_event(event, &ply)) {
        return;
    }
    char move[UCC_LINE_SIZE];
    char outcome[UCC_LINE_SIZE];
    ucc_write_move(self->rules, &ply, move);
    ucc_write_outcome(self->rules, &ply, outcome);
    if (event->seat == self->seat) {
        snprintf(own->echo, sizeof own->echo, "%s %s", own->own_move, outcome);
        own->echo_ply = event->ply;
    } else {
        snprintf(own->reply, sizeof own->reply, "%s %s", move, outcome);
    }
}

static rd_status set_up(player *self, rd_setup *out, rd_error *err) {
    ucc_player *own = (ucc_player *)self;
    program_queue(own->head.bot, "%s opponent %d %d", ucc_colour(self->seat), UCC_SIDE, UCC_SIDE);
    char whole[UCC_LINE_SIZE];
    text_writer rows = text_writer_on(whole, sizeof whole);
    out->count = 0;
    for (int row = 0; row < UCC_SETUP_ROWS; row++) {
        span line;
        TRY(row == 0 ? outside_ask(&own->head, OFF_THE_CLOCK, &line, err)
                     : program_read(own->head.bot, &line, err));
        rd_error refusal;
        const rd_status status =
            ucc_read_setup_row(self->rules, self->seat, row, line, out, &refusal);
        TRY(outside_judge(&own->head, status, line, &refusal, err));
        text_write(&rows, "%s%s", row == 0 ? "" : "/", line.start);
    }
    own->has_set_up = true;
    return outside_check_setup(&own->head, out, span_of(whole), err);
}

static char board_letter(const rd_view *view, rd_square square) {
    const rd_rules *rules = rd_view_rules(view);
    const rd_piece piece = rd_view_piece_at(view, square);
    if (piece == RD_NONE) {
        return rd_rules_square(rules, square)->solid ? '+' : '.';
    }
    rd_piece_info info;
    rd_view_piece(view, piece, &info);
    if (info.seat != rd_view_viewer(view)) {
        return '#';
    }
    return ucc_letter(rules, info.rank);
}

static void queue_echo(ucc_player *own) {
    if (own->echo_ply > 0) {
        program_queue(own->head.bot, "%s", own->echo);
        own->echo_ply = 0;
    }
}

static void queue_turn(ucc_player *own, const rd_view *view) {
    queue_echo(own);
    program_queue(own->head.bot, "%s", own->reply[0] ? own->reply : "START");
    for (int y = 0; y < UCC_SIDE; y++) {
        char row[UCC_SIDE + 1] = {0};
        for (int x = 0; x < UCC_SIDE; x++) {
            row[x] = board_letter(view, ucc_square(rd_view_rules(view), x, y));
        }
        program_queue(own->head.bot, "%s", row);
    }
}

static rd_status read_move(ucc_player *own, span line, told_ply *out, rd_error *refusal) {
    if (span_is(line, "NO_MOVE")) {
        return error_illegal(refusal, "no-pass", "there is no passing");
    }
    span rest = line;
    TRY(ucc_read_move(own->head.head.rules, &rest, out, refusal));
    if (span_trim(rest).length > 0 || !span_copy(line, own->own_move, sizeof own->own_move)) {
        return error_syntax(refusal, "bad-move", "only a distance of 1 or more may follow a move");
    }
    return RD_OK;
}

static rd_status decide(player *self, const rd_view *view, player_decision *out, rd_error *err) {
    ucc_player *own = (ucc_player *)self;
    if (!own->has_set_up) {
        return outside_cannot_join("ucc", err);
    }
    queue_turn(own, view);
    span line;
    TRY(outside_ask(&own->head, ON_THE_CLOCK, &line, err));
    if (span_is(line, "SURRENDER")) {
        out->resigns = true;
        return RD_OK;
    }
    told_ply ply;
    rd_error refusal;
    TRY(outside_judge(&own->head, read_move(own, line, &ply, &refusal), line, &refusal, err));
    return outside_check_ply(&own->head, view, &ply, line, &out->action, err);
}

static int army_value(const rd_view *view, rd_seat seat) {
    int total = 0;
    for (int piece = 0; piece < rd_view_piece_count(view); piece++) {
        rd_piece_info info;
        rd_view_piece(view, (rd_piece)piece, &info);
        if (info.place == RD_PLACE_BOARD && info.seat == seat && info.rank != RD_NONE) {
            total += ucc_value(rd_view_rules(view), info.rank);
        }
    }
    return total;
}

/* A result line names the winner of a victory, and otherwise the side that ended the game. */
static const char *result_word(const rd_state *state, rd_seat *named) {
    const char *reason = state->reason ? state->reason : "";
    *named = state->winner == RD_NONE ? 0 : !state->winner;
    if (state->winner == RD_NONE) {
        return strcmp(reason, "both-immobile") == 0 ? "DRAW" : "DRAW_DEFAULT";
    }
    if (strcmp(reason, "forfeit") == 0 || strcmp(reason, "timeout") == 0) {
        return "ILLEGAL";
    }
    if (strcmp(reason, "objective-captured") == 0 || strcmp(reason, "no-movable-piece") == 0) {
        *named = state->winner;
        return "VICTORY";
    }
    return "SURRENDER";
}

static bool finish(player *self, const rd_view *view) {
    ucc_player *own = (ucc_player *)self;
    program *bot = own->head.bot;
    const rd_state *state = rd_view_state(view);
    rd_seat named = 0;
    const char *word = result_word(state, &named);
    /* A side that surrenders or is disqualified does so in a turn that it has not played. */
    const bool was_asked = state->winner != RD_NONE && named != state->winner;
    const int turn = (state->ply + was_asked + 1) / 2;
    /* The manager does not echo a move that ends the game. */
    if (was_asked || own->echo_ply < state->ply) {
        queue_echo(own);
    }
    program_queue(bot, "QUIT %s %s %s %d %d %d", named == self->seat ? "you" : "opponent",
                  ucc_colour(named), word, turn, army_value(view, 0), army_value(view, 1));
    return program_dismiss(bot);
}

static const player_kind UCC = {.hear = hear,
                                .set_up = set_up,
                                .decide = decide,
                                .check = outside_check,
                                .finish = finish,
                                .free = outside_free};

rd_status ucc_player_new(const rd_rules *rules, const char *text, const player_spec *spec,
                         player **out, rd_error *err) {
    TRY(ucc_require_game(rules, err));
    return outside_new(sizeof(ucc_player), &UCC, text, spec, out, err);
}
