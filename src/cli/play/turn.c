/* A person's turn. */
#include <stdlib.h>
#include <string.h>

#include "cli/play/input.h"
#include "cli/play/loose.h"
#include "cli/play/prompt.h"
#include "display/narration.h"
#include "display/screen.h"
#include "display/terminal.h"
#include "display/wording.h"

enum { USUAL_HISTORY = 20 };

typedef struct {
    rd_action *actions; /* Room for the longest list. */
    size_t capacity;
} turn;

static size_t list_actions(prompt *self) {
    const turn *own = self->context;
    return rd_game_actions(rd_record_game(self->session->record), self->seat, own->actions,
                           own->capacity);
}

/* A rescue, say, is ordered with its move, so a player must hear of it before moving. */
static void mention_other_kinds(prompt *self) {
    static const char *const KINDS[] = {"flip", "spot", "rescue", "deploy"};
    const rd_rules *rules = self->session->rules;
    rd_action *actions = ((turn *)self->context)->actions;
    for (size_t index = 0; index < COUNT_OF(KINDS); index++) {
        if (loose_filter(rules, span_of(KINDS[index]), actions, list_actions(self)).count > 0) {
            char example[RD_ACTION_TEXT_SIZE];
            rd_action_format(rules, actions[0], example);
            say("You may %s, as in %s; type %s for a list.\n", KINDS[index], example, KINDS[index]);
        }
    }
}

static rd_status draw(prompt *self, rd_error *err) {
    session *game = self->session;
    TRY(session_draw(game, self->seat, game->seats[self->seat].news, err));
    if (session_state(game)->ply < rd_rules_describe(game->rules)->seats &&
        list_actions(self) > 0) {
        char example[RD_ACTION_TEXT_SIZE];
        rd_action_format(game->rules, ((turn *)self->context)->actions[0], example);
        say("Type a move such as %s, moves to list them, or help.\n", example);
    }
    mention_other_kinds(self);
    return RD_OK;
}

static rd_status print_moves(prompt *self, span rest, rd_error *err) {
    rd_action *actions = ((turn *)self->context)->actions;
    rd_square square = RD_NONE;
    if (rest.length > 0) {
        TRY(prompt_take_square(self, &rest, &square, err));
    }
    const size_t count = list_actions(self);
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        rd_action_info about;
        rd_action_describe(self->session->rules, actions[index], &about);
        if (square == RD_NONE || square == (about.from == RD_NONE ? about.to : about.from)) {
            actions[kept++] = actions[index];
        }
    }
    if (kept == 0) {
        say("You have no move from there.\n");
    } else {
        screen_print_actions(self->session->rules, actions, kept);
    }
    return RD_OK;
}

static void print_piece(const scene *shown, rd_piece piece) {
    const rd_piece_info about = scene_piece(shown, piece);
    const char *where = about.place == RD_PLACE_CAPTURED ? "lost" : "off the board";
    if (about.place == RD_PLACE_BOARD) {
        where = rd_rules_square(shown->rules, about.square)->name;
    } else if (about.place == RD_PLACE_RESERVE) {
        where = "in reserve";
    }
    say("  %s: %s%s", where, word_piece(shown, piece, about.rank).text,
        about.moved && about.place == RD_PLACE_BOARD ? ", has moved" : "");
    if (about.rank == RD_NONE && shown->aids) {
        say(": %s", word_rank_set(shown, &about.could_be).text);
    } else if (about.shown && about.seat == rd_view_viewer(shown->view)) {
        say(", known to all");
    }
    say("\n");
}

static rd_status describe_square(prompt *self, span rest, rd_error *err) {
    rd_square square = RD_NONE;
    TRY(prompt_take_square(self, &rest, &square, err));
    const scene shown = session_look(self->session, self->seat);
    const rd_piece piece = rd_view_piece_at(shown.view, square);
    if (piece == RD_NONE) {
        say("  %s is empty: %s\n", rd_rules_square(shown.rules, square)->name,
            rd_view_terrain(shown.view, square));
    } else {
        print_piece(&shown, piece);
    }
    return RD_OK;
}

