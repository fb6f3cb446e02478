#include "cli/play/session.h"

#include "arena/referee.h"
#include "cli/play/input.h"
#include "cli/records.h"
#include "display/dialect.h"
#include "display/narration.h"
#include "display/screen.h"
#include "display/terminal.h"
#include "display/wording.h"
#include "support/report.h"

enum { MOST_PLIES_OF_NEWS = 12 };

const rd_state *session_state(const session *self) {
    return rd_game_state(rd_record_game(self->record));
}

rd_status session_save(session *self, rd_error *err) {
    const rd_status status = save_record(self->record, self->path, file_save, err);
    self->saved = status == RD_OK;
    return status;
}

/* A full disk does not stop the game: the next save may work, or `save` can name another file. */
static void autosave(session *self) {
    rd_error fault;
    if (session_save(self, &fault) != RD_OK) {
        fflush(stdout);
        report_print(stderr, self->path, &fault);
    }
}

static int count_people(const session *self) {
    int people = 0;
    for (int seat = 0; seat < rd_rules_describe(self->rules)->seats; seat++) {
        people += self->seats[seat].bot == NULL;
    }
    return people;
}

static rd_seat first_person(const session *self) {
    rd_seat seat = 0;
    while (self->seats[seat].bot) {
        seat++;
    }
    return seat;
}

scene session_look(session *self, rd_seat viewer) {
    const rd_seat reader = self->at_keyboard == RD_NONE ? first_person(self) : self->at_keyboard;
    rd_game_observe(rd_record_game(self->record), viewer, self->view);
    scene shown =
        scene_of(self->view, self->seats[viewer == RD_SPECTATOR ? reader : viewer].labels);
    scene_mark_last_move(&shown, self->record);
    return shown;
}

static void tell_news(const session *self, const scene *shown, size_t news) {
    const size_t oldest =
        first_event_of_ply(self->record, session_state(self)->ply - MOST_PLIES_OF_NEWS + 1);
    narrate(shown, self->record, news > oldest ? news : oldest);
}

rd_status session_draw(session *self, rd_seat viewer, size_t news, rd_error *err) {
    const scene shown = session_look(self, viewer);
    terminal_clear();
    TRY(screen_print_board(&shown, true, err));
    say("\n");
    tell_news(self, &shown, news);
    screen_print_state(&shown);
    return RD_OK;
}

static bool keeps_secrets(const session *self) {
    return count_people(self) > 1 && (rd_rules_describe(self->rules)->has_private ||
                                      session_state(self)->phase == RD_PHASE_SETUP);
}

void session_cover(session *self) {
    if (keeps_secrets(self) && self->at_keyboard != RD_NONE) {
        terminal_wipe();
        self->at_keyboard = RD_NONE;
    }
}

/* The cover tells what is public, so that whoever has just attacked learns how it went. */
static void hand_over(session *self, rd_seat seat) {
    if (keeps_secrets(self) && self->at_keyboard != seat) {
        session_cover(self);
        const scene public_part = session_look(self, RD_SPECTATOR);
        tell_news(self, &public_part, self->seats[seat].news);
        const phrase name = word_seat(self->view, seat);
        say("\nThe board is covered. Pass the keyboard to %s.\n", name.text);
        input_discard();
        say("%s, ", name.text);
        char line[INPUT_SIZE];
        self->leaving = !input_line("press Enter when nobody else can see the screen. ", line) ||
                        span_is(span_of(line), "quit");
    }
    self->at_keyboard = self->leaving ? RD_NONE : seat;
}

/* The bots may take a while, so the person's own move is shown at once. */
static rd_status show_waiting(session *self, rd_seat seat, rd_error *err) {
    const rd_state *state = session_state(self);
    if (!terminal_obeys_codes(stdout) || self->at_keyboard != seat ||
        state->phase != RD_PHASE_PLAY || !self->seats[state->to_move].bot) {
        return RD_OK;
    }
    TRY(session_draw(self, seat, self->seats[seat].news, err));
    say("The computer is thinking. Ctrl-C saves and leaves.\n");
    fflush(stdout);
    return RD_OK;
}

/* Between people, an answer that came at once would tell. */
static bool passes_unasked(session *self, rd_seat seat) {
    const dialect *words = dialect_of(self->rules);
    return words->can_only_pass && count_people(self) == 1 &&
           words->can_only_pass(session_look(self, seat).view);
}

rd_status session_ask(session *self, rd_seat seat, rd_error *err) {
    if (passes_unasked(self, seat)) {
        rd_action pass = 0;
        rd_view_actions(self->view, &pass, 1);
        return rd_record_play(self->record, seat, pass, err);
    }
    if (!self->saved) {
        autosave(self);
    }
    hand_over(self, seat);
    if (self->leaving) {
        return RD_OK;
    }
    if (session_state(self)->phase == RD_PHASE_SETUP) {
        return setup_ask(self, seat, err);
    }
    TRY(turn_ask(self, seat, err));
    return show_waiting(self, seat, err);
}

static rd_status advance(session *self, rd_error *err) {
    const size_t steps = rd_record_step_count(self->record);
    const rd_seat seat = referee_next_seat(session_state(self));
    rd_status status = RD_OK;
    if (seat == RD_NONE) {
        status = rd_record_roll(self->record, &self->rng, err);
    } else if (self->seats[seat].bot) {
        status = referee_ask(self->record, seat, self->seats[seat].bot, self->view, err);
    } else {
        status = session_ask(self, seat, err);
    }
    self->saved &= steps == rd_record_step_count(self->record);
    return status;
}

static rd_status show_end(session *self, rd_error *err) {
    const rd_seat viewer = self->at_keyboard == RD_NONE ? first_person(self) : self->at_keyboard;
    return session_draw(self, viewer, self->seats[viewer].news, err);
}

rd_status session_run(session *self, rd_error *err) {
    input_start();
    rd_status status = RD_OK;
    while (status == RD_OK && session_state(self)->phase != RD_PHASE_OVER && !self->leaving &&
           !input_ended()) {
        status = advance(self, err);
    }
    if (status == RD_OK && session_state(self)->phase == RD_PHASE_OVER) {
        return show_end(self, err);
    }
    session_cover(self);
    return status;
}
