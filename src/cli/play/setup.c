/* A person arranges an army. */
#include <stdlib.h>
#include <string.h>

#include "arena/referee.h"
#include "cli/play/input.h"
#include "cli/play/prompt.h"
#include "cli/records.h"
#include "display/dialect.h"
#include "display/screen.h"
#include "display/terminal.h"
#include "display/wording.h"
#include "formats/formats.h"
#include "formats/saving.h"

/* The tag that keeps an army that was not yet handed in. */
static const char DRAFT_TAG[] = "draft";

typedef struct {
    rd_setup setup; /* Always legal. */
    rd_game *preview;
} editor;

static rd_setup *setup_of(const prompt *self) {
    return &((editor *)self->context)->setup;
}

static void print_list(const scene *shown, const rd_setup *army, const char *line) {
    enum { LIST_SIZE = 4096 };
    char text[LIST_SIZE];
    text_writer writer = text_writer_on(text, sizeof text);
    shown->dialect->list_army(shown, army, &writer);
    say_bold("%s's army: ", word_seat(shown->view, rd_view_viewer(shown->view)).text);
    say("%s\n%s", line, text);
    say("Press Enter to play with it. Or type a ready-made army, a list of ids, shuffle, or "
        "help.\n");
}

static rd_status draw(prompt *self, rd_error *err) {
    const editor *own = self->context;
    session *game = self->session;
    rd_game_reset(own->preview);
    TRY(rd_game_set_up(own->preview, self->seat, &own->setup, NULL, err));
    rd_game_observe(own->preview, self->seat, game->view);
    const scene shown = scene_of(game->view, game->seats[self->seat].labels);
    char line[RD_SETUP_TEXT_SIZE];
    rd_setup_format(game->rules, self->seat, &own->setup, line);
    terminal_clear();
    if (shown.dialect->list_army) {
        print_list(&shown, &own->setup, line);
        return RD_OK;
    }
    TRY(screen_print_board(&shown, true, err));
    say_bold("\n%s's setup: ", word_seat(game->view, self->seat).text);
    say("%s\nPress Enter to play with it. Or type two squares to swap them, shuffle, or help.\n",
        line);
    return RD_OK;
}

static rd_status adopt(prompt *self, const rd_setup *changed, rd_error *err) {
    session *game = self->session;
    TRY(rd_setup_check(game->rules, self->seat, changed, err));
    *setup_of(self) = *changed;
    char line[RD_SETUP_TEXT_SIZE];
    rd_setup_format(game->rules, self->seat, changed, line);
    TRY(referee_set_seat_tag(game->record, DRAFT_TAG, self->seat, line, err));
    game->saved = false;
    return draw(self, err);
}

static rd_status ready_made(session *game, rd_seat seat, rd_setup *out, rd_error *err) {
    const player_spec spec = {.name = "greedy", .seed = rd_rng_next(&game->rng)};
    player *designer = NULL;
    TRY(player_new(game->rules, &spec, &designer, err));
    const rd_status status = player_set_up(designer, seat, out, err);
    player_free(designer);
    return status;
}

static rd_status hand_in(prompt *self, span rest, rd_error *err) {
    (void)rest;
    session *game = self->session;
    session_cover(game); /* While it is still the time for setups, which are secret in any game. */
    TRY(rd_record_set_up(game->record, self->seat, setup_of(self), err));
    self->done = true;
    return referee_set_seat_tag(game->record, DRAFT_TAG, self->seat, "", err);
}

static rd_status swap(prompt *self, span rest, rd_error *err) {
    char words[INPUT_SIZE];
    span_copy(rest, words, sizeof words);
    char *dash = strchr(words, '-');
    if (dash) {
        *dash = ' ';
    }
    rest = span_of(words);
    rd_square a = RD_NONE;
    rd_square b = RD_NONE;
    TRY(prompt_take_square(self, &rest, &a, err));
    TRY(prompt_take_square(self, &rest, &b, err));
    rd_setup changed = *setup_of(self);
    bool moved = false;
    for (int index = 0; index < changed.count; index++) {
        rd_square *square = &changed.pieces[index].square;
        if (*square == a || *square == b) {
            *square = *square == a ? b : a;
            moved = true;
        }
    }
    if (!moved) {
        return error_syntax(err, "no-piece", "you have no piece on either square");
    }
    return adopt(self, &changed, err);
}

static rd_status put(prompt *self, span rest, rd_error *err) {
    rd_square square = RD_NONE;
    TRY(prompt_take_square(self, &rest, &square, err));
    const scene shown = session_look(self->session, self->seat);
    rd_rank rank = 0;
    TRY(prompt_find_rank(&shown, span_trim(rest), &rank, err));
    rd_setup changed = *setup_of(self);
    for (int index = 0; index < changed.count; index++) {
        if (changed.pieces[index].square == square) {
            changed.pieces[index].rank = rank;
            return adopt(self, &changed, err);
        }
    }
    return error_syntax(err, "no-piece", "you have no piece there to replace");
}