/* In any event that this seat heard of: a move or a fight, say. */
static bool took_part(const prompt *self, rd_piece piece) {
    const rd_record *record = self->session->record;
    for (size_t index = 0; index < rd_record_event_count(record); index++) {
        rd_event event;
        if (rd_event_observe(rd_record_event(record, index), self->seat, &event) &&
            (event.piece == piece || event.other == piece)) {
            return true;
        }
    }
    return false;
}

static rd_status print_known(prompt *self, span rest, rd_error *err) {
    (void)rest;
    const scene shown = session_look(self->session, self->seat);
    if (!shown.aids) {
        return error_syntax(err, "no-aids", "this game is played from memory");
    }
    int count = 0;
    for (int square = 0; square < shown.info->squares; square++) {
        const rd_piece piece = rd_view_piece_at(shown.view, (rd_square)square);
        if (piece == RD_NONE) {
            continue;
        }
        const rd_piece_info about = scene_piece(&shown, piece);
        if (about.seat != self->seat && (about.rank != RD_NONE || took_part(self, piece))) {
            print_piece(&shown, piece);
            count++;
        }
    }
    if (count == 0) {
        say("No other side's piece has moved, fought or been shown.\n");
    }
    return RD_OK;
}

static rd_status print_lost(prompt *self, span rest, rd_error *err) {
    (void)rest;
    const scene shown = session_look(self->session, self->seat);
    TRY(screen_print_roster(&shown, err));
    for (int piece = 0; piece < rd_view_piece_count(shown.view); piece++) {
        const rd_piece_info about = scene_piece(&shown, (rd_piece)piece);
        const bool unnamed = about.place == RD_PLACE_CAPTURED && about.rank == RD_NONE;
        const bool waiting = about.place == RD_PLACE_RESERVE && about.rank != RD_NONE;
        if ((unnamed && shown.aids) || waiting) {
            print_piece(&shown, (rd_piece)piece);
        }
    }
    return RD_OK;
}

static rd_status print_history(prompt *self, span rest, rd_error *err) {
    const session *game = self->session;
    const scene shown = session_look(self->session, self->seat);
    if (!shown.aids) {
        return error_syntax(err, "no-aids", "this game is played from memory");
    }
    int plies = USUAL_HISTORY;
    if (rest.length > 0 && !span_to_int(rest, 1, INT_MAX, &plies)) {
        return error_syntax(err, "usage", "say how many plies, as in: history 40");
    }
    narrate(&shown, game->record,
            first_event_of_ply(game->record, session_state(game)->ply - plies + 1));
    return RD_OK;
}

static rd_status hint(prompt *self, span rest, rd_error *err) {
    (void)rest;
    session *game = self->session;
    const player_spec spec = {
        .name = "greedy", .seed = rd_rng_next(&game->rng), .budget = game->budget};
    player *adviser = NULL;
    TRY(player_new(game->rules, &spec, &adviser, err));
    rd_action action = 0;
    const rd_status status =
        player_choose(adviser, session_look(game, self->seat).view, &action, err);
    player_free(adviser);
    TRY(status);
    char text[RD_ACTION_TEXT_SIZE];
    rd_action_format(game->rules, action, text);
    say("Knowing only what you know, the computer would play %s.\n", text);
    return RD_OK;
}

static bool accepts_draw(prompt *self, rd_seat other) {
    session *game = self->session;
    if (game->seats[other].bot) {
        return player_accepts_draw(game->seats[other].bot, session_look(game, other).view);
    }
    session_cover(game);
    const rd_view *view = session_look(game, RD_SPECTATOR).view;
    say("%s offers a draw. %s, ", word_seat(view, self->seat).text, word_seat(view, other).text);
    return input_confirm("do you accept?");
}

