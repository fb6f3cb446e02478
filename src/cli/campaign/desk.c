#include "cli/campaign/desk.h"

#include <stdlib.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/campaign/text.h"
#include "cli/play/input.h"
#include "core/spelling.h"
#include "display/terminal.h"
#include "support/files.h"
#include "support/report.h"

rd_status desk_save(desk *self, rd_error *err) {
    char *text = NULL;
    if (rd_campaign_write(self->campaign, RD_REFEREE, &text) != RD_OK) {
        return error_no_memory(err);
    }
    const rd_status status = file_save(self->path, text, strlen(text), err);
    free(text);
    self->saved_steps =
        status == RD_OK ? rd_campaign_step_count(self->campaign) : self->saved_steps;
    return status;
}

void desk_autosave(desk *self) {
    rd_error fault;
    if (self->path && self->saved_steps != rd_campaign_step_count(self->campaign) &&
        desk_save(self, &fault) != RD_OK) {
        fflush(stdout);
        report_print(stderr, self->path, &fault);
    }
}

bool desk_is_shared(const desk *self) {
    return self->state->delegations[0].duties != RD_WHOLE_CAMPAIGN &&
           self->state->delegations[1].duties != RD_WHOLE_CAMPAIGN;
}

rd_status desk_hand_over(desk *self, rd_seat seat, span duties, rd_error *err) {
    const char *names[RD_DUTIES + 2] = {[RD_DUTIES] = "all"};
    for (int duty = 0; duty < RD_DUTIES; duty++) {
        names[duty] = rd_duty_name((rd_duty)duty);
    }
    unsigned more = 0;
    for (span word; span_next_word(&duties, &word);) {
        int duty = 0;
        TRY(spelling_pick(word, names, "duty", &duty, err));
        more |= duty == RD_DUTIES ? RD_WHOLE_CAMPAIGN : 1U << duty;
    }
    more = more ? more : 1U << RD_DUTY_BATTLE;
    return rd_campaign_delegate(
        self->campaign, seat,
        (rd_delegation){self->bot, self->state->delegations[seat].duties | more}, err);
}

static rd_status name_target(question *self, const char *line, rd_error *err) {
    int territory = 0;
    if (!line[0]) {
        return RD_OK;
    }
    TRY(rd_map_find(rd_campaign_map(self->desk->campaign), line, &territory, err));
    return rd_campaign_target(self->desk->campaign, self->seat, territory, err);
}

static void ask_target(desk *self) {
    say("\n");
    print_campaign(self->campaign);
    question_ask(&(question){
        .desk = self,
        .seat = self->state->attacker,
        .introduction = "Type the number or the name of a target, or one of these:",
        .otherwise = name_target,
    });
}

static rd_status read_side(const question *self, const char *word, rd_seat *out, rd_error *err) {
    int seat = 0;
    TRY(argument_seat(rd_map_roster(rd_campaign_map(self->desk->campaign)), word,
                      (const char *const[]){NULL}, &seat, err));
    *out = (rd_seat)seat;
    return RD_OK;
}

static rd_status build_army(question *self, const char *rest, rd_error *err) {
    rd_seat seat = 0;
    TRY(read_side(self, rest, &seat, err));
    desk_ask_army(self->desk, seat);
    return RD_OK;
}

static rd_status show_sheet(question *self, const char *rest, rd_error *err) {
    rd_seat seat = 0;
    if (rest[0]) {
        TRY(read_side(self, rest, &seat, err));
    }
    print_sheet(self->desk->campaign, rest[0] ? 1U << seat : 0);
    return RD_OK;
}

static rd_status enter_result(question *self, const char *rest, rd_error *err) {
    rd_seat winner = 0;
    TRY(read_side(self, rest, &winner, err));
    return rd_campaign_enter_result(self->desk->campaign, winner, err);
}

static void ask_table(desk *self) {
    static const answer_word WORDS[] = {
        {"army", "SIDE", "build or check that side's army", build_army},
        {"sheet", "[SIDE]", "the battle's rules, with that side's army", show_sheet},
        {"winner", "SIDE", "enter the battle's result", enter_result},
        {0},
    };
    say("\n");
    print_sheet(self->campaign, 0);
    say("\nType army good or army evil to build one. After the battle, type winner good or winner "
        "evil.\n");
    question_ask(&(question){
        .desk = self, .seat = RD_NONE, .words = WORDS, .introduction = "Type one of these:"});
}

static void ask_after_end(desk *self) {
    print_outcome(self->campaign);
    say("Type undo if the last result was wrong, or quit.\n");
    question_ask(&(question){.desk = self, .seat = RD_NONE, .introduction = "Type one of these:"});
}

static rd_status ask_people(desk *self, rd_error *err) {
    const rd_campaign_state *state = self->state;
    const rd_seat seat = state->pending ? (rd_seat)__builtin_ctz(state->pending) : RD_NONE;
    if (state->phase == RD_CAMPAIGN_OVER) {
        ask_after_end(self);
    } else if (state->phase == RD_CAMPAIGN_TARGET) {
        ask_target(self);
    } else if (state->phase == RD_CAMPAIGN_DEBRIEF) {
        return rd_campaign_continue(self->campaign, seat, err);
    } else if (state->settings.keeper) {
        ask_table(self);
    } else if (state->phase == RD_CAMPAIGN_ARMIES) {
        say("\n");
        if (state->delegations[state->attacker].duties >> RD_DUTY_TARGETS & 1U) {
            print_standing(self->campaign); /* No person has been shown it to pick a target. */
        }
        print_briefing(self->campaign);
        desk_ask_army(self, seat);
    } else {
        return desk_fight(self, err);
    }
    return RD_OK;
}

/* The board would be cleared away before anyone had read how it ended. */
static void pause_after_battle(desk *self) {
    char line[INPUT_SIZE];
    if (self->state->phase == RD_CAMPAIGN_DEBRIEF) {
        self->leaving = !input_line("Press Enter to go on. ", line) || strcmp(line, "quit") == 0;
    }
}

static bool has_ended(const desk *self) {
    return self->state->stalled || (self->state->phase == RD_CAMPAIGN_OVER &&
                                    !rd_campaign_can_undo(self->campaign, RD_ENTRY_RESULT));
}

rd_status desk_run(desk *self, rd_error *err) {
    input_start();
    while (!has_ended(self) && !self->leaving && !input_ended()) {
        TRY(rd_campaign_roll(self->campaign, NULL, err));
        TRY(self->state->bots_pending ? rd_campaign_play_bot(self->campaign, err)
                                      : ask_people(self, err));
        if (self->told_battles < self->state->battles) {
            desk_autosave(self);
            print_log(self->campaign, self->told_battles + 1);
            fflush(stdout);
            self->told_battles = self->state->battles;
            pause_after_battle(self);
        }
    }
    if (has_ended(self)) {
        print_outcome(self->campaign);
    }
    return RD_OK;
}