static rd_status shuffle(prompt *self, span rest, rd_error *err) {
    (void)rest;
    rd_setup changed;
    TRY(ready_made(self->session, self->seat, &changed, err));
    return adopt(self, &changed, err);
}

static rd_status mirror(prompt *self, span rest, rd_error *err) {
    (void)rest;
    const rd_rules *rules = self->session->rules;
    const rd_rules_info *info = rd_rules_describe(rules);
    const rd_edge edge = rd_rules_seat(rules, self->seat)->edge;
    const bool sideways = edge == RD_EAST || edge == RD_WEST;
    rd_setup changed = *setup_of(self);
    for (int index = 0; index < changed.count; index++) {
        rd_square *square = &changed.pieces[index].square;
        if (*square != RD_NONE) {
            const rd_square_info *at = rd_rules_square(rules, *square);
            *square = sideways ? rd_rules_square_at(rules, at->x, info->height - 1 - at->y)
                               : rd_rules_square_at(rules, info->width - 1 - at->x, at->y);
        }
    }
    return adopt(self, &changed, err);
}

static rd_status type(prompt *self, span rest, rd_error *err) {
    rd_setup changed;
    TRY(rd_setup_parse(self->session->rules, self->seat, rest.start, &changed, err));
    return adopt(self, &changed, err);
}

static rd_status load(prompt *self, span rest, rd_error *err) {
    if (rest.length == 0) {
        return error_syntax(err, "usage", "name a setup file");
    }
    file_content file;
    TRY(file_read(rest.start, RD_MAX_RECORD_BYTES, &file, err));
    rd_setup changed;
    const rd_status status =
        format_read_setup(file.bytes, file.length, self->session->rules, self->seat, &changed, err);
    free(file.bytes);
    TRY(status);
    return adopt(self, &changed, err);
}

static rd_status keep(prompt *self, span rest, rd_error *err) {
    if (rest.length == 0) {
        return error_syntax(err, "usage", "name a file to keep the setup in");
    }
    if (file_exists(rest.start) && !input_confirm("That file exists. Replace it?")) {
        return RD_OK;
    }
    const char *extension = strrchr(rest.start, '.');
    file_format format = FORMAT_SETUP;
    if (!extension || format_find(extension, &format, NULL) != RD_OK ||
        !format_describe(format)->is_setup) {
        format = FORMAT_SETUP;
    }
    file_contents file;
    TRY(format_write_setup(self->session->rules, self->seat, setup_of(self), format, &file, err));
    const rd_status status = format_save(rest.start, file.bytes, file.length, err);
    free(file.bytes);
    TRY(status);
    say("The setup is in %s.\n", rest.start);
    return RD_OK;
}

static rd_status otherwise(prompt *self, span line, rd_error *err) {
    if (line.length == 0) {
        return hand_in(self, line, err);
    }
    const bool is_list = dialect_of(self->session->rules)->list_army != NULL;
    return (is_list || strchr(line.start, '/') ? type : swap)(self, line, err);
}

static const verb VERBS[] = {
    {"ok", "", "play with this setup; Enter alone will do", hand_in},
    {"swap", "A B", "swap what stands on two squares; the squares alone will do", swap},
    {"shuffle", "", "take another ready-made setup", shuffle},
    {"mirror", "", "swap left and right", mirror},
    {"type", "ROWS", "type a whole setup, written as under the board", type},
    {"put", "SQUARE RANK", "replace a piece with one from your reserve", put},
    {"load", "FILE", "read a setup file", load},
    {"keep", "FILE", "save this setup for other games", keep},
    {0},
};

/* For an army that chance will place. */
static const verb LIST_VERBS[] = {
    {"ok", "", "play with this army; Enter alone will do", hand_in},
    {"shuffle", "", "have the computer pick another army", shuffle},
    {"type", "ARMY", "a ready-made army's name, or a list of ids; that alone will do", type},
    {"load", "FILE", "read a setup file", load},
    {"keep", "FILE", "save this army for other games", keep},
    {0},
};

rd_status setup_ask(session *self, rd_seat seat, rd_error *err) {
    editor own;
    const char *draft = referee_seat_tag(self->record, DRAFT_TAG, seat);
    if (!draft || rd_setup_parse(self->rules, seat, draft, &own.setup, NULL) != RD_OK) {
        TRY(ready_made(self, seat, &own.setup, err));
    }
    if (rd_game_new(self->rules, &own.preview) != RD_OK) {
        return error_no_memory(err);
    }
    prompt asking = {
        .session = self,
        .seat = seat,
        .verbs = dialect_of(self->rules)->list_army ? LIST_VERBS : VERBS,
        .introduction = "Arrange your army:",
        .context = &own,
        .draw = draw,
        .otherwise = otherwise,
    };
    const rd_status status = prompt_run(&asking, err);
    rd_game_free(own.preview);
    return status;
}