static rd_status offer_draw(prompt *self, span rest, rd_error *err) {
    (void)rest;
    session *game = self->session;
    for (int other = 0; other < rd_rules_describe(game->rules)->seats; other++) {
        const bool has_a_say = other != self->seat && !(session_state(game)->out >> other & 1U);
        if (has_a_say && !accepts_draw(self, (rd_seat)other)) {
            say("%s declines the draw.\n", word_seat(game->view, (rd_seat)other).text);
            self->done = game->at_keyboard == RD_NONE; /* The way back is through the cover. */
            return RD_OK;
        }
    }
    self->done = true;
    return rd_record_call(game->record, RD_CALL_DRAW, RD_NONE, err);
}

/* People also type "a4 a5" and "a4a5". */
static void spell_move(span line, char out[INPUT_SIZE * 2]) {
    size_t length = 0;
    for (size_t index = 0; index < line.length; index++) {
        const char *rest = line.start + index;
        if (strchr(" \t", *rest)) {
            continue;
        }
        if (length > 0 && text_is_digit(out[length - 1]) && text_is_letter(rest[0]) &&
            text_is_digit(rest[1])) {
            out[length++] = '-';
        }
        out[length++] = *rest;
    }
    out[length] = '\0';
}

static rd_status play_move(prompt *self, span line, rd_error *err) {
    session *game = self->session;
    if (line.length == 0) {
        return RD_OK;
    }
    if (rd_rules_find_square(game->rules, line.start) != RD_NONE) {
        TRY(describe_square(self, line, err));
        const rd_square square = rd_rules_find_square(game->rules, line.start);
        const rd_piece piece = rd_view_piece_at(game->view, square);
        const scene shown = session_look(game, self->seat);
        const bool is_own = piece != RD_NONE && scene_piece(&shown, piece).seat == self->seat;
        return is_own ? print_moves(self, line, err) : RD_OK;
    }
    rd_action action = 0;
    if (rd_action_parse(game->rules, line.start, &action, NULL) != RD_OK) {
        rd_action *actions = ((turn *)self->context)->actions;
        const loose_matches found = loose_filter(game->rules, line, actions, list_actions(self));
        if (found.complete) {
            action = actions[0];
        } else if (found.count > 0) {
            screen_print_actions(game->rules, actions, found.count);
            return RD_OK;
        } else {
            char text[INPUT_SIZE * 2];
            spell_move(line, text);
            TRY(rd_action_parse(game->rules, text, &action, err));
        }
    }
    const size_t events = rd_record_event_count(game->record);
    TRY(rd_record_play(game->record, self->seat, action, err));
    game->seats[self->seat].news = events;
    self->done = true;
    return RD_OK;
}

static const verb VERBS[] = {
    {"moves", "[SQUARE]", "list the legal moves, or one piece's", print_moves},
    {"piece", "SQUARE", "what a piece is or could be; the square alone will do", describe_square},
    {"known", "", "what you have learned of the other pieces", print_known},
    {"lost", "", "lost pieces and your reserve", print_lost},
    {"history", "[N]", "the last plies in words", print_history},
    {"hint", "", "ask the computer for a move", hint},
    {"draw", "", "offer a draw", offer_draw},
    {0},
};

rd_status turn_ask(session *self, rd_seat seat, rd_error *err) {
    turn own = {.capacity = rd_rules_describe(self->rules)->max_actions};
    own.actions = calloc(own.capacity, sizeof *own.actions);
    if (!own.actions) {
        return error_no_memory(err);
    }
    prompt asking = {
        .session = self,
        .seat = seat,
        .verbs = VERBS,
        .introduction = "Type a move or an attack as two squares, such as a4-a5, or one of these:",
        .context = &own,
        .draw = draw,
        .otherwise = play_move,
    };
    const rd_status status = prompt_run(&asking, err);
    free(own.actions);
    return status;
}
