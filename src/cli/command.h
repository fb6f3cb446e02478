/* A command is a table of its flags, its help and one function. main.c reads the arguments, runs
 * it, and turns its status into the message, the JSON and the exit status of a failure. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "core/error.h"
#include "redoubt/redoubt.h"

typedef struct {
    const char *name;  /* Without its dashes. NULL ends a list. */
    const char *value; /* What help calls its value; NULL for a switch. */
    const char *help;
    bool repeats;
} flag;

#define FLAG_JSON                                                                                  \
    { "json", NULL, "print JSON, and nothing else, on standard output", false }
#define FLAG_SET                                                                                   \
    { "set", "KEY=VALUE", "change a rule option; `games GAME` lists them", true }
#define FLAG_JOBS                                                                                  \
    { "jobs", "N", "how many threads to use (default: one for each processor)", false }
#define FLAG_MOVETIME                                                                              \
    { "movetime", "MS", "the most a bot may think for one decision", false }
#define FLAG_NODES                                                                                 \
    { "nodes", "N", "the same as a count of positions, which is repeatable", false }
#define FLAG_LABELS                                                                                \
    { "labels", "STYLE", "10-high, 1-high, letters, simplified or traditional", false }

typedef struct invocation invocation;

typedef struct {
    const char *name;
    const char *summary;
    const char *usage; /* What follows the name; one form a line. */
    const char *about;
    const char *examples; /* One a line. A test runs them all, in order, in an empty folder. */
    const flag *flags;
    int least_words, most_words;
    rd_status (*run)(invocation *call);
} command;

typedef struct {
    const flag *flag;
    const char *value;
} given_flag;

struct invocation {
    const command *command;
    const char **words; /* The arguments that are not flags. */
    int word_count;
    given_flag *given;
    int given_count;
    bool json, wants_help;

    /* About a failure. */
    rd_error error;
    const char *error_file; /* The file at fault, or NULL. */
    bool error_reported;    /* The command has printed all there is to say. */

    /* What main.c frees afterwards. */
    rd_rules *rules;
    rd_record *record;
    rd_view *view;
};

extern const command ANALYSE_COMMAND;
extern const command BOT_COMMAND, CONFORM_COMMAND;
extern const command ARBITER_COMMAND;
extern const command COMPLETIONS_COMMAND, MANUAL_COMMAND, TOURNAMENT_COMMAND, TRAIN_COMMAND;
extern const command BENCH_COMMAND, CAMPAIGN_COMMAND, CHECK_COMMAND, CONVERT_COMMAND, GAMES_COMMAND,
    MATCH_COMMAND, PLAY_COMMAND, POSITION_COMMAND, SERVE_COMMAND, SHOW_COMMAND, SUGGEST_COMMAND;

extern const command *const COMMANDS[]; /* Ends with NULL. */

#define usage_error(call, ...) error_syntax(&(call)->error, "usage", __VA_ARGS__)

/* Notes the file if the status is a failure, and passes the status on. */
static inline rd_status blame_file(invocation *call, const char *path, rd_status status) {
    if (status != RD_OK) {
        call->error_file = path;
    }
    return status;
}

#endif
