#include <string.h>

#include "cli/arguments.h"
#include "cli/json.h"
#include "display/terminal.h"
#include "players/conformance.h"
#include "support/clock.h"
#include "support/files.h"

enum { USUAL_PLIES = 200, LEAST_PLIES = 20, MOST_PLIES = 100000, MOST_GAMES = 1000 };
enum { USUAL_MOVETIME_MS = 10, MOST_SECONDS = 86400 };

typedef struct {
    player_spec spec;
    int plies, failures;
    bool is_hopeless; /* It failed before any game could matter. */
    json_t *trials;
} examination;

static void print_verdict(const rd_rules *rules, conformance_trial trial,
                          const conformance_verdict *verdict) {
    say("%-4s  %s as %s: ", verdict->failed_step ? "FAIL" : "ok", rd_rules_describe(rules)->name,
        rd_rules_seat(rules, trial.seat)->name);
    if (!verdict->failed_step) {
        say("%d decision%s\n", verdict->decisions, plural(verdict->decisions));
        return;
    }
    say("%s at \"%s\"", verdict->fault.code, verdict->failed_step);
    if (verdict->fault.ply > 0) {
        say(", ply %d", verdict->fault.ply);
    }
    say("\n      %s\n      last sent to it: %s\n", verdict->fault.message, verdict->last_sent);
}

static json_t *verdict_json(const rd_rules *rules, conformance_trial trial,
                            const conformance_verdict *verdict) {
    json_t *out = json_pack("{s:s, s:i, s:b, s:i, s:s?}", "game", rd_rules_describe(rules)->name,
                            "seat", trial.seat, "ok", !verdict->failed_step, "decisions",
                            verdict->decisions, "step", verdict->failed_step);
    add_json_error(out, verdict->failed_step ? &verdict->fault : NULL);
    return out;
}

static rd_status examine_game(invocation *call, examination *exam, const char *game) {
    rd_rules_free(call->rules);
    call->rules = NULL;
    TRY(argument_rules_for(call, game, &exam->spec.name, 1));
    const int seats = rd_rules_describe(call->rules)->seats;
    for (int seat = 0; seat < seats && !exam->is_hopeless; seat += seats - 1) {
        const conformance_trial trial = {(rd_seat)seat, exam->plies, .is_awkward = seat > 0};
        conformance_verdict verdict;
        TRY(conformance_try(call->rules, &exam->spec, trial, &verdict, &call->error));
        exam->spec.seed++;
        exam->failures += verdict.failed_step != NULL;
        exam->is_hopeless =
            verdict.failed_step && (strcmp(verdict.failed_step, "hello") == 0 ||
                                    strcmp(verdict.fault.code, PLAYER_TIMEOUT) == 0);
        json_array_append_new(exam->trials, verdict_json(call->rules, trial, &verdict));
        if (!call->json) {
            print_verdict(call->rules, trial, &verdict);
            fflush(stdout);
        }
    }
    return RD_OK;
}

/* From 0; NULL after the last. */
static const char *game_to_try(const invocation *call, int index) {
    if (call->word_count > 1) {
        return index + 1 < call->word_count ? call->words[index + 1] : NULL;
    }
    const char *only = player_only_game(call->words[0]);
    if (only) {
        return index == 0 ? only : NULL;
    }
    return (size_t)index < rd_catalog_count() ? rd_catalog_name((size_t)index) : NULL;
}

static rd_status examine(invocation *call, examination *exam) {
    for (int index = 0; game_to_try(call, index) && !exam->is_hopeless; index++) {
        TRY(examine_game(call, exam, game_to_try(call, index)));
    }
    const int count = (int)json_array_size(exam->trials);
    if (call->json) {
        TRY(print_json(json_pack("{s:b, s:O}", "ok", exam->failures == 0, "trials", exam->trials),
                       &call->error));
    } else {
        say("%d of %d trial%s passed%s\n", count - exam->failures, count, plural(count),
            exam->is_hopeless ? "; mend this before the rest can be tried" : "");
    }
    call->error_reported = exam->failures > 0;
    return exam->failures > 0 ? RD_ERR_ILLEGAL : RD_OK;
}

static bool is_transcript(span start) {
    return span_starts_with(start, "> ") || span_starts_with(start, "< ") ||
           span_starts_with(start, "! ");
}

static rd_status open_transcript(const char *path, FILE **out, rd_error *err) {
    TRY(file_check_kind(path, "a transcript", is_transcript, err));
    *out = fopen(path, "w");
    return *out ? RD_OK : file_unwritable(err);
}

static rd_status run(invocation *call) {
    examination exam = {.spec = {.name = call->words[0], .seed = 1}, .plies = USUAL_PLIES};
    if (!strchr(exam.spec.name, ':')) {
        return usage_error(call, "name the protocol and the command, as in redoubt:./mybot");
    }
    int seconds = 0;
    exam.spec.budget.movetime_ms = USUAL_MOVETIME_MS;
    TRY(argument_int(call, "plies", LEAST_PLIES, MOST_PLIES, &exam.plies));
    TRY(argument_int(call, "timeout", 1, MOST_SECONDS, &seconds));
    TRY(argument_seed(call, &exam.spec.seed));
    TRY(argument_budget(call, &exam.spec.budget));
    exam.spec.timeout_ms = seconds * MS_PER_SECOND;
    const char *path = argument_text(call, "transcript");
    if (path) {
        TRY(blame_file(call, path, open_transcript(path, &exam.spec.transcript, &call->error)));
    }
    exam.trials = json_array();
    const rd_status status = examine(call, &exam);
    json_decref(exam.trials);
    if (exam.spec.transcript && !file_close_log(exam.spec.transcript) && status == RD_OK) {
        return blame_file(call, path, file_unwritable(&call->error));
    }
    return status;
}

const command CONFORM_COMMAND = {
    .name = "conform",
    .summary = "test whether your bot follows its protocol",
    .usage = "PROTOCOL:COMMAND [GAME...] [OPTIONS]",
    .about = "Has the bot play the first and the last seat of each GAME against random moves, and\n"
             "says what it got wrong. Without a GAME it tries all that the protocol carries.",
    .examples = "conform \"redoubt:redoubt bot --level 1\" duel legends-skirmish --plies 20",
    .flags = (const flag[]){{"plies", "N", "the longest a game may be (default 200)", false},
                            {"timeout", "SECONDS", "for each answer (default 10)", false},
                            {"transcript", "FILE", "save every line sent and received", false},
                            {"seed", "N", "picks the games (default 1)", false},
                            FLAG_MOVETIME,
                            FLAG_NODES,
                            FLAG_SET,
                            FLAG_JSON,
                            {0}},
    .least_words = 1,
    .most_words = 1 + MOST_GAMES,
    .run = run,
};
