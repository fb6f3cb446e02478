#include "cli/play/prompt.h"

#include <string.h>

#include "cli/play/input.h"
#include "cli/records.h"
#include "core/spelling.h"
#include "display/dialect.h"
#include "display/screen.h"
#include "display/terminal.h"
#include "display/wording.h"
#include "formats/saving.h"

enum { VERB_COLUMN = 18, EXPLANATION_SIZE = 4096 };

rd_status prompt_take_square(const prompt *self, span *rest, rd_square *out, rd_error *err) {
    span word;
    if (!span_next_word(rest, &word)) {
        return error_syntax(err, "usage", "name a square, such as a1");
    }
    char name[RD_SQUARE_NAME_SIZE];
    *out = span_copy(word, name, sizeof name) ? rd_rules_find_square(self->session->rules, name)
                                              : RD_NONE;
    if (*out == RD_NONE) {
        return error_syntax(err, "unknown-square", "there is no square \"" SPAN_FORMAT "\"",
                            SPAN_ARGS(word));
    }
    return RD_OK;
}

rd_status prompt_find_rank(const scene *shown, span text, rd_rank *out, rd_error *err) {
    spelling search = spelling_of(text);
    for (int rank = 0; rank < shown->info->ranks; rank++) {
        const rd_rank_info *about = rd_rules_rank(shown->rules, (rd_rank)rank);
        if (span_is(text, about->name) || span_is(text, about->title) ||
            span_is(text, scene_label(shown, (rd_rank)rank).text)) {
            *out = (rd_rank)rank;
            return RD_OK;
        }
        spelling_offer(&search, about->name);
    }
    error_write(err, "unknown-rank", "there is no rank \"" SPAN_FORMAT "\"", SPAN_ARGS(text));
    spelling_suggest(&search, err);
    return RD_ERR_SYNTAX;
}

static rd_status redraw(prompt *self, span rest, rd_error *err) {
    (void)rest;
    return self->draw(self, err);
}

static rd_status explain_rank(prompt *self, span rest, rd_error *err) {
    const scene shown = session_look(self->session, self->seat);
    if (rest.length == 0) {
        return screen_print_roster(&shown, err);
    }
    rd_rank rank = 0;
    TRY(prompt_find_rank(&shown, rest, &rank, err));
    say_bold("%s\n", word_rank(&shown, rank).text);
    if (shown.dialect->explain_rank) {
        char text[EXPLANATION_SIZE];
        text_writer writer = text_writer_on(text, sizeof text);
        shown.dialect->explain_rank(&shown, rank, &writer);
        say_text(text);
    }
    return RD_OK;
}

static rd_status change_labels(prompt *self, span rest, rd_error *err) {
    TRY(labels_pick(self->session->rules, rest.start, &self->session->seats[self->seat].labels,
                    err));
    return self->draw(self, err);
}

static rd_status print_key(prompt *self, span rest, rd_error *err) {
    (void)rest, (void)err;
    const scene shown = session_look(self->session, self->seat);
    screen_print_key(&shown);
    return RD_OK;
}

static rd_status save_as(session *game, const char *path, rd_error *err) {
    if (file_exists(path) && !input_confirm("That file exists. Replace it?")) {
        return error_syntax(err, "exists", "the file is left as it was");
    }
    TRY(save_record(game->record, path, format_save, err));
    snprintf(game->path, sizeof game->path, "%s", path);
    game->saved = true;
    return RD_OK;
}

static rd_status save(prompt *self, span rest, rd_error *err) {
    session *game = self->session;
    const bool elsewhere = rest.length > 0 && strcmp(rest.start, game->path) != 0;
    TRY(elsewhere ? save_as(game, rest.start, err) : session_save(game, err));
    say("Saved in %s, as every move is.\n", game->path);
    return RD_OK;
}

static rd_status resign(prompt *self, span rest, rd_error *err) {
    (void)rest;
    if (input_confirm("Resign this game?")) {
        TRY(rd_record_call(self->session->record, RD_CALL_RESIGN, self->seat, err));
        self->done = true;
    }
    return RD_OK;
}

