/* The prompt of a campaign outside its battles, with the words that it always takes. */
#include <string.h>

#include "campaign/briefing.h"
#include "cli/campaign/desk.h"
#include "cli/campaign/text.h"
#include "cli/play/input.h"
#include "core/spelling.h"
#include "display/terminal.h"

enum { WORD_COLUMN = 24, LABEL_SIZE = 16 };

static rd_status show_map(question *self, const char *rest, rd_error *err) {
    (void)rest, (void)err;
    print_campaign(self->desk->campaign);
    return RD_OK;
}

static rd_status show_log(question *self, const char *rest, rd_error *err) {
    (void)rest;
    print_log(self->desk->campaign, 1);
    return self->desk->state->battles > 0 ? RD_OK
                                          : error_syntax(err, "usage", "no battle has ended yet");
}

/* The side that the words start with, or else the one that is being asked. */
static rd_status take_side(const question *self, span *rest, rd_seat *out, rd_error *err) {
    span after = *rest;
    span word;
    span_next_word(&after, &word);
    *out = self->seat;
    for (int seat = 0; seat < RD_CAMPAIGN_SEATS; seat++) {
        if (span_is(word, campaign_side((rd_seat)seat))) {
            *out = (rd_seat)seat;
            *rest = after;
        }
    }
    return *out == RD_NONE ? error_syntax(err, "usage", "name a side first: good or evil") : RD_OK;
}

static rd_status hand_over(question *self, const char *rest, rd_error *err) {
    span duties = span_of(rest);
    rd_seat seat = 0;
    TRY(take_side(self, &duties, &seat, err));
    return desk_hand_over(self->desk, seat, duties, err);
}

static rd_status take_back(question *self, const char *rest, rd_error *err) {
    span words = span_of(rest);
    rd_seat seat = 0;
    TRY(take_side(self, &words, &seat, err));
    return rd_campaign_delegate(self->desk->campaign, seat, (rd_delegation){0}, err);
}

static rd_status collect(question *self, const char *rest, rd_error *err) {
    span list = span_of(rest);
    rd_seat seat = 0;
    rd_collection collection;
    TRY(take_side(self, &list, &seat, err));
    TRY(rd_collection_parse(rd_campaign_map(self->desk->campaign), seat, list.start, &collection,
                            err));
    return rd_campaign_collect(self->desk->campaign, seat, &collection, err);
}

static rd_status concede(question *self, const char *rest, rd_error *err) {
    span words = span_of(rest);
    rd_seat seat = 0;
    TRY(take_side(self, &words, &seat, err));
    say("%s, ", campaign_side(seat));
    return input_confirm("give up the whole campaign?")
               ? rd_campaign_concede(self->desk->campaign, seat, err)
               : RD_OK;
}

static rd_status undo(question *self, const char *rest, rd_error *err) {
    (void)rest;
    desk *game = self->desk;
    const bool has_target = rd_campaign_can_undo(game->campaign, RD_ENTRY_TARGET);
    const bool is_bots =
        has_target &&
        game->state->delegations[game->state->attacker].duties >> RD_DUTY_TARGETS & 1U;
    const rd_entry entry = has_target && !is_bots ? RD_ENTRY_TARGET : RD_ENTRY_RESULT;
    TRY(rd_campaign_undo(game->campaign, entry, err));
    say("The last %s is undone.\n", campaign_entry_name(entry));
    game->told_battles = game->state->battles;
    return RD_OK;
}

static rd_status quit(question *self, const char *rest, rd_error *err) {
    (void)rest, (void)err;
    self->desk->leaving = true;
    return RD_OK;
}

static rd_status show_help(question *self, const char *rest, rd_error *err);

static const answer_word SHARED_WORDS[] = {
    {"map", "", "the map, the castles and the bans", show_map},
    {"log", "", "the battles so far", show_log},
    {"auto", "DUTY...", "hand over: battle, skirmishes, castles, targets, armies, all", hand_over},
    {"manual", "", "take everything back from the bot", take_back},
    {"collection", "LIST", "what you own: complete, unlimited, or as in G1 7 12x2 1A", collect},
    {"undo", "", "with a real set, take back the last target or result", undo},
    {"concede", "", "give up the whole campaign", concede},
    {"quit", "", "leave, to go on later; so do Ctrl-C and Ctrl-D", quit},
    {"help", "", "this list", show_help},
    {0},
};

static void print_words(const answer_word *words) {
    for (; words && words->word; words++) {
        say("  %s %-*s%s\n", words->word, WORD_COLUMN - (int)strlen(words->word), words->arguments,
            words->help);
    }
}

static rd_status show_help(question *self, const char *rest, rd_error *err) {
    (void)rest, (void)err;
    say("%s\n", self->introduction);
    print_words(self->words);
    print_words(SHARED_WORDS);
    return RD_OK;
}

static const answer_word *find_word(const answer_word *words, spelling *search) {
    for (; words && words->word; words++) {
        if (span_is(search->typed, words->word)) {
            return words;
        }
        spelling_offer(search, words->word);
    }
    return NULL;
}

static rd_status obey(question *self, const char *line, rd_error *err) {
    span rest = span_of(line);
    span word;
    span_next_word(&rest, &word);
    spelling search = spelling_of(word);
    const answer_word *found = find_word(self->words, &search);
    found = found ? found : find_word(SHARED_WORDS, &search);
    if (found) {
        return found->run(self, rest.start + strspn(rest.start, " \t"), err);
    }
    const rd_status status = self->otherwise ? self->otherwise(self, line, err) : RD_ERR_SYNTAX;
    if (status == RD_ERR_SYNTAX && (search.nearest || !self->otherwise)) {
        error_write(err, "usage", "unknown command \"" SPAN_FORMAT "\"", SPAN_ARGS(word));
        if (!spelling_suggest(&search, err)) {
            error_append(err, "; type help for a list");
        }
    }
    return status;
}

void question_ask(question *self) {
    desk *game = self->desk;
    const size_t steps = rd_campaign_step_count(game->campaign);
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "%s> ",
             self->seat == RD_NONE ? "Table" : campaign_side(self->seat));
    desk_autosave(game);
    char line[INPUT_SIZE];
    while (steps == rd_campaign_step_count(game->campaign) && !game->leaving &&
           input_line(label, line)) {
        rd_error fault = {0};
        if (obey(self, line, &fault) != RD_OK) {
            say("Sorry: %s%s\n", fault.message, strchr(fault.message, '?') ? "" : ".");
        }
    }
    desk_autosave(game);
}
