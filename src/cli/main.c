#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/json.h"
#include "core/spelling.h"
#include "support/report.h"

enum { EXIT_BREAKS_RULES = 1, EXIT_UNUSABLE = 2 };

const command *const COMMANDS[] = {
    &SERVE_COMMAND,   &PLAY_COMMAND,  &CAMPAIGN_COMMAND,   &ARBITER_COMMAND,     &GAMES_COMMAND,
    &SHOW_COMMAND,    &CHECK_COMMAND, &ANALYSE_COMMAND,    &CONVERT_COMMAND,     &POSITION_COMMAND,
    &SUGGEST_COMMAND, &MATCH_COMMAND, &TOURNAMENT_COMMAND, &TRAIN_COMMAND,       &BOT_COMMAND,
    &CONFORM_COMMAND, &BENCH_COMMAND, &MANUAL_COMMAND,     &COMPLETIONS_COMMAND, NULL,
};

/* Known before the arguments are read, so that a mistake in them is JSON too. */
static bool mentions_json(int count, char **arguments) {
    for (int index = 0; index < count && strcmp(arguments[index], "--") != 0; index++) {
        if (span_is(span_of(arguments[index]), "--json")) {
            return true;
        }
    }
    return false;
}

static rd_status find_command(invocation *call, const char *name) {
    spelling search = spelling_of(span_of(name));
    for (const command *const *known = COMMANDS; *known; known++) {
        if (span_is(span_of(name), (*known)->name)) {
            call->command = *known;
            return RD_OK;
        }
        spelling_offer(&search, (*known)->name);
    }
    spelling_offer(&search, name[0] == '-' ? "--help" : "help");
    spelling_offer(&search, "--version");
    error_write(&call->error, "usage", "unknown command \"" SPAN_FORMAT "\"",
                SPAN_ARGS(span_of(name)));
    spelling_suggest(&search, &call->error);
    return RD_ERR_SYNTAX;
}

static rd_status print_help(invocation *call) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = call->json ? open_memstream(&text, &length) : stdout;
    if (!stream) {
        return error_no_memory(&call->error);
    }
    if (call->command) {
        help_command(stream, call->command);
    } else {
        help_overview(stream, COMMANDS);
    }
    if (!call->json) {
        return RD_OK;
    }
    fclose(stream);
    json_t *help = json_pack("{s:s}", "help", text);
    free(text);
    return print_json(help, &call->error);
}

static rd_status print_version(invocation *call) {
    if (call->json) {
        return print_json(json_pack("{s:s}", "version", RD_VERSION), &call->error);
    }
    puts("redoubt " RD_VERSION);
    return RD_OK;
}

static rd_status dispatch(invocation *call, int count, char **arguments) {
    if (count == 0) {
        help_overview(stderr, COMMANDS);
        call->error_reported = true;
        return RD_ERR_SYNTAX;
    }
    const span first = span_of(arguments[0]);
    if (span_is(first, "--version") || span_is(first, "version")) {
        return print_version(call);
    }
    if (span_is(first, "help") || span_is(first, "--help") || span_is(first, "-h")) {
        if (count > 1 && arguments[1][0] != '-' && strcmp(arguments[1], "help") != 0) {
            TRY(find_command(call, arguments[1]));
        }
        return print_help(call);
    }
    TRY(find_command(call, arguments[0]));
    TRY(arguments_parse(call, count - 1, arguments + 1));
    return call->wants_help ? print_help(call) : call->command->run(call);
}

static void report_failure(const invocation *call) {
    fflush(stdout);
    if (!call->error_file) {
        fputs("redoubt: ", stderr);
    }
    report_print(stderr, call->error_file, &call->error);
    if (strcmp(call->error.code, "usage") == 0) {
        fprintf(stderr, "See `redoubt help%s%s`.\n", call->command ? " " : "",
                call->command ? call->command->name : "");
    }
    if (strcmp(call->error.code, "unknown-game") == 0) {
        fputs("`redoubt games` lists the built-in games.\n", stderr);
    }
    if (call->json) {
        json_t *failure = json_object();
        add_json_error(failure, &call->error);
        json_object_set_new(failure, "file", text_json(call->error_file));
        (void)print_json(failure, NULL);
    }
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* A file that may not grow is a failed write like any other. */
    invocation call = {.json = mentions_json(argc - 1, argv + 1)};
    rd_status status = dispatch(&call, argc - 1, argv + 1);
    if (status != RD_OK && !call.error_reported) {
        report_failure(&call);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "redoubt: cannot write to standard output: %s\n", strerror(errno));
        status = RD_ERR_SYNTAX;
    }
    rd_view_free(call.view);
    rd_record_free(call.record);
    rd_rules_free(call.rules);
    arguments_free(&call);
    if (status == RD_OK) {
        return EXIT_SUCCESS;
    }
    return status == RD_ERR_ILLEGAL ? EXIT_BREAKS_RULES : EXIT_UNUSABLE;
}