static rd_status quit(prompt *self, span rest, rd_error *err) {
    (void)rest, (void)err;
    self->session->leaving = true;
    return RD_OK;
}

static rd_status print_help(prompt *self, span rest, rd_error *err);

static const verb SHARED_VERBS[] = {
    {"board", "", "draw the board again", redraw},
    {"rank", "RANK", "how a rank moves, and what it beats", explain_rank},
    {"labels", "STYLE", "10-high, 1-high, letters, simplified or traditional", change_labels},
    {"key", "", "what the signs on the board mean", print_key},
    {"save", "[FILE]", "say where the game is saved, or save it elsewhere", save},
    {"resign", "", "give up the game", resign},
    {"quit", "", "leave, to resume later; so do Ctrl-C and Ctrl-D", quit},
    {"help", "", "this list", print_help},
    {0},
};

static const verb *find_verb(const verb *verbs, spelling *search);

static void print_verbs(const verb *verbs, const verb *overruling) {
    for (; verbs && verbs->word; verbs++) {
        spelling search = spelling_of(span_of(verbs->word));
        if (find_verb(overruling, &search)) {
            continue;
        }
        say("  %s %-*s%s\n", verbs->word, VERB_COLUMN - (int)strlen(verbs->word), verbs->arguments,
            verbs->help);
    }
}

static rd_status print_help(prompt *self, span rest, rd_error *err) {
    (void)rest, (void)err;
    say("%s\n", self->introduction);
    print_verbs(self->verbs, self->session->host_verbs);
    print_verbs(self->session->host_verbs, NULL);
    print_verbs(SHARED_VERBS, self->session->host_verbs);
    return RD_OK;
}

static const verb *find_verb(const verb *verbs, spelling *search) {
    for (; verbs && verbs->word; verbs++) {
        if (span_is(search->typed, verbs->word)) {
            return verbs;
        }
        spelling_offer(search, verbs->word);
    }
    return NULL;
}

static bool is_all_letters(span text) {
    for (size_t index = 0; index < text.length; index++) {
        if (!text_is_letter(text.start[index])) {
            return false;
        }
    }
    return text.length > 0;
}

static rd_status obey(prompt *self, const char *line, rd_error *err) {
    span rest = span_of(line);
    span word = rest;
    span_next_word(&rest, &word);
    spelling search = spelling_of(span_is(word, "?") ? span_of("help") : word);
    const verb *found = find_verb(self->session->host_verbs, &search);
    found = found ? found : find_verb(self->verbs, &search);
    found = found ? found : find_verb(SHARED_VERBS, &search);
    if (found) {
        rest = span_trim(rest);
        return found->run(self, rest.length > 0 ? rest : span_of(""), err);
    }
    const rd_status status = self->otherwise(self, span_of(line), err);
    if (status == RD_ERR_SYNTAX && is_all_letters(word)) {
        error_write(err, "usage", "unknown command \"" SPAN_FORMAT "\"", SPAN_ARGS(word));
        if (!spelling_suggest(&search, err)) {
            error_append(err, "; type help for a list");
        }
    }
    return status;
}

static void print_refusal(rd_status status, const rd_error *fault) {
    if (status == RD_ERR_ILLEGAL) {
        say("Refused: %s (rule: %s).\n", fault->message, fault->code);
        return;
    }
    const size_t length = strlen(fault->message);
    const bool asks = length > 0 && fault->message[length - 1] == '?';
    say("Sorry: %s%s\n", fault->message, asks ? "" : ".");
}

rd_status prompt_run(prompt *self, rd_error *err) {
    TRY(self->draw(self, err));
    char label[PHRASE_SIZE + 2];
    snprintf(label, sizeof label, "%s> ",
             word_seat(session_look(self->session, self->seat).view, self->seat).text);
    char line[INPUT_SIZE];
    while (!self->done && !self->session->leaving && input_line(label, line)) {
        rd_error fault = {0};
        const rd_status status = obey(self, line, &fault);
        if (status == RD_ERR_NOMEM) {
            return error_no_memory(err);
        }
        if (status != RD_OK) {
            print_refusal(status, &fault);
        }
    }
    return RD_OK;
}
